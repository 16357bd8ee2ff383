"""Record the fingerprints of a release's files, by which `cosim update` knows what is untouched.

Usage: python -m tools.record_release [CHECKOUT] [--again]
"""

import argparse
import json
import tomllib
from pathlib import Path

from cosim_helpers.course import contents, editions


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description="Record a release, after its last `make outputs`.")
    parser.add_argument("checkout", nargs="?", type=Path, default=Path(__file__).parents[1])
    parser.add_argument("--again", action="store_true", help="replace a record not yet published")
    options = parser.parse_args(arguments)
    project = tomllib.loads((options.checkout / "pyproject.toml").read_text(encoding="utf-8"))
    version, releases = project["project"]["version"], editions.releases()
    if version in releases and not options.again:
        parser.error(
            f"{version} is recorded already. Raise the version in pyproject.toml or, if nobody "
            "has been given this one, add --again."
        )
    files = contents.course_files(options.checkout.resolve() / "notebooks")
    releases[version] = {name: editions.edition_of(path) for name, path in files.items()}
    lines = (
        f'"{each}": {{\n'
        + ",\n".join(f"{json.dumps(name)}: {json.dumps(one)}" for name, one in recorded.items())
        + "\n}"
        for each, recorded in releases.items()
    )
    editions.RELEASED.write_bytes(("{" + ",\n".join(lines) + "}\n").encode())
    print(f"Recorded {len(files)} files as {version}.")


if __name__ == "__main__":
    main()
