"""Which seats have a socket open in this process."""

PRESENCE = "presence"

_online: dict[int, frozenset[int]] = {}


def seats_at(campaign_id: int) -> frozenset[int]:
    return _online.get(campaign_id, frozenset())


def update(campaign_id: int, seat_ids: frozenset[int]) -> None:
    if seat_ids:
        _online[campaign_id] = seat_ids
    else:
        _online.pop(campaign_id, None)
