"""Deploys the package to an emulator of AWS on this machine, and serves it until Ctrl-C. It needs no account."""

import argparse
import os
import shlex
import signal
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from boto3 import Session

from infra import flags
from infra.deploy import deploy, read_package
from infra.emulator import emulating
from infra.failure import Failure, failures_told


def deploy_local(build: Path, port: int) -> None:
    template, code = read_package(build)
    with TemporaryDirectory(prefix="naisho-emulator-") as scratch, emulating(port, Path(scratch), {}) as emulator:
        # No profile, key or endpoint of the user's may lead this deployment to a real account.
        for name in [name for name in os.environ if name.startswith("AWS_")]:
            del os.environ[name]
        os.environ.update(emulator.variables)
        deploy(Session(), f"naisho-{flags.DEFAULT_STAGE}", emulator.fit(template), code, {})

        exports = shlex.join(f"{name}={value}" for name, value in emulator.variables.items())
        print(f"\nTo look inside with the AWS CLI: export {exports}")
        print("Play at the site's address. Ctrl-C stops the emulator, and its matches go with it", flush=True)
        emulator.process.wait()
        raise Failure("the emulator has stopped")


def main() -> None:
    parser = argparse.ArgumentParser(prog="make deploy-local", description=__doc__)
    parser.add_argument("--port", type=port, default=4566, help="the emulator's, on 127.0.0.1 (%(default)s)")
    flags.add_package(parser)
    asked = parser.parse_args()
    # The emulator is in a process group of its own, so every way of being stopped must unwind to end it.
    for stop in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(stop, signal.default_int_handler)
    with failures_told(), suppress(KeyboardInterrupt):
        deploy_local(asked.package, asked.port)


def port(text: str) -> int:
    if not 0 < int(text) < 2**16:
        raise ValueError(text)
    return int(text)


if __name__ == "__main__":
    main()
