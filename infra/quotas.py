"""The account's limits in its region. An operator who may not read them deploys all the same."""

from collections.abc import Mapping
from contextlib import suppress

from boto3 import Session
from botocore.exceptions import ClientError

from infra.failure import Failure

ENOUGH_CONCURRENCY = 100
"""This is enough for a table of friends who open the web app together."""
NEVER_RESERVED = 100
"""Lambda keeps this much of an account's concurrency for functions without a cap."""
CAPPED_FUNCTIONS = 2


def require_room(aws: Session, parameters: Mapping[str, str], earlier: Mapping[str, str]) -> None:
    """AWS would refuse these only halfway through the deployment. `earlier` has the parameters that are live."""
    if (throttle := parameters.get("Throttle")) and (rate := _requests_a_second(aws)) and int(throttle) > rate:
        raise Failure(
            f"THROTTLE is {throttle}, but this account's gateways may take {rate} requests a second in"
            f" {aws.region_name}. Lower it, or raise API Gateway's throttle rate in Service Quotas"
        )
    if (cap := parameters.get("MaxConcurrency")) and (unreserved := _unreserved_concurrency(aws)):
        room = unreserved + CAPPED_FUNCTIONS * int(earlier.get("MaxConcurrency") or 0)
        most = max(0, room - NEVER_RESERVED) // CAPPED_FUNCTIONS
        if int(cap) > most:
            raise Failure(
                f"MAX_CONCURRENCY can be {most} at most: it is reserved for {CAPPED_FUNCTIONS} functions, this account"
                f" has room for {room} Lambda calls at once, and {NEVER_RESERVED} must stay free."
                " Lower it, or leave it empty"
            )


def warn_of_low_concurrency(aws: Session) -> None:
    """A new account's quota lets the stack be made, and then fails the page, which fetches its files all at once."""
    if (limit := _unreserved_concurrency(aws)) and limit < ENOUGH_CONCURRENCY:
        print(
            f"\nWarning: this account runs only {limit} Lambda calls at once, so the web app may fail to load."
            f' In Service Quotas, ask for {ENOUGH_CONCURRENCY} or more "Concurrent executions" in {aws.region_name}.'
        )


def _requests_a_second(aws: Session) -> int | None:
    with suppress(ClientError):
        return int(aws.client("apigateway").get_account()["throttleSettings"]["rateLimit"])
    return None


def _unreserved_concurrency(aws: Session) -> int | None:
    """The account's quota, less what its functions have reserved."""
    with suppress(ClientError):
        return int(aws.client("lambda").get_account_settings()["AccountLimit"]["UnreservedConcurrentExecutions"])
    return None
