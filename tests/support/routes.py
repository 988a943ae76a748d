"""Every route: a request that works, and who may make it."""

from types import SimpleNamespace

from django.core.files.uploadedfile import SimpleUploadedFile
from django.urls import get_resolver, reverse

from moves.services import free_dice, move_list, sessions, tables
from sheets.domain.refusal import Refusal
from sheets.domain.schema import ModifierSpec
from sheets.models import Appeal
from sheets.services import appeals, clocks, deletion, entries, records, seats
from tablekit.notebook.services import showing
from tests.support.cast import FROZEN, Table
from tests.support.notebook import picture_of, png, sizes, write_page

EVERYONE = ("owner", "player", "gm", "host", "display", "stranger", "outsider")
OWNER, PLAYER, GM, HOST, DISPLAY, STRANGER, OUTSIDER = EVERYONE
RUNS_IT = {GM, HOST}
EDITS = {OWNER, *RUNS_IT}
SEATED = {PLAYER, *EDITS}
ANYONE = set(EVERYONE)


def get(who, query=None, **arguments):
    return "get", who, query or {}, arguments


def post(who, data=None, **arguments):
    return "post", who, data or {}, arguments


def upload(holds):
    return SimpleUploadedFile("export.json", (FROZEN / f"{holds}.json").read_bytes())


