"""Stretches of play that between them use every kind of action. Each pauses after every step."""

from moves.services import corrections, free_dice, move_list, roll_calls, safety, sessions, tables
from sheets.domain.schema import ModifierSpec
from sheets.services import (
    characters,
    clocks,
    deletion,
    entries,
    gear,
    noticeboard,
    numbers,
    records,
    seat_admin,
    seats,
    texts,
)


def editing(table, vex, brakka):
    tap, on = vex.tap, {"sheet_id": vex.id}
    yield (edit := vex.adjusts("wounds", 3))
    yield vex.undoes(edit)
    yield vex.has(cool=2)
    for key in ("name", "look", "notes"):
        yield texts.save_text(tap, **on, key=key, text="<b>Changed</b>", base=0)
    yield (rope := vex.gains("Rope", armor=2, equipped=True))
    yield gear.remove_gear(tap, **on, gear_id=rope.id)
    yield entries.add_bond(tap, **on, other_id=brakka.id, text="Friends")
    yield texts.save_text(brakka.tap, sheet_id=brakka.id, key="name", text="Sarge", base=0)
    bond = {"bond_id": vex.sheet.bonds[0].id}
    yield entries.rewrite_bond(tap, **on, **bond, text="Foes")
    yield entries.resolve_bond(tap, **on, **bond, resolved=True)
    yield entries.remove_bond(tap, **on, **bond)
    yield entries.add_debility(tap, **on, stat="cool", name="Shaky")
    yield entries.remove_debility(table.gm.tap, **on, debility_id=vex.sheet.debilities[0].id)
    yield entries.add_modifier(tap, **on, modifier=ModifierSpec(label="Luck", bonus=1))
    yield entries.end_modifier(tap, **on, modifier_id=vex.sheet.modifiers[0].id)
    yield move_list.set_box(tap, **on, move="defend", box="advanced", on=True)
    yield move_list.add_custom_move(tap, **on, name="Mine", counter="boxes")
    yield move_list.adjust_counter(tap, **on, move=vex.sheet.custom_moves[0].key, by=2)
    yield move_list.rewrite_custom_move(tap, **on, custom_id=vex.sheet.custom_moves[0].id, name="Ours", stat="cool")
    yield move_list.remove_custom_move(tap, **on, custom_id=vex.sheet.custom_moves[0].id)


def rolling(table, vex, brakka):
    yield (roll := vex.makes("check_out_the_scene", 4, 4))
    yield (dead := numbers.set_flag(brakka.tap, sheet_id=brakka.id, key="dead", on=True))
    yield brakka.undoes(dead)
    yield (ended := entries.end_modifier(vex.tap, sheet_id=vex.id, modifier_id=vex.sheet.modifiers[0].id))
    yield vex.undoes(ended)
    yield (helping := brakka.makes("help_or_interfere", 5, 5, on=roll, way="help"))
    yield table.gm.undoes(helping)
    yield (answer := vex.answers("lately"))
    yield vex.undoes(answer)
    yield corrections.close_roll(table.gm.tap, roll=roll.roll.slug)
    yield corrections.close_roll(table.gm.tap, roll=roll.roll.slug, closed=False)
    yield brakka.makes("trust_your_feelings", 5, 5)
    yield entries.end_modifier(brakka.tap, sheet_id=brakka.id, modifier_id=brakka.sheet.modifiers[0].id)
    yield (later := vex.makes("act_under_pressure", 1, 1))
    yield table.gm.undoes(later)
    yield vex.by_gm.passes()
    yield roll_calls.call_for_roll(table.gm.tap, sheet_id=vex.id, move="defend")
    yield vex.takes("defend", 4, 4)
    yield vex.answers("little")
    yield (harm := vex.takes("suffer_harm", 6, 6, rating=9))
    yield table.gm.answers("lasting")
    yield table.gm.undoes(harm)


def arriving(table, vex, brakka):
    yield vex.makes("act_under_pressure", 4, 4)
    yield (cy := seats.join(campaign=table.campaign, name="Cy"))
    yield table.seat("Cy", "oru", cy)
    yield table.seat("Ana", "pim", vex.seat)
    yield (request := seats.ask_for_seat(seat=cy))
    yield seats.decide_request(table.gm.tap, request_id=request.id, approved=True)
    yield (thug := table.add("npc", "Thug", hidden=True))
    yield free_dice.roll_dice(table.gm.tap, sheet_id=thug.id, text="d6")
    yield characters.set_hidden(table.gm.tap, sheet_id=thug.id, hidden=False)
    yield vex.makes("inflict_harm", target=thug.ref)
    yield (ship := table.add("vehicle", "Magpie"))
    yield table.gm.makes("inflict_harm", target=ship.ref)
    yield ship.takes("drive_thru_fire")
    yield table.gm.takes("harm_those_aboard", aboard=[vex.ref, brakka.ref], through=1)
    yield brakka.takes("suffer_harm", 1, 1)
    yield characters.set_hidden(table.gm.tap, sheet_id=thug.id, hidden=True)
    yield table.ends_a_session()


