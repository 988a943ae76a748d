"""Helpers for the tests that read Foundry's modules, packs and configs."""

from moves.gamefiles import gamefile, unpacking
from moves.gamefiles.converting import Report
from moves.gamefiles.foundry.files import read_files
from moves.gamefiles.foundry.reading import leveldb
from moves.gamefiles.game_import import convert_files
from tests.support.foundry_modules import as_bytes, module, zipped


def read(files):
    files, report = unpacking.unpacked({path: as_bytes(data) for path, data in files.items()}), Report()
    databases = {path: data for path, data in files.items() if leveldb.is_part(path)}
    texts = {path: data.decode() for path, data in files.items() if path not in databases}
    return read_files(texts, report, databases=databases), report


def read_module(changes):
    return read({"fen.zip": zipped(module(**changes))})


def names(docs):
    return [doc["name"] for doc in docs]


def game_from(files, **options):
    return gamefile.parse(convert_files(files, **options).source)
