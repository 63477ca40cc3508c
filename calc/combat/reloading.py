"""Reloading a mount: the missiles move at once, and a clock keeps the mount from firing."""

from typing import NamedTuple


class MissileTransfer(NamedTuple):
    """`source_count` and `destination_count` are the counts after the transfer."""

    source_count: int
    destination_count: int
    moved_count: int


def transfer_missiles(source_count: int, destination_count: int, limit: int) -> MissileTransfer:
    """Moves `limit` missiles from a hold to a mount, or all `source_count` if that is fewer."""
    moved_count = min(limit, source_count)
    return MissileTransfer(source_count - moved_count, destination_count + moved_count, moved_count)


class ReloadClock(NamedTuple):
    """The mount cannot fire until `turns_left` new turns have begun. Its field is stored."""

    turns_left: int = 0

    @property
    def is_running(self) -> bool:
        return self.turns_left > 0

    @property
    def is_last_turn(self) -> bool:
        """Whether the next `count_down` finishes the reload."""
        return self.turns_left == 1

    def get_ready_turn(self, current_turn: int) -> int:
        return current_turn + self.turns_left

    def count_down(self) -> ReloadClock:
        """The clock at the start of the next turn."""
        return ReloadClock(max(0, self.turns_left - 1))


def start_reload(complete_turns: int, *, has_fired: bool) -> ReloadClock:
    """The current turn counts toward `complete_turns` unless the mount has fired in it."""
    return ReloadClock(complete_turns + 1 if has_fired else complete_turns)