def hosting(table, vex, brakka):
    gm = table.gm.tap
    yield sessions.start_session(gm)
    yield clocks.add_clock(gm, name="Doom", segments=4, hidden=True)
    clock = {"clock_id": table.gm.sheet.clocks[0].id}
    yield clocks.tick_clock(gm, **clock, by=1)
    yield clocks.hide_clock(gm, **clock, hidden=False)
    yield table.gm.undoes(clocks.remove_clock(gm, **clock))
    yield texts.save_text(gm, sheet_id=table.gm.id, key="shared_notes", text="# News", base=0)
    yield noticeboard.agree(vex.tap, kind="line", text="Spiders")
    yield noticeboard.strike(gm, agreement_id=table.campaign.agreements.get().id)
    yield noticeboard.show_join_code(gm, shown=True)
    yield safety.signal(vex.tap, kind="pause")
    yield safety.signal(gm, kind="")
    for secret in (True, False):
        yield free_dice.roll_dice(vex.tap, sheet_id=vex.id, text="4d6k3", secret=secret)
    yield characters.hand_over(gm, sheet_id=vex.id, seat_id=brakka.seat.id)
    yield sessions.end_session(gm)


def sharing_a_risk(table, rook, sable):
    yield (roll := rook.makes("roll_a_stat", stat="shooting", ask_for_help=True))
    yield (joining := sable.makes("join_in", on=roll))
    yield sable.undoes(joining)
    yield sable.makes("join_in", on=roll, stat="piloting")
    yield rook.throws(1, 2)
    yield corrections.correct_roll(table.gm.tap, roll=roll.roll.slug, replies={"death": 1})
    yield rook.takes("defend", item=rook.item("Vest").ref)
    yield sable.by_gm.takes("confirm_death")
    yield gear.renew_gear(rook.tap, sheet_id=rook.id, gear_id=rook.item("Vest").id)
    yield numbers.learn_stat(rook.tap, sheet_id=rook.id, name="Juggling")
    yield (luck := table.gm.makes("test_luck", 1, secret=True))
    yield rook.makes("find_a_job", 1)
    yield (again := rook.takes("find_a_job", 6))
    yield table.gm.undoes(again)
    yield characters.hand_over(table.gm.tap, sheet_id=rook.id, seat_id=sable.seat.id)
    yield corrections.reveal_roll(table.gm.tap, roll=luck.roll.slug)


def swearing(table, kit, lark):
    """Records, dice within moves, changes to one's own roll, and the GM's tables."""
    yield table.add("crew", "The Crows")
    yield (thug := table.add("npc", "Thug"))
    yield kit.makes("swear", what="Find her", rank="easy")
    vow = {"sheet_id": kit.id, "record_id": kit.sheet.records[0].id}
    yield kit.makes("advance")
    yield records.set_record_value(kit.tap, **vow, key="rank", value="hard")
    yield kit.undoes(records.adjust_record(kit.tap, **vow, key="progress", by=1))
    yield records.rewrite_record(kit.tap, **vow, name="Find him")
    yield kit.gains("Mail")
    yield kit.becomes("shaken")
    yield lark.makes("set_the_scene", what="On fire")
    yield (roll := kit.makes("face_danger", 1, 2, 9))
    yield kit.makes("push", 6, on=roll, chosen=["0"])
    yield kit.makes("invoke", on=roll)
    yield lark.makes("face_danger", 1, 5, 5)
    yield lark.throws(1, 3)
    yield kit.makes("strike", 7, target=thug.ref)
    yield kit.makes("outwit", 1, 0, -1, 1, target=thug.ref)
    yield kit.makes("search", 6, 5, 1)
    yield kit.makes("bribe")
    yield free_dice.roll_dice(kit.tap, sheet_id=kit.id, text="2x 2dF + d6!")
    yield tables.add_table(table.gm.tap, name="Loot", text="1-2 Gold\n3 Rope")
    yield tables.roll_table(table.gm.tap, table=table.gm.sheet.roll_tables[0].key)
    yield tables.roll_table(table.gm.tap, table="names", secret=True)
    yield kit.makes("fulfil", 1, 1)


def taking_turns(table, hale, wren):
    yield (raider := table.add("npc", "Raider"))
    yield (mode := table.gm.makes("set_mode", mode="situation"))
    yield table.gm.undoes(mode)
    yield table.gm.makes("set_mode", mode="situation")
    yield wren.makes("utilize", 5, 5, item=wren.item("Barrier cell").ref)
    yield hale.makes("offensive_action", 3, 3)
    yield raider.takes("npc_counterattack", 6, 1)
    yield raider.makes("attack", target=hale.ref)
    yield hale.takes("defensive_action", 3, 3)
    yield hale.takes("counterattack", 6, 1)
    yield table.gm.has(entropy=3)
    yield table.gm.makes("set_mode", mode="idle")


def leaving(table, vex, brakka):
    gm, oru = table.gm.tap, table.seat("Cy", "oru")
    yield entries.add_bond(vex.tap, sheet_id=vex.id, other_id=oru.id, text="Friends")
    yield oru.makes("read_a_person", 4, 4)
    yield seat_admin.rename_seat(gm, seat_id=oru.seat.id, name="Cyan")
    yield deletion.delete_sheet(oru.tap, sheet_id=oru.id)
    yield deletion.restore_sheet(gm, sheet_id=oru.id)
    yield oru.makes("go_in_blazing", 1, 1)
    yield seat_admin.remove_seat(gm, seat_id=oru.seat.id)
    yield deletion.delete_sheet(gm, sheet_id=oru.id)
    yield deletion.purge_sheet(gm, sheet_id=oru.id)
