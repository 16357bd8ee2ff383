"""Say in a few lines what a folder's reading left out, however many files that is."""

from collections import defaultdict
from collections.abc import Collection
from pathlib import PurePosixPath

MAX_NAMES = 12
MAX_GROUPS = 8
MAX_NAMES_OF_A_KIND = 3


def summarise(unread: dict[str, str], partly_read: dict[str, str], kinds: Collection[str]) -> str:
    """Give a line to each cause. Files of a kind that is never read share the last line."""
    failed = {name: cause for name, cause in unread.items() if _kind(name) in kinds}
    lines = _by_cause("Could not read", failed) + _by_cause("Take care with", partly_read)
    if others := [name for name in unread if name not in failed]:
        lines.append(f"Left out {_by_kind(others)}. Only these are read: {', '.join(kinds)}.")
    return "\n".join(lines)


def listed(items: list[str], limit: int = MAX_NAMES) -> str:
    more = f" and {len(items) - limit:,} more" if len(items) > limit else ""
    return ", ".join(items[:limit]) + more


def _kind(name: str) -> str:
    return PurePosixPath(name).suffix.lower()


def _by_cause(opening: str, causes: dict[str, str]) -> list[str]:
    groups = defaultdict(list)
    for name, cause in causes.items():
        groups[cause].append(name)
    rows = list(groups.items())
    lines = [f"{opening} {listed(names)}: {cause}" for cause, names in rows[:MAX_GROUPS]]
    if rest := [name for _, names in rows[MAX_GROUPS:] for name in names]:
        lines.append(f"{opening} {listed(rest)}: give the path of one to see why.")
    return lines


def _by_kind(names: list[str]) -> str:
    """Name the rare kinds first: one old .doc among 5,000 photos is what she needs to hear of."""
    groups = defaultdict(list)
    for name in names:
        groups[_kind(name)].append(name)
    items = []
    for kind, group in sorted(groups.items(), key=lambda row: len(row[1])):
        if len(group) <= MAX_NAMES_OF_A_KIND or len(names) <= MAX_NAMES:
            items += group
        else:
            items.append(f"{len(group):,} {kind or 'other'} files (such as {group[0]})")
    return listed(items)
