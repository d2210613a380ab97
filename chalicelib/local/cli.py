"""The `naisho` command: its flags, and how it reports a failure."""

import argparse
import os
import sys
from collections.abc import Sequence
from importlib.metadata import version
from pathlib import Path

from chalicelib.catalogue import BadGame
from chalicelib.local import Failure, commands, vectors
from chalicelib.settings import BadSetting, Settings
from chalicelib.store import StoreUnavailable

WAYS_OUT = {
    "ResourceNotFound": "(`naisho create-table` makes it)",
    "region": "(set AWS_DEFAULT_REGION)",
    "readonly": "(this user must be allowed to write to the folder and to the files in it)",
}


def main(arguments: Sequence[str] | None = None) -> int:
    flags = _parser().parse_args(arguments)
    try:
        settings = Settings.read(os.environ)
        flags.run(flags, settings)
    except (Failure, BadSetting, BadGame) as failure:
        print(f"naisho: {failure}", file=sys.stderr)
        return 1
    except StoreUnavailable as failure:
        ways_out = [way_out for symptom, way_out in WAYS_OUT.items() if symptom in str(failure)]
        print(f"naisho: cannot use {commands.store_name(flags, settings)}: {failure}", *ways_out, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        print("naisho: interrupted before it was done", file=sys.stderr)
        return 130
    return 0


def _parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(prog="naisho", description="An API for hidden-information party games.")
    parser.add_argument("--version", action="version", version=f"naisho {version('naisho')}")
    choices = parser.add_subparsers(required=True, metavar="COMMAND")
    data = argparse.ArgumentParser(add_help=False)
    data.add_argument(
        "--data",
        type=Path,
        default=Path(".naisho"),
        metavar="DIR",
        help="where matches and the signing key are kept (%(default)s)",
    )

    serving = choices.add_parser("serve", parents=[data], help="serve the API, the web app and the socket")
    serving.add_argument("--host", default="127.0.0.1", help="0.0.0.0 lets in phones on the same network (%(default)s)")
    serving.add_argument("--port", type=int, default=8000, help="0 picks a free one (%(default)s)")
    serving.add_argument("--check", action="store_true", help="serve nothing, and exit with 1 if it could not start")
    serving.set_defaults(run=commands.serve)

    choices.add_parser("create-table", help="make the DynamoDB table that NAISHO_TABLE names").set_defaults(
        run=commands.create_table
    )

    eraser = choices.add_parser("erase", parents=[data], help="erase a match, or a room with its matches, for good")
    eraser.add_argument("match_id", metavar="ID")
    eraser.set_defaults(run=commands.erase)

    counting = choices.add_parser("stats", parents=[data], help="count the matches by day, game and status")
    counting.set_defaults(run=commands.stats)

    copying = choices.add_parser("backup", parents=[data], help="copy a running server's matches and keys")
    copying.add_argument("folder", type=Path, metavar="FOLDER", help="a new folder, which --data can then serve")
    copying.set_defaults(run=commands.backup)
    vectors.add_command(choices)
    return parser