def routes(s):
    return {
        "home": get(ANYONE),
        "health": get(ANYONE),
        "progress": get(ANYONE, key="any"),
        # The tests' database is no file, so the host's side of these is tested against the real server.
        "download_backup": get(set()),
        "make_backup": post(set()),
        "host": get(set(), token="guessed"),
        "gm_link": get(set(), token=s.vex.seat.token),
        "new_campaign": post({HOST}, {"name": "New", "game": "space-opera"}),
        "join": get(ANYONE, token=s.token),
        "ask_for_seat": post(ANYONE, token=s.token, seat_id=s.vex.seat.id),
        "await_seat": get(ANYONE, token=s.token),
        "decide": post(RUNS_IT, {"approved": 1}, request_id=s.request.id),
        "table": get(SEATED),
        "older": get(SEATED, {"before": s.roll.slug}),
        "invite": get(RUNS_IT),
        "play": get(SEATED),
        "history": get(SEATED),
        "sheet_dialog": get(EDITS, name="bond"),
        "new_sheet": get(RUNS_IT, kind="npc"),
        "add_sheet": post(RUNS_IT, {"name": "Thug"}, kind="npc"),
        "hide": post(RUNS_IT, {"value": 1}, sheet_id=s.npc.id),
        "number": post(EDITS, {"by": 1}, key="cred"),
        "flag": post(EDITS, {"value": 1}, key="doomed"),
        "text": post(EDITS, {"value": "Tall", "base": 0}, key="look"),
        "add_gear": post(EDITS, {"name": "Rope"}),
        "change_gear": post(EDITS, {"value": 2}, entry_id=s.sheet.gear[0].id, field="harm"),
        "remove_gear": post(EDITS, entry_id=s.sheet.gear[0].id),
        "add_bond": post(EDITS, {"other": s.brakka.id, "text": "Friends"}),
        "rewrite_bond": post(EDITS, {"value": "Foes"}, entry_id=s.sheet.bonds[0].id),
        "resolve_bond": post(EDITS, {"value": 1}, entry_id=s.sheet.bonds[0].id),
        "remove_bond": post(EDITS, entry_id=s.sheet.bonds[0].id),
        "add_debility": post(EDITS, {"stat": "cool", "name": "Shaky"}),
        "remove_debility": post(RUNS_IT, entry_id=s.sheet.debilities[0].id),
        "add_modifier": post(EDITS, {"label": "Luck", "bonus": 1}),
        "end_modifier": post(EDITS, entry_id=s.sheet.modifiers[0].id),
        "move": get(EDITS, key="defend"),
        "make": post(EDITS, key="defend"),
        "call": post(RUNS_IT, key="defend"),
        "known": post(EDITS, {"value": 1}, key="rally"),
        "advanced": post(EDITS, {"value": 1}, key="defend"),
        "counter": post(EDITS, {"by": 1}, key=s.sheet.custom_moves[0].key),
        "add_custom": post(EDITS, {"name": "Mine"}),
        "custom_move": get(EDITS, entry_id=s.sheet.custom_moves[0].id),
        "rewrite_custom": post(EDITS, {"name": "Ours"}, entry_id=s.sheet.custom_moves[0].id),
        "remove_custom": post(EDITS, entry_id=s.sheet.custom_moves[0].id),
        "choose": get(SEATED),
        "creation": get(SEATED, {"playbook": "pilot"}),
        "create": post(SEATED, {"name": "New", "playbook": "pilot", "a.move": "hold_together"}),
        "take": post(SEATED, key="oru"),
        "react": get({PLAYER}, roll=s.roll.slug, key="help_or_interfere"),
        "close": post(RUNS_IT, {"closed": 1}, roll=s.roll.slug),
        "question": get(EDITS, prompt=s.prompt.slug),
        "answer": post(EDITS, {"a.questions": "hiding"}, prompt=s.prompt.slug),
        "reveal": post(RUNS_IT, roll=s.secret.slug),
        "rules": get(SEATED),
        "demo": post({HOST}),
        "display": get(ANYONE, token=s.display),
        "paper": get(SEATED),
        "recap": get(SEATED, number=1),
        "recap_markdown": get(SEATED, number=1),
        "table_dialog": get(SEATED, name="line"),
        "hand_over": post(RUNS_IT, {"seat": 0}),
        "claim": post(SEATED, sheet_id=s.prepared),
        "dice": post(EDITS, {"text": "2d6"}),
        "table_list": get(SEATED),
        "link": get(SEATED, kind="move", key="defend"),
        "sheet_link": get(SEATED, kind="move", key="defend"),
        "add_table": post(RUNS_IT, {"name": "Loot", "text": "A\nB"}),
        "random_table": get(RUNS_IT, key=s.loot.key),
        "roll_table": post(RUNS_IT, key=s.loot.key),
        "remove_table": post(RUNS_IT, table_id=s.loot.id),
        "signal": post(SEATED, {"kind": "x"}),
        "session": post(RUNS_IT, {"end": 1}),
        "agree": post(SEATED, {"text": "Spiders"}, kind="line"),
        "strike": post(RUNS_IT, agreement_id=1),
        "show_join_code": post(RUNS_IT, {"value": 1}),
        "add_clock": post(RUNS_IT, {"name": "Doom", "segments": 4}),
        "tick_clock": post(RUNS_IT, {"by": 1}, clock_id=s.clock.id),
        "hide_clock": post(RUNS_IT, {"value": 1}, clock_id=s.clock.id),
        "remove_clock": post(RUNS_IT, clock_id=s.clock.id),
        "poll": get(SEATED, {"sheet": s.vex.id}),
        "poll_display": get(ANYONE, token=s.display),
        "signal_bar": get(SEATED),
        "house_rules": get(RUNS_IT),
        "edit_move": get(RUNS_IT, {"key": "defend"}),
        "rules_file": get(RUNS_IT),
        "preview_rules": post(RUNS_IT, {"form": "numbers", "stat.character.cool": "Chill"}),
        "adopt_rules": post(RUNS_IT, {"source": s.rules.source + "# Ours\n", "replacing": s.rules.digest}),
        "import_rules": post(RUNS_IT, {"text": '{"name": "Pole On", "type": "move"}'}),
        "import_game": post({HOST}, {"text": 'rollFormula = "2d6"'}),
        "build": get({HOST}, {"game": "blank"}),
        "import_report": get(EDITS),
        "manage": get(RUNS_IT),
        "rename_seat": post(RUNS_IT, {"value": "Anna"}, seat_id=s.vex.seat.id),
        "set_role": post(RUNS_IT, {"role": "share"}, seat_id=s.vex.seat.id),
        "remove_seat": post(RUNS_IT, seat_id=s.vex.seat.id),
        "reset_link": post(RUNS_IT, link="join"),
        "set_joining": post(RUNS_IT),
        "offer_seat": post(SEATED),
        "move_seat": post(set(), token="guessed"),
        "delete_sheet": post(EDITS),
        "restore_sheet": post(RUNS_IT, sheet_id=s.deleted),
        "purge_sheet": post(RUNS_IT, sheet_id=s.deleted),
        "delete_campaign": post({HOST}, {"wish": "delete"}, slug=s.vex.table.slug),
        "export_campaign": get(RUNS_IT),
        "export_character": get(SEATED),
        "import_campaign": post({HOST}, {"file": upload("campaign")}),
        "import_character": post(SEATED, {"file": upload("character")}),
        "ruling": get(RUNS_IT, roll=s.roll.slug),
        "rule_tier": post(RUNS_IT, {"tier": "strong"}, roll=s.roll.slug),
        "decline_appeal": post(RUNS_IT, slug=s.appeal.slug),
        "withdraw_appeal": post(SEATED, slug=s.appeal.slug),
        "undo": post(EDITS, event=s.edit.slug),
    }


