"""A whole game file from a Datasworn ruleset and its expansions."""

import re
import tomllib
from collections.abc import Iterator, Mapping
from pathlib import Path

from moves.gamefiles import gamefile
from moves.gamefiles.converting import Doc, Report, as_source
from moves.gamefiles.datasworn import assets, sheet
from moves.gamefiles.datasworn.catalog import Catalog, Target
from moves.gamefiles.datasworn.moves import MoveMaker
from moves.gamefiles.datasworn.oracles import Oracles, span_of
from moves.gamefiles.datasworn.package import Asset, Collection, Move, Node, Package, Source, contents_of, read, walk
from moves.gamefiles.datasworn.progress import OWN_GROUP, ProgressTracks
from moves.gamefiles.datasworn.rolling import ASSET, Numbers
from sheets.domain.links import slug_of
from sheets.domain.refusal import Refusal
from sheets.domain.schema import CHARACTER

BASE = Path(__file__).with_name("base.toml")
BY_HAND = (
    "Datasworn gives what a move does only in words. Momentum that an outcome gives outright is taken for you, and an "
    "ability’s plain “add +1” is offered on its rolls. You mark the rest on the sheet."
)


def convert(files: Mapping[str, str], title: str = "") -> tuple[str, Report]:
    """Return the checked text of a game file, and a report of what was left out."""
    by_id = {package.id: package for name, text in files.items() if (package := read(name, text))}
    packages, report = sorted(by_id.values(), key=lambda package: package.type != "ruleset"), Report()
    game = _base_for(packages, report)
    game["title"] = report.name(title or packages[-1].title.removesuffix(" Rulebook"), "Our game")
    _Conversion(game, report).add(packages)
    game["credits"] = [*game.get("credits", []), *_credits(packages)]
    source = as_source(game, "Datasworn")
    try:
        gamefile.parse(source)
    except gamefile.BadGame as error:
        raise gamefile.BadGame("These files do not make a game that can be played:", *error.problems) from None
    return source, report


def _base_for(packages: list[Package], report: Report) -> Doc:
    base, first = tomllib.loads(gamefile.read(BASE)), packages[0]
    stands_in, ruleset = base.pop("stands_in"), first.id if first.type == "ruleset" else first.ruleset
    for other in packages[1:]:
        if other.type == "ruleset" or other.ruleset != ruleset:
            raise Refusal(f"{other.title} and {first.title} are of different games. Give one, with its expansions.")
    if first.type == "ruleset":
        return base
    if ruleset not in stands_in:
        raise Refusal(f"{first.title} is an expansion. Give its ruleset, “{ruleset}”, along with it.")
    bundled = tomllib.loads(gamefile.read(gamefile.bundled()[stands_in[ruleset]]))
    report.add(
        f"{first.title} was added to Tablekit’s own {bundled['title']}. For that book’s text, give its file too."
    )
    return bundled


