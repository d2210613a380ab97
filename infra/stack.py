"""A CloudFormation stack, changed through change sets."""

import time
from collections.abc import Mapping
from contextlib import suppress
from datetime import datetime
from itertools import takewhile
from typing import Any
from uuid import uuid4

from boto3 import Session
from botocore.exceptions import ClientError

from infra.failure import Failure

POLL_SECONDS = 3
MAX_STALE_READS = 20
NO_CHANGES = ("didn't contain changes", "No updates are to be performed")


class Stack:
    def __init__(self, aws: Session, name: str) -> None:
        self.name = name
        self._client = aws.client("cloudformation")
        self._changed: Mapping[str, Any] | None = None
        """The stack as our last change left it."""
        self._told: str | None = None

    def ready(self) -> dict[str, str] | None:
        """Waits until the stack can be changed, and returns its parameters, or `None` if there is no stack."""
        if (stack := self._settled()) is None:
            return None
        status = stack["StackStatus"]
        parameters = {given["ParameterKey"]: given["ParameterValue"] for given in stack.get("Parameters", ())}
        if status.endswith("_FAILED"):
            raise Failure(
                f"the stack {self.name} is stuck in {status}: {stack.get('StackStatusReason', 'no reason is given')}."
                " In CloudFormation's console, continue its rollback or delete it. The log and the secret will stay"
            )
        never_imported = status == "IMPORT_ROLLBACK_COMPLETE" and not parameters
        if status in ("REVIEW_IN_PROGRESS", "ROLLBACK_COMPLETE") or never_imported:
            print(f"Removing the empty stack {self.name}, which a failed deployment left")
            self._client.delete_stack(StackName=self.name)
            return self.ready()
        return parameters

    def change(self, kind: str, parameters: Mapping[str, str], **template: Any) -> bool:
        """`kind` is CREATE, UPDATE or IMPORT. Says whether there was anything to change."""
        which: Any = {"StackName": self.name, "ChangeSetName": f"deploy-{uuid4()}"}
        self._client.create_change_set(
            **which,
            **template,
            ChangeSetType=kind,  # type: ignore[arg-type]
            Parameters=[{"ParameterKey": name, "ParameterValue": value} for name, value in parameters.items()],
            Capabilities=["CAPABILITY_IAM"],
        )
        while (plan := self._client.describe_change_set(**which))["Status"].endswith(("_PENDING", "_IN_PROGRESS")):
            time.sleep(POLL_SECONDS)
        if plan["Status"] == "FAILED":
            if not any(phrase in plan["StatusReason"] for phrase in NO_CHANGES):
                raise Failure(
                    f"CloudFormation refused the template, and changed nothing: {plan['StatusReason']}",
                    self._objections(plan["ChangeSetId"]),
                )
            self._client.delete_change_set(**which)
            return False

        # A table that a failed first deployment made is empty, and need not outlive it.
        self._client.execute_change_set(**which, RetainExceptOnCreate=kind == "CREATE")
        landed = self._executed(plan["ChangeSetId"])
        self._changed = self._caught_up(plan["ChangeSetId"], f"{kind}_COMPLETE", landed)
        status = self._changed["StackStatus"] if self._changed else "DELETE_COMPLETE"
        if not landed or status != f"{kind}_COMPLETE":
            causes = self._causes(plan["StackId"], since=plan["CreationTime"])
            raise Failure(f"the stack {self.name} failed, and is now {status}. Mend this and deploy again:", causes)
        return True

    def outputs(self) -> dict[str, str]:
        stack = self._changed or self._describe() or {}
        return {output["OutputKey"]: output["OutputValue"] for output in stack.get("Outputs", ())}

    def _executed(self, change_set_id: str) -> bool:
        """Waits for the change set's own verdict. The stack's status may still be that of an earlier change."""
        running = ("AVAILABLE", "EXECUTE_IN_PROGRESS")
        while (verdict := self._client.describe_change_set(ChangeSetName=change_set_id)["ExecutionStatus"]) in running:
            self._wait(self._describe())
        return verdict == "EXECUTE_COMPLETE"

    def _caught_up(self, change_set_id: str, success: str, landed: bool) -> Mapping[str, Any] | None:
        """The first description that fits the verdict, for its outputs or for the status to report."""
        for _ in range(MAX_STALE_READS):
            if (stack := self._settled()) is None:
                break
            status = stack["StackStatus"]
            fits = status == success if landed else "ROLLBACK" in status or status.endswith("_FAILED")
            if fits and stack.get("ChangeSetId", change_set_id) == change_set_id:
                break
            time.sleep(POLL_SECONDS)
        return stack

    def _settled(self) -> Mapping[str, Any] | None:
        while _is_busy(stack := self._describe()):
            self._wait(stack)
        return stack

    def _wait(self, stack: Mapping[str, Any] | None) -> None:
        if stack and _is_busy(stack) and stack["StackStatus"] != self._told:
            self._told = stack["StackStatus"]
            print(f"  {self._told}", flush=True)
        time.sleep(POLL_SECONDS)

    def _describe(self) -> Mapping[str, Any] | None:
        try:
            return self._client.describe_stacks(StackName=self.name)["Stacks"][0]
        except ClientError as error:
            if "does not exist" in error.response["Error"]["Message"]:
                return None
            raise

    def _objections(self, change_set_id: str) -> list[str]:
        """A change set that fails validation, as over a name that is taken, says only that it did."""
        with suppress(ClientError):
            failed = self._client.describe_events(ChangeSetName=change_set_id, Filters={"FailedEvents": True})
            return [
                f"{event.get('LogicalResourceId', self.name)}: {reason}"
                for event in failed.get("OperationEvents", ())
                if (reason := event.get("ValidationStatusReason"))
            ]
        return []

    def _causes(self, stack_id: str, since: datetime) -> list[str]:
        """Lists the causes oldest first, without the resources that were only cancelled because another failed."""
        pages = self._client.get_paginator("describe_stack_events").paginate(StackName=stack_id)
        events = takewhile(lambda event: event["Timestamp"] >= since, pages.search("StackEvents[]"))
        return [
            f"{event['LogicalResourceId']}: {reason}"
            for event in reversed(list(events))
            if event["ResourceStatus"].endswith(("_FAILED", "ROLLBACK_IN_PROGRESS"))
            and (reason := event.get("ResourceStatusReason"))
            and "cancelled" not in reason
        ]


def _is_busy(stack: Mapping[str, Any] | None) -> bool:
    """A stack in review waits for somebody to execute its change set, for ever if need be."""
    return bool(
        stack and stack["StackStatus"].endswith("_IN_PROGRESS") and stack["StackStatus"] != "REVIEW_IN_PROGRESS"
    )
