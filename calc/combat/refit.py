"""What a unit has left after its design changes. The amount lost or fired stays lost."""

from collections.abc import Sequence

type Entries = Sequence[tuple[object, int]]  # pools or stores: each an identity and a capacity


def resize_pool(current: int, old_capacity: int, new_capacity: int) -> int:
    return max(0, current + new_capacity - old_capacity)


def match_entries(old_entries: Entries, new_entries: Entries) -> dict[int, int]:
    """From old index to new: of the same entry, or else of a new one that replaces it in place."""
    old_keys, new_keys = [key for key, _ in old_entries], [key for key, _ in new_entries]
    indexes = {}
    for index, key in enumerate(old_keys):
        if key in new_keys:
            indexes[index] = new_keys.index(key)
        elif index < len(new_keys) and new_keys[index] not in old_keys:
            indexes[index] = index
    return indexes


def resize_entries(
    values: Sequence[int], old_entries: Entries, new_entries: Entries
) -> tuple[int, ...]:
    """`values` is what is left of `old_entries`. An entry with no match starts full."""
    resized = [capacity for _, capacity in new_entries]
    for old, new in match_entries(old_entries, new_entries).items():
        resized[new] = resize_pool(values[old], old_entries[old][1], resized[new])
    return tuple(resized)
