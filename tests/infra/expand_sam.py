"""Prints a template as AWS's SAM translator expands it. It runs in the emulator's environment."""

import json
import sys
from pathlib import Path

from samtranslator.parser.parser import Parser
from samtranslator.translator.translator import Translator

as_uploaded = Path(sys.argv[1]).read_text().replace("./deployment.zip", "s3://naisho-packages/deployment.zip")
print(json.dumps(Translator({}, Parser()).translate(json.loads(as_uploaded), parameter_values={})))
