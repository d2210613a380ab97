"""What moto does not play: slow, failed and stuck stacks. botocore checks each stubbed call against AWS's model."""

from datetime import UTC, datetime, timedelta
from types import SimpleNamespace

import boto3
import pytest
from botocore.stub import ANY, Stubber

from infra.failure import Failure, failures_told
from infra.stack import MAX_STALE_READS, Stack

NOW = datetime(2030, 1, 1, tzinfo=UTC)
PLANNED = {"Status": "CREATE_COMPLETE", "StackId": "id", "ChangeSetId": "arn:plan", "CreationTime": NOW}


@pytest.fixture
def aws(monkeypatch):
    monkeypatch.setattr("infra.stack.POLL_SECONDS", 0)
    client = boto3.client("cloudformation")
    with Stubber(client) as stubber:
        stubber.stack = Stack(SimpleNamespace(client=lambda service: client), "naisho-prod")
        yield stubber
        stubber.assert_no_pending_responses()


def passes_through(aws, *statuses, **more):
    for status in statuses:
        stack = {"StackName": "naisho-prod", "CreationTime": NOW, "StackStatus": status, **more}
        aws.add_response("describe_stacks", {"Stacks": [stack]})


def plans(aws, *plans):
    aws.add_response("create_change_set", {})
    for plan in plans:
        aws.add_response("describe_change_set", plan)


def execution_is(aws, status):
    aws.add_response("describe_change_set", {"ExecutionStatus": status}, {"ChangeSetName": "arn:plan"})


def event(seconds, resource, status, reason):
    when = {"StackId": "id", "EventId": "e", "StackName": "naisho-prod", "Timestamp": NOW + timedelta(seconds=seconds)}
    return when | {"LogicalResourceId": resource, "ResourceStatus": status, "ResourceStatusReason": reason}


@pytest.mark.parametrize("kind", ["CREATE", "UPDATE", "IMPORT"])
def test_a_change_is_waited_for_and_only_a_first_one_may_take_its_table_down_with_it(aws, kind):
    plans(aws, {"Status": "CREATE_PENDING"}, {"Status": "CREATE_IN_PROGRESS"}, PLANNED)
    executed = {"StackName": "naisho-prod", "ChangeSetName": ANY, "RetainExceptOnCreate": kind == "CREATE"}
    aws.add_response("execute_change_set", {}, executed)
    execution_is(aws, "EXECUTE_COMPLETE")
    passes_through(aws, "REVIEW_IN_PROGRESS", f"{kind}_IN_PROGRESS", f"{kind}_COMPLETE")
    assert aws.stack.change(kind, {}, TemplateBody="{}")


def test_a_failed_change_names_its_own_cause_and_no_earlier_one(aws):
    plans(aws, PLANNED)
    aws.add_response("execute_change_set", {})
    execution_is(aws, "EXECUTE_FAILED")
    passes_through(aws, "UPDATE_IN_PROGRESS", "UPDATE_ROLLBACK_IN_PROGRESS", "UPDATE_ROLLBACK_COMPLETE")
    newest_first = [
        event(3, "RingHandler", "UPDATE_FAILED", "Resource update cancelled"),
        event(2, "CustomDomain", "CREATE_FAILED", "The domain name you provided already exists."),
        event(1, "naisho-prod", "UPDATE_IN_PROGRESS", "User Initiated"),
        event(-60, "ApiRole", "UPDATE_FAILED", "An earlier failure"),
    ]
    aws.add_response("describe_stack_events", {"StackEvents": newest_first})
    with pytest.raises(Failure) as failed:
        aws.stack.change("UPDATE", {}, TemplateBody="{}")
    assert str(failed.value).splitlines() == [
        "the stack naisho-prod failed, and is now UPDATE_ROLLBACK_COMPLETE. Mend this and deploy again:",
        "  CustomDomain: The domain name you provided already exists.",
    ]


EARLIER = ["CREATE_COMPLETE", "UPDATE_COMPLETE", "UPDATE_ROLLBACK_COMPLETE", "IMPORT_COMPLETE"]


def runs_behind_a_stale_status(aws, earlier, verdict):
    plans(aws, PLANNED)
    aws.add_response("execute_change_set", {})
    for execution in ("AVAILABLE", "EXECUTE_IN_PROGRESS", verdict):
        execution_is(aws, execution)
        passes_through(aws, earlier, ChangeSetId="arn:earlier")


