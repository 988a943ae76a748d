import pytest

from moves.gamefiles import gamefile

GAME = """
format = 1
title = "Café Noir"
[sheets.character]
name = "Sleuth"
stats = { grit = "Grit" }
tracks.luck = { name = "Luck", max = 3 }
[rolls.usual]
dice = "2d6"
tiers = [{ key = "miss", name = "Miss", tone = "bad" }, { key = "hit", name = "Hit", from = 7, tone = "good" }]
[moves.dare]
name = "Dare"
stat = "grit"
outcomes.hit = { text = "Yes.", steps = [{ do = "adjust", number = "luck", by = 1 }] }
"""


@pytest.mark.parametrize(
    ("old", "new", "problem"),
    [
        (
            'stat = "grit"',
            'stat = "girt"',
            "moves.dare.stat: found 'girt', expected a stat; did you mean 'grit'? (line 13)",
        ),
        ('name = "Dare"', 'nmae = "Dare"', "moves.dare.nmae: unknown key; did you mean 'name'?"),
        ('stat = "grit"', 'stst = "grit"', "moves.dare.stst: unknown key; did you mean 'stat'? (line 13)"),
        ("outcomes.hit", "outcomes.hits", "moves.dare.outcomes: found 'hits', expected a tier"),
        ('number = "luck"', 'number = "lack"', "moves.dare.outcomes.hit.steps[0].number: found 'lack'"),
        ("by = 1", 'by = "actor.lack"', "moves.dare.outcomes.hit.steps[0].by: found 'lack'"),
        ("by = 1", 'by = "1 + 1"', "steps[0].by: expected a number or a reference such as 'target.armor'. A formula"),
        ('do = "adjust"', 'do = "explode"', "steps[0]: expected a step with 'say', 'ask' or 'do', such as"),
        ("max = 3", "max = 2.5", "sheets.character.tracks.luck.max: expected a whole number without quotes"),
        ('"2d6"', '"900d6"', "rolls.usual.dice: expected dice such as '2d6'"),
        ("from = 7, ", "", "rolls.usual: each tier after the first needs a 'from'"),
        ("format = 1", "format = 3", "format: expected 1 or 2"),
        ("[sheets.character]", "[sheets.hero]", "sheets: expected a sheet called 'character'"),
        ('name = "Dare"', 'name = "Dare', "line 12"),
        ("[moves.dare]", '[ready_made.a]\nname = "A"\nplaybooks = "x"\n[moves.dare]', "ready_made.a: This game has no"),
    ],
)
def test_an_error_names_the_key_and_what_was_expected(old, new, problem):
    with pytest.raises(gamefile.BadGame) as error:
        gamefile.parse(GAME.replace(old, new))
    assert problem in str(error.value)


def test_a_list_that_picks_from_itself_is_refused():
    loop = '{ ask = "pick", key = "again", label = "Again", from = "loop" }'
    with pytest.raises(gamefile.BadGame, match="cannot pick from itself"):
        gamefile.parse(f'{GAME}steps = [{loop}]\n[lists.loop.more]\ntext = "More"\nsteps = [{loop}]')


@pytest.mark.parametrize(
    "data",
    [
        GAME.encode("utf-8-sig"),
        GAME.encode("utf-16"),
        GAME.encode("utf-16-be"),
        GAME.encode("cp1252"),
        GAME.replace("\n", "\r\n").encode(),
        GAME.replace("é", "e\u0301").encode(),
        GAME.replace(" = ", "\xa0=\xa0", 4).encode(),
        f"```toml{GAME}```\n".encode(),
    ],
    ids=["bom", "utf-16", "utf-16-be", "windows-1252", "crlf", "decomposed", "no-break-spaces", "fenced"],
)
def test_a_file_as_people_save_it_is_the_same_game(tmp_path, data):
    (tmp_path / "game.txt").write_bytes(data)
    assert gamefile.parse(gamefile.read(tmp_path / "game.txt")) == gamefile.parse(GAME)


def test_a_file_past_the_limit_is_refused(tmp_path):
    (tmp_path / "big.toml").write_text("#" * 1_000_001)
    with pytest.raises(gamefile.BadGame, match="1,000,000 bytes"):
        gamefile.read(tmp_path / "big.toml")
