"""`make openapi`: writes the OpenAPI document to the path that it is given."""

import argparse
import os
from pathlib import Path

from chalicelib.catalogue import BUILT_IN
from chalicelib.wiring import GAMES
from tools.openapi.document import as_text, document

if __name__ == "__main__":
    os.environ["NAISHO_VECTORS"] = os.devnull  # The examples must not depend on which word vectors are installed.
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("target", type=Path)
    parser.parse_args().target.write_bytes(as_text(document({game: GAMES[game] for game in BUILT_IN})).encode())
