"""`naisho build-vectors`: makes the tables with which computers understand people's clues and custom words.

This file needs nothing from the extra `vectors`. The others do, and are imported only when a table is missing.
"""

import argparse
import asyncio
import shutil
import signal
import sys
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import NamedTuple

from chalicelib.sdk import Language


class Recipe(NamedTuple):
    name: str
    module: str
    megabytes: int
    """What its sources weigh."""
    extra: str


RECIPES: dict[Language, Recipe] = {
    "ja": Recipe("Japanese", "japanese", 102, "vectors-ja"),
    "en": Recipe("English", "english", 47, "vectors"),
}
NOTICE = Path(__file__).with_name("NOTICE.txt")
"""Names every source with its licence, and goes wherever the tables go."""
LOOK_SECONDS = 2


def add_command(commands: "argparse._SubParsersAction[argparse.ArgumentParser]") -> None:
    command = commands.add_parser("build-vectors", help="download word vectors for the computers, into NAISHO_VECTORS")
    command.add_argument("--language", choices=RECIPES, help="only this one")
    command.add_argument("--again", action="store_true", help="also replace the tables that are already there")
    command.add_argument("--check", action="store_true", help="build nothing, and exit with 1 if a table is missing")
    command.set_defaults(run=lambda flags, settings: build_vectors(flags))


def build_vectors(flags: argparse.Namespace) -> None:
    from chalicelib.wordgames.computer.vectors import open_table, table_path

    wanted = [flags.language] if flags.language else list(RECIPES)
    missing = [language for language in wanted if flags.again or not open_table(language)]
    folder = table_path(wanted[0]).parent
    download = f"{sum(RECIPES[language].megabytes for language in missing)} MB"
    if flags.check and missing:
        sys.exit(f"Word vectors: computers understand more words with them. They need a download of {download}")
    if flags.check:
        return
    if missing:
        tell(f"building in {folder}, from a download of {download}")
    # Being stopped then unwinds as Ctrl-C does, and leaves no half of a file behind.
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    try:
        built = [_build(language, table_path(language)) for language in missing]
    except KeyboardInterrupt:
        sys.exit("naisho: stopped building word vectors. Run it again for the tables that are still missing")
    if not all(built):
        sys.exit("naisho: computers play on without the missing word vectors. Run `naisho build-vectors` to try again")
    tell(f"ready in {folder}")


def _build(language: Language, table: Path) -> bool:
    recipe = RECIPES[language]
    try:
        space_from = import_module(f"{__name__}.{recipe.module}").space
        from chalicelib.local.vectors.table import write_table
    except ImportError as error:
        tell(f"{recipe.name} needs {error.name}. In a clone, run: pip install '.[{recipe.extra}]'")
        return False
    try:
        table.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(dir=table.parent, prefix=".building-") as scratch:
            write_table(space_from(Path(scratch)), language, Path(scratch, table.name))
            shutil.copyfile(NOTICE, table.with_name(NOTICE.name))
            # A server sees either no table or a whole one.
            Path(scratch, table.name).replace(table)
    except OSError as error:
        tell(f"{recipe.name} failed: {error}")
        return False
    tell(f"{recipe.name} is done ({table.stat().st_size / 1e6:.0f} MB). A running server takes it up by itself")
    return True


async def keep_taking_up_tables() -> None:
    from chalicelib.wordgames.computer.vectors import take_up_new_tables

    while True:
        await asyncio.sleep(LOOK_SECONDS)
        await asyncio.to_thread(take_up_new_tables)


def tell(progress: str) -> None:
    """Prints on stderr, since beside `naisho serve` stdout is the request log."""
    print(f"Word vectors: {progress}", file=sys.stderr, flush=True)
