"""How these commands fail: with a message that names the cause, and no traceback."""

import sys
from collections.abc import Iterable, Iterator
from contextlib import contextmanager

from botocore.exceptions import BotoCoreError, ClientError, NoCredentialsError

from chalicelib.store import StoreUnavailable


class Failure(Exception):
    """What is wrong and, where there is one, the way out."""

    def __init__(self, message: str, causes: Iterable[str] = ()) -> None:
        super().__init__("\n  ".join([message, *causes]))


@contextmanager
def failures_told() -> Iterator[None]:
    try:
        yield
    except NoCredentialsError:
        sys.exit(
            "naisho: found no AWS credentials. Set AWS_PROFILE, or AWS_ACCESS_KEY_ID and AWS_SECRET_ACCESS_KEY,"
            " or run `aws configure`"
        )
    except ClientError as error:
        said = error.response["Error"]
        sys.exit(f"naisho: AWS refused {error.operation_name} ({said.get('Code')}): {said.get('Message')}")
    except (Failure, StoreUnavailable, BotoCoreError, OSError) as error:
        sys.exit(f"naisho: {error}")
    except KeyboardInterrupt:
        sys.exit("naisho: interrupted. What AWS had begun goes on, and it is safe to run this again")