def routes_of_the_notebook(s):
    hidden, shared, own = ({"page": slug} for slug in (s.hidden, s.shared, s.own))
    return {
        "page": get(RUNS_IT, **hidden),
        "page_dialog": get(EDITS, name="audience", **own),
        "page_text": post(EDITS, {"value": "Mine", "base": 0}, **own),
        "page_secret": post(RUNS_IT, {"value": "Lies", "base": 0}, **own),
        "retitle_page": post(EDITS, {"title": "Log", "kind": "note"}, **own),
        "page_audience": post(RUNS_IT, {"everyone": ""}, **shared),
        "pin_page": post(RUNS_IT, {"value": 1}, **own),
        "delete_page": post(RUNS_IT, **shared),
        "add_page_clock": post(RUNS_IT, {"name": "Doom", "segments": 4}, **own),
        "page_sheet": post(RUNS_IT, {"kind": "npc"}, **own),
        "remove_picture": post(RUNS_IT, **shared),
        "show_page": post(RUNS_IT, {"to": "everyone"}, **shared),
        "look_at_page": post(EDITS, **own),
        "put_page_away": post(RUNS_IT, {"everywhere": 1}, **shared),
        "point_at_page": post(SEATED, {"x": 1, "y": 2}, **shared),
        "new_page": get(SEATED),
        "search_pages": get(SEATED, {"q": "map"}),
        "picture": get(RUNS_IT, slug=picture_of(s.hidden), size="small"),
        "display_picture": get(
            ANYONE, token=s.vex.table.campaign.display_token, slug=picture_of(s.shared), size="full"
        ),
        "add_page": post(SEATED, {"title": "New", "picture": png()}),
        "set_picture": post(EDITS, {"picture": png()}, **own),
        "set_portrait": post(EDITS, {"picture": png()}),
        "remove_portrait": post(EDITS),
        "add_bond_with": post(EDITS, {"other": f"page:{s.shared}", "text": "Home"}),
        "say": post(SEATED, {"text": "Hello"}),
        "line_dialog": get(SEATED, roll=s.roll.slug),
        "add_line": post(SEATED, {"text": "She lies"}, roll=s.roll.slug),
        "begin_story": post(SEATED, number=1),
        "notebook_zip": get(SEATED),
    }


def routes_of_a_gathered_roll(s):
    return {
        "learn_stat": post(EDITS, {"name": "Juggling"}),
        "add_condition": post(EDITS, {"kind": "injury", "label": "Burnt"}),
        "renew_gear": post(EDITS, entry_id=s.vex.sheet.gear[0].id),
        "throw": post(EDITS, prompt=s.vex.waiting[0].slug),
        "correction": get(RUNS_IT, roll=s.roll.slug),
        "correct": post(RUNS_IT, {"a.death": 1}, roll=s.roll.slug),
    }