@pytest.mark.parametrize("earlier", EARLIER)
def test_a_stale_status_neither_fails_an_update_nor_gives_its_outputs(aws, earlier):
    runs_behind_a_stale_status(aws, earlier, "EXECUTE_COMPLETE")
    outputs = [{"OutputKey": "DomainTarget", "OutputValue": "new"}]
    passes_through(aws, "UPDATE_COMPLETE", ChangeSetId="arn:plan", Outputs=outputs)
    assert aws.stack.change("UPDATE", {}, TemplateBody="{}")
    assert aws.stack.outputs() == {"DomainTarget": "new"}


@pytest.mark.parametrize("earlier", EARLIER)
def test_a_stale_status_does_not_hide_a_rollback(aws, earlier):
    runs_behind_a_stale_status(aws, earlier, "EXECUTE_FAILED")
    passes_through(aws, "UPDATE_ROLLBACK_IN_PROGRESS", "UPDATE_ROLLBACK_COMPLETE", ChangeSetId="arn:plan")
    aws.add_response("describe_stack_events", {"StackEvents": []})
    with pytest.raises(Failure, match="is now UPDATE_ROLLBACK_COMPLETE"):
        aws.stack.change("UPDATE", {}, TemplateBody="{}")


def test_a_failure_is_told_even_if_the_status_never_catches_up(aws):
    runs_behind_a_stale_status(aws, "UPDATE_COMPLETE", "EXECUTE_FAILED")
    passes_through(aws, *["UPDATE_COMPLETE"] * (MAX_STALE_READS - 1))
    aws.add_response("describe_stack_events", {"StackEvents": [event(1, "ApiRole", "UPDATE_FAILED", "Denied")]})
    with pytest.raises(Failure, match="ApiRole: Denied"):
        aws.stack.change("UPDATE", {}, TemplateBody="{}")


def test_a_refused_template_is_told_with_the_resource_at_fault(aws):
    plans(aws, {"Status": "FAILED", "ChangeSetId": "arn:plan", "StatusReason": "Validation failed"})
    events = [{"OperationStatus": "FAILED"}, {"LogicalResourceId": "ApiLogs", "ValidationStatusReason": "It exists"}]
    asked = {"ChangeSetName": "arn:plan", "Filters": {"FailedEvents": True}}
    aws.add_response("describe_events", {"OperationEvents": events}, asked)
    with pytest.raises(Failure, match=r"changed nothing: Validation failed\n  ApiLogs: It exists$"):
        aws.stack.change("CREATE", {}, TemplateBody="{}")


def test_a_refused_template_is_told_even_if_its_details_may_not_be_read(aws):
    plans(aws, {"Status": "FAILED", "ChangeSetId": "arn:plan", "StatusReason": "Transform failed"})
    aws.add_client_error("describe_events", "AccessDenied", "You may not", 403)
    with pytest.raises(Failure, match=r"changed nothing: Transform failed$"):
        aws.stack.change("UPDATE", {}, TemplateBody="{}")


@pytest.mark.parametrize("status", ["ROLLBACK_COMPLETE", "REVIEW_IN_PROGRESS", "IMPORT_ROLLBACK_COMPLETE"])
def test_what_a_failed_first_deployment_left_is_removed(aws, status):
    passes_through(aws, status)
    aws.add_response("delete_stack", {})
    passes_through(aws, "DELETE_IN_PROGRESS")
    aws.add_client_error("describe_stacks", "ValidationError", "Stack with id naisho-prod does not exist")
    assert aws.stack.ready() is None


@pytest.mark.parametrize("status", ["UPDATE_COMPLETE", "UPDATE_ROLLBACK_COMPLETE", "IMPORT_ROLLBACK_COMPLETE"])
def test_a_stack_that_has_ever_worked_is_waited_for_and_never_removed(aws, status):
    passes_through(aws, "UPDATE_IN_PROGRESS", status, Parameters=[{"ParameterKey": "Stage", "ParameterValue": "prod"}])
    assert aws.stack.ready() == {"Stage": "prod"}


def test_a_stuck_stack_is_told_with_the_way_out(aws):
    passes_through(aws, "UPDATE_ROLLBACK_FAILED", StackStatusReason="ApiRole could not be put back")
    with pytest.raises(Failure, match=r"stuck in UPDATE_ROLLBACK_FAILED: ApiRole .* continue its rollback"):
        aws.stack.ready()


def test_a_missing_permission_is_told_and_not_taken_for_a_missing_stack(aws):
    aws.add_client_error("describe_stacks", "AccessDenied", "You may not", 403)
    with pytest.raises(SystemExit, match=r"AWS refused DescribeStacks \(AccessDenied\): You may not"), failures_told():
        aws.stack.ready()
