"""Rebuild the stored vectors of lesson 14: python -m tools.build_faq_chunks"""

import numpy as np

from cosim_helpers import embed
from cosim_helpers.lessons._faq_index import STORED_VECTORS, cut_up, faq_documents, fingerprint


def main() -> None:
    _, texts = cut_up(faq_documents())
    np.savez_compressed(
        STORED_VECTORS,
        fingerprints=[fingerprint(text) for text in texts],
        vectors=embed(texts).astype(np.float16),
    )
    print(f"Stored the vectors of {len(texts)} chunks")


if __name__ == "__main__":
    main()
