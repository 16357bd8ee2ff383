"""Rebuild lesson 19's sample table: python -m tools.build_wines

It is six columns of the Wine data (S. Aeberhard and M. Forina, UCI Machine Learning Repository,
https://doi.org/10.24432/C5PC7J, CC BY 4.0), from the copy that comes with scikit-learn.
"""

from sklearn.datasets import load_wine

from cosim_helpers.lessons.your_project.piles import WINES

COLUMNS = ["alcohol", "magnesium", "flavanoids", "color_intensity", "hue", "proline"]


def main():
    wine = load_wine(as_frame=True)
    table = wine.data[COLUMNS].rename(columns={"color_intensity": "colour"})
    table.insert(0, "grape", ["ABC"[kind] for kind in wine.target])
    table.to_csv(WINES, index=False, float_format="%g", lineterminator="\n")


if __name__ == "__main__":
    main()
