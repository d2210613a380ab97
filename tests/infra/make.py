"""The Makefile's targets, as an operator runs them."""

import os
import subprocess
import sys
from pathlib import Path

from infra.flags import PARAMETERS
from tests.support.processes import ROOT

# The tests may themselves run under make, and in the shell of somebody who deploys.
NOT_INHERITED = {"MAKEFLAGS", "MAKELEVEL", "ARGS", "REGION", *PARAMETERS}
# Nothing is installed into the environment that the tests are running in, and the package is made once.
ALREADY_MADE = (".venv/run.installed", ".venv/deploy.installed", "package")


def make_call(target, **variables):
    """The arguments for `subprocess`."""
    old = [f"--assume-old={made}" for made in ALREADY_MADE if made != target]
    variables |= {"BIN": Path(sys.executable).parent, "VECTORS": "no"}
    return {
        "args": ["make", "--silent", *old, target, *(f"{name}={value}" for name, value in variables.items())],
        "env": {name: value for name, value in os.environ.items() if name not in NOT_INHERITED},
        "cwd": ROOT,
        "stdout": subprocess.PIPE,
        "text": True,
    }


def make(target, aws=None, **variables):
    """Returns what it printed. The variables in `aws` are all that it is told of any account."""
    call = make_call(target, **variables)
    call["env"] = {name: value for name, value in call["env"].items() if not name.startswith("AWS_")}
    call["env"] |= aws or {"AWS_EC2_METADATA_DISABLED": "true"}
    return subprocess.run(**call, check=True).stdout