class _Conversion:
    def __init__(self, game: Doc, report: Report) -> None:
        self.game, self.report, self.catalog = game, report, Catalog(report)
        self.character = game["sheets"][CHARACTER]
        self.oracles, self.progress = Oracles(self.catalog, game["tables"]), ProgressTracks(game, report)
        self.maker = MoveMaker(self.catalog, self.oracles, self.progress)
        self.keys: dict[int, str] = {}  # This holds the key of each move and asset, by the `id()` of its node.
        self.listed: Doc = self.progress.records.get(ASSET, {}).get("listed", {})
        for key, move in game["moves"].items():
            self.catalog.add(Target("move", key, move["name"]))

    def add(self, packages: list[Package]) -> None:
        """Convert the packages. Everything gets its key first, since any text can link to anything."""
        for package in packages:
            self._register(package)
            sheet.add_rules(self.game, package.rules, self.catalog)
        self.oracles.convert()
        for package in packages:
            for _, collection in walk(package.moves):
                self._add_moves(collection)
            for _, group in walk(package.assets):
                for asset in group.contents.values():
                    self._add_asset(asset, group.name)
            self._add_site_parts(package)
            self.report.extend(_left_out(package))
        self._finish()

    def _register(self, package: Package) -> None:
        self.oracles.register(package)
        for move in _moves_in(package):
            key = self.keys[id(move)] = self.catalog.key_for("move", move, move.name, self.game["moves"])
            self.game["moves"].setdefault(key, {})
        for asset in contents_of(package.assets):
            key = self.keys[id(asset)] = self.catalog.key_for("record", asset, f"asset {asset.name}", self.listed)
            self.listed.setdefault(key, {})
        for part in (*package.site_themes.values(), *package.site_domains.values()):
            self.catalog.add(Target("rule", slug_of(self.report.name(part.name, "Site")), part.name, part.id))

    def _add_moves(self, collection: Collection[Move]) -> None:
        moves, numbers = collection.contents.values(), Numbers(self.game["sheets"])
        track = next((self.progress.kind_for(move) for move in moves if move.roll_type == "progress_roll"), "")
        for move in moves:
            key = self.keys[id(move)]
            self.game["moves"][key] = self.maker.convert(key, move, collection.name, numbers, track)

    def _add_asset(self, asset: Asset, group: str) -> None:
        key, numbers = self.keys[id(asset)], Numbers(self.game["sheets"], assets.controls_of(asset), on_an_asset=True)
        record = self.listed[key] = assets.listed_record(asset, group, self.catalog) | {"moves": []}
        for n, ability in enumerate(asset.abilities):
            for move in ability.moves.values():
                record["moves"].append(own := self.keys[id(move)])
                converted = self.game["moves"][own] = self.maker.convert(own, move, "Assets’ moves", numbers)
                pick = {"ask": "pick", "key": ASSET, "label": "Asset", "records": ASSET}
                converted["before"].insert(0, pick | {"having": f"it.{key} and it.{assets.ability_key(n)}"})
                converted |= {"listed": False, "quick": False}
        # An impact that the sheet has a box for counts there, and not a second time on the asset.
        impacts = sorted(assets.impacts_of(asset) - self.character["flags"].keys())
        sheet.count_against_momentum(self.game, [f"sum({ASSET}.{field})" for field in impacts])

    def _add_site_parts(self, package: Package) -> None:
        for group, parts in (("Site themes", package.site_themes), ("Site domains", package.site_domains)):
            for part in parts.values():
                lists = [
                    f"**{name}**\n\n" + "\n".join(f"- {span_of(row)}: {row.text}" for row in rows)
                    for name, rows in (("Features", part.features), ("Dangers", part.dangers))
                ]
                text = self.catalog.text("\n\n".join([part.summary, *lists]))
                rule = {"name": self.report.name(part.name, "Site"), "group": group, "text": text}
                self.game.setdefault("rules", []).append(rule)

    def _finish(self) -> None:
        game, stats = self.game, self.character["stats"]
        game["moves"] = dict(sorted(game["moves"].items(), key=lambda pair: pair[1]["group"] == OWN_GROUP))
        if not any(move.get("roll") == "progress" for move in game["moves"].values()):
            del game["rolls"]["progress"]
        if len(stats) != len(game["creation"][0]["values"]):
            game["creation"] = [{"ask": "spread", "key": "stats", "label": "Stats"}] if stats else []
        if self.listed and ASSET not in self.progress.records:
            self.progress.records[ASSET] = {"name": "Asset", "text": "What it does", "listed": self.listed}
            pick = {"ask": "pick", "key": "assets", "label": "Your assets", "listed": ASSET, "count": [0, 4]}
            game["creation"] += [pick, {"do": "add", "record": ASSET, "listed": "assets"}]
        for key, move in game["moves"].items():
            if _has_every(move, stats):
                game.setdefault("stat_roll", key)
                move.setdefault("card", move["name"])
        if count := len(self.catalog.unlinked):
            self.report.add(f"Links to what was left out, or is not in these files, are now plain words ({count}).")
        self.report.add(BY_HAND)


def _has_every(move: Doc, stats: Doc) -> bool:
    before = move.get("before", [])
    return len(before) == 1 and bool(stats) and set(before[0].get("only", ())) == set(stats)


def _moves_in(package: Package) -> Iterator[Move]:
    yield from contents_of(package.moves)
    for asset in contents_of(package.assets):
        yield from (move for ability in asset.abilities for move in ability.moves.values())


def _left_out(package: Package) -> list[str]:
    counts = {
        "setting truths": len(package.truths),
        "atlas entries": len(contents_of(package.atlas)),
        "NPCs": len(contents_of(package.npcs)),
        "rarities": len(package.rarities),
        "ready-made sites": len(package.delve_sites),
    }
    parts = ", ".join(f"{name} ({number})" for name, number in counts.items() if number)
    return [f"Left out of {package.title}: {parts}."] if parts else []


def _credits(packages: list[Package]) -> Iterator[Doc]:
    """Yield a credit for each distinct book and licence among the things that were converted."""
    sources: dict[tuple[str, str], Source] = {}
    for package in packages:
        oracles = contents_of(package.oracles)
        nodes: list[Node] = [*_moves_in(package), *contents_of(package.assets), *oracles]
        nodes += [*package.site_themes.values(), *package.site_domains.values()]
        for source in (package, *(node.source for node in nodes if node.source)):
            sources.setdefault((source.title, source.license), source)
    for source in sources.values():
        names = [author.name for author in source.authors if author.name]
        by = f", by {', '.join(names)}" if names else ""
        commons = re.search(r"creativecommons\.org/licenses/([a-z-]+)/([\d.]+)", source.license)
        licence = f"CC {commons[1].upper()} {commons[2]}" if commons else source.license
        text = f"{source.title}{by}, {f'under {licence}' if licence else 'whose file states no licence'}."
        link = source.license if source.license.startswith(("http://", "https://")) else ""
        yield {"text": f"{text} Converted from Datasworn.".replace("{@", "{ @"), "link": link}
