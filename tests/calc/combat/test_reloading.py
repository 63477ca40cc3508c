import pytest

from calc.combat.reloading import ReloadClock, start_reload, transfer_missiles


@pytest.mark.parametrize(
    ("source_count", "expected"),
    [(12, (9, 4, 3)), (3, (0, 4, 3)), (2, (0, 3, 2)), (0, (0, 1, 0))],
)
def test_transfer_moves_no_more_than_the_source_holds(source_count, expected):
    assert transfer_missiles(source_count, 1, limit=3) == expected


@pytest.mark.parametrize(("has_fired", "ready_turn"), [(False, 7), (True, 8)])
def test_turn_in_which_the_mount_fired_is_not_a_complete_turn(has_fired, ready_turn):
    assert start_reload(2, has_fired=has_fired).get_ready_turn(5) == ready_turn


def test_clock_finishes_once_and_stays_stopped():
    clock, states = ReloadClock(2), []
    for _ in range(4):
        states.append((clock.turns_left, clock.is_running, clock.is_last_turn))
        clock = clock.count_down()
    assert states == [(2, True, False), (1, True, True), (0, False, False), (0, False, False)]
