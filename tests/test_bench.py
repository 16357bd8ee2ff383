"""How the benchmarks word a figure and write their page. Nothing is timed here."""

from types import SimpleNamespace

from tools import bench
from tools.bench_ratios import at_least, at_most


def test_a_narrow_miss_is_named_and_never_rounded_to_its_target():
    row = at_least(2.5, "work", "rival", {"01": 4.04, "02": 2.49})
    assert row.measured == "2.4x to 4.0x as fast: **missed** for 02"
    assert at_most(3, "work", "rival", 3.01).measured == "3.1x the time: **missed**"
    assert at_most(3, "work", "rival", 3).measured == "3.0x the time"


def test_a_section_that_fails_keeps_its_table_and_spoils_no_other(tmp_path, monkeypatch):
    def rows():
        yield at_most(1, "first", "rival", 0.5)
        raise RuntimeError

    modules = {
        "tools.bench_files": SimpleNamespace(rows=rows),
        "tools.bench_memory": SimpleNamespace(rows=lambda: [at_most(1, "new", "rival", 0.5)]),
    }
    page = tmp_path / "speed.md"
    kept = "<!-- bench: files -->\nkept\n<!-- end -->\n<!-- bench: memory -->"
    page.write_text(f"{kept}\nstale\n<!-- end -->\nprose")
    monkeypatch.setattr(bench, "PAGE", page)
    monkeypatch.setattr(bench, "import_module", modules.get)
    monkeypatch.setattr(bench, "machine", lambda: "a machine")
    assert bench.main(["files", "memory"]).endswith(": files")
    text = page.read_text()
    assert text.startswith(kept) and text.endswith("<!-- end -->\nprose")
    assert "| new | rival | 1x or less | 0.50x the time |" in text and "stale" not in text


def test_the_page_has_a_place_for_each_section():
    page = bench.PAGE.read_text(encoding="utf-8")
    for section in bench.USUAL + bench.ON_REQUEST:
        assert page.count(f"<!-- bench: {section} -->") == 1
