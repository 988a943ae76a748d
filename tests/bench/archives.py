"""Importing, exporting and changing the rules of big campaigns, while another table goes on rolling."""

import asyncio
import gzip
import re
import shutil
import subprocess
from pathlib import Path
from time import perf_counter

from django.db import connection

from moves.gamefiles.editing import house_rules
from moves.rulesets import bundled_sources, digest_of
from sheets.domain import limits
from tests.bench.clients import Party
from tests.support import histories
from tests.support.cast import FROZEN
from tests.support.remote import Remote
from tests.support.server import MANAGE, Server, clean_environment

EVENINGS = {"ordinary": 30, "tenfold": 300}
BETWEEN_ROLLS = 0.05


def measure(one, scratch):
    evening, figures = histories.an_evening(), {}
    connection.close()
    for size, evenings in EVENINGS.items():
        export = histories.write_repeated(evening, evenings, scratch / f"{size}.json")
        figures[f"{size}_rolls"] = evenings * len(evening["rolls"])
        figures[f"{size}_file_mb"] = round(export.stat().st_size / 1e6, 1)
        figures |= {f"{size}_{key}": value for key, value in _alone(export, scratch / f"{size}-alone").items()}
    folder = shutil.copytree(one.folder, scratch / "beside")
    with Server(folder, TABLEKIT_REQUESTS_PER_MINUTE="1000000") as server:
        host = Remote(server)
        host.request(server.host_path)
        _upload(host, FROZEN / "campaign.json")
        start = perf_counter()
        _upload(host, scratch / "ordinary.json")
        figures["ordinary_upload_s"] = round(perf_counter() - start, 2)
        return figures | asyncio.run(_beside_a_table(server, host, one.tables[0], export))


def _alone(export, folder):
    """By command, into a new data folder. The times include starting Python and Django."""
    _command("migrate", folder=folder)
    import_s, import_mb = _command("importcampaign", export, folder=folder)
    export_s, export_mb = _command("exportcampaign", "The Long Haul", folder / "out.json", folder=folder)
    return {"import_s": import_s, "import_mb": import_mb, "export_s": export_s, "export_mb": export_mb}


def _command(*arguments, folder):
    """Its seconds, and the most memory that it held."""
    folder.mkdir(exist_ok=True)
    start, quiet = perf_counter(), {"stdout": subprocess.DEVNULL, "stderr": subprocess.DEVNULL}
    environment, peak = clean_environment(TABLEKIT_DATA_DIR=str(folder)), 0
    with subprocess.Popen([*MANAGE, *map(str, arguments)], env=environment, **quiet) as process:
        while True:
            peak = max(peak, _peak_mb(process.pid))
            try:
                assert process.wait(0.02) == 0, arguments
                return round(perf_counter() - start, 2), peak
            except subprocess.TimeoutExpired:
                continue


def _peak_mb(pid):
    found = re.search(r"VmHWM:\s*(\d+)", Path(f"/proc/{pid}/status").read_text())
    return round(int(found[1]) * 1024 / 1e6) if found else 0


async def _beside_a_table(server, host, passes, export):
    party, figures = Party([server.port], passes), {}
    await party.is_live()
    await party.roll()

    async def longest_roll(name, work, *arguments):
        job, times = asyncio.create_task(asyncio.to_thread(work, *arguments)), []
        while not job.done():
            times.append(await party.roll())
            await asyncio.sleep(BETWEEN_ROLLS)
        figures[f"longest_roll_ms_{name}"] = round(1000 * max(times))
        return job.result()

    await longest_roll("import_command", lambda: _command("importcampaign", export, folder=server.data_dir))
    table = await longest_roll("import_upload", _upload, host, export)
    await longest_roll("export_download", _download, host, table)
    figures["tenfold_server_mb"] = _peak_mb(server.process.pid)
    await asyncio.to_thread(_fill_with_npcs, host, table)
    await longest_roll("change_of_rules", _change_rules, host, table)
    await longest_roll("purge", _purge, host, table)
    await party.leave()
    return figures


def _upload(host, export):
    reply = host.upload("/campaigns/import", export.read_bytes())
    assert reply.status == 200, reply.text
    return reply.path


def _download(host, table):
    with host.opener.open(host.prepared(f"{table}export", **{"Accept-Encoding": "gzip"}), timeout=600) as reply:
        assert gzip.GzipFile(fileobj=reply).read(30).startswith(b'{\n"tablekit": "campaign"')


def _fill_with_npcs(host, table):
    for n in range(limits.SHEETS):
        if host.request(f"{table}new/npc", {"name": f"NPC {n}"}).status != 200:
            return


def _change_rules(host, table):
    """One that touches every sheet: the characters' Wounds grow longer, and the NPCs gain a track."""
    old = bundled_sources()["space-opera"]
    new = house_rules.edit_numbers(old, {"track.character.wounds": "5"})
    new = new.replace('armor = "Armor", taken', 'armor = "Armor", morale = "Morale", taken')
    assert host.request(f"{table}house-rules/adopt", {"source": new, "replacing": digest_of(old)}).status == 200


def _purge(host, table):
    for wish in ("delete", "purge"):
        host.opener.open(host.prepared(f"/campaigns/{table.split('/')[2]}/keep", {"wish": wish}), timeout=600).close()