def routes_of_records(s):
    vow = s.vex.sheet.records[0].id
    return {
        "new_record": get(EDITS, kind="vow"),
        "add_record": post(EDITS, {"name": "Go home"}, kind="vow"),
        "rename_record": post(EDITS, {"value": "Stay"}, entry_id=vow),
        "rewrite_record": post(EDITS, {"value": "Sworn twice"}, entry_id=vow),
        "record_value": post(EDITS, {"by": 1}, entry_id=vow, key="progress"),
        "remove_record": post(EDITS, entry_id=vow),
    }


def scenes_with_routes(table, vex, brakka):
    """Each table with its routes, since no one game has a use for them all."""
    scene, table = _scene(table, vex, brakka), Table("24xx")
    vex, brakka = table.seat("Ana", "rook"), table.seat("Ben", "sable")
    second = SimpleNamespace(vex=vex, brakka=brakka, roll=vex.makes("roll_a_stat", ask_for_help=True).roll)
    table = Table("medley")
    third = SimpleNamespace(vex=table.seat("Ana", "kit"), brakka=table.seat("Ben", "lark"))
    records.add_record(third.vex.tap, sheet_id=third.vex.id, kind="vow", name="Find her")
    fourth = _notebook(Table("space-opera"))
    return [
        (scene, routes(scene)),
        (second, routes_of_a_gathered_roll(second)),
        (third, routes_of_records(third)),
        (fourth, routes_of_the_notebook(fourth)),
    ]


def _notebook(table):
    vex, brakka = table.seat("Ana", "vex"), table.seat("Ben", "brakka")
    sessions.start_session(table.gm.tap)
    hidden, shared = (write_page(table.gm, title, picture=sizes()) for title in ("Plot", "Map"))
    showing.show(table.gm.tap, page=shared)
    showing.look(table.gm.tap, page=shared)
    own, roll = write_page(vex, "Diary"), vex.makes("defend", 4, 4).roll
    return SimpleNamespace(vex=vex, brakka=brakka, hidden=hidden, shared=shared, own=own, roll=roll)


def _scene(table, vex, brakka):
    on = {"sheet_id": vex.id}
    entries.add_bond(vex.tap, **on, other_id=brakka.id, text="Friends")
    entries.add_debility(vex.tap, **on, stat="deep", name="Haunted")
    entries.add_modifier(vex.tap, **on, modifier=ModifierSpec(label="Luck", offered=True))
    move_list.add_custom_move(vex.tap, **on, name="Mine", counter="hold")
    sessions.start_session(table.gm.tap)
    tables.add_table(table.gm.tap, name="Loot", text="Gold\nRope")
    clocks.add_clock(table.gm.tap, name="Doom", segments=4)
    deletion.delete_sheet(table.gm.tap, sheet_id=(deleted := table.add("npc", "Gone").id))
    appeals.appeal(vex.tap, refusal=Refusal("No Cred"), path="/", fields={})
    return SimpleNamespace(
        appeal=Appeal.objects.get(seat=vex.seat),
        deleted=deleted,
        rules=table.campaign.ruleset,
        secret=free_dice.roll_dice(table.gm.tap, sheet_id=table.gm.id, text="d6", secret=True).roll,
        loot=table.gm.sheet.roll_tables[0],
        clock=table.gm.sheet.clocks[0],
        display=table.campaign.display_token,
        prepared=table.seat("GM", "pim", table.gm.seat).id,
        vex=vex,
        brakka=brakka,
        sheet=vex.sheet,
        token=table.campaign.join_token,
        npc=table.add("npc", "Thug"),
        request=seats.ask_for_seat(seat=vex.seat),
        edit=vex.adjusts("cred", 1),
        roll=vex.makes("read_a_person", 4, 4).roll,
        prompt=vex.waiting[0],
    )


def url_of(name, scene, arguments):
    wanted = get_resolver().reverse_dict[name][0][0][1]
    defaults = {"campaign": scene.vex.table.slug, "sheet_id": scene.vex.id}
    return reverse(name, kwargs={key: defaults[key] for key in defaults if key in wanted} | arguments)
