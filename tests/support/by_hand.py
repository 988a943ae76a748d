"""Each bundled game's dice, read as its rules say. Deliberately not the engine's code, nor the game file's formulas."""


def _sum(roll, faces, bonus, advanced, numbers):
    keep = int(roll.first.dice.partition("kh")[2] or len(faces))
    total = bonus + (faces[0] - faces[1] if roll.opposed else sum(sorted(faces, reverse=True)[:keep]))
    return [t.key for t in roll.tiers if (t.start is None or total >= t.start) and (advanced or not t.advanced)][-1]


def _pool(roll, faces, bonus, advanced, numbers):
    none = numbers.get("rating", 0) + bonus <= 0
    die, critical = min(faces) if none else max(faces), not none and faces.count(6) > 1
    match roll.tiers[0].key:
        case "relief":
            return "overindulgence" if die > numbers["actor.stress"] else "relief"
        case "resisted":
            return "critical" if critical else "resisted"
    return "critical" if critical else "full_success" if die == 6 else "partial_success" if die > 3 else "bad_outcome"


def _challenge(roll, faces, bonus, advanced, numbers):
    if len(faces) == 1:
        return "yes" if faces[0] >= numbers["needed"] else "no"
    if len(faces) == 2:
        score = numbers["boxes"]
    else:
        momentum = max(-6, numbers["actor.momentum"] - numbers["spilled"])
        score = min(10, bonus + (0 if faces[0] == -momentum else faces[0]))
    return ["miss", "weak_hit", "strong_hit"][sum(score > die for die in faces[-2:])]


def _ladder(roll, faces, bonus, advanced, numbers):
    shifts = sum(faces[:4]) + bonus - sum(faces[4:]) - numbers["difficulty"]
    return "fail" if shifts < 0 else "tie" if shifts == 0 else "success" if shifts < 3 else "success_with_style"


def _under(roll, faces, bonus, advanced, numbers):
    match roll.tiers[0].key:
        case "damage":
            return "damage"
        case "bad_luck":
            return "good_luck" if faces[0] > 3 else "bad_luck"
    return "pass" if faces[0] == 1 or (faces[0] != 20 and faces[0] <= numbers["rating"] + bonus) else "fail"


READERS = {"forged-in-the-dark": _pool, "ironsworn": _challenge, "fate-accelerated": _ladder, "cairn": _under}


def tier_by_hand(game, draft, faces):
    bonus = sum(each.net for each in draft.pool.bonuses)
    return READERS.get(game, _sum)(draft.roll, faces, bonus, draft.advanced, draft.pool.numbers)
