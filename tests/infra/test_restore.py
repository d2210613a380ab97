import boto3
import pytest

from chalicelib.matches.log.codec import erases
from chalicelib.storage.dynamodb import DynamoLog
from infra import restore
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group


@pytest.fixture
def log(moto):
    log = DynamoLog(boto3.client("dynamodb"), "naisho-prod")
    log.create_table()
    return log


def back_up():
    boto3.client("dynamodb").restore_table_to_point_in_time(
        SourceTableName="naisho-prod", TargetTableName="restored", UseLatestRestorableTime=True
    )


def key(group, version):
    return {"stream": {"S": f"match#{group.id}"}, "version": {"N": str(version)}}


def test_lost_commits_come_back_while_newer_ones_and_erasures_stay(log, capsys):
    api = HandlerApi(wire(log))
    damaged, erased = (Group.gather(api, "timebomb", 3) for _ in range(2))
    back_up()
    before = damaged.start().view("p2")
    log.delete_before(f"match#{damaged.id}", 3)
    api.wiring.journal.erase(erased.id)

    restore.main(["--stage", "prod", "--region", "ap-northeast-1", "restored"])
    assert capsys.readouterr().out == "Commits put back into naisho-prod: 2. Matches left erased: 1.\n"
    assert damaged.through(HandlerApi(wire(log))).view("p2") == before
    assert [erases(item) for item in log.read(f"match#{erased.id}")] == [True] * 4


def test_a_match_that_went_on_after_its_loss_or_is_damaged_is_named_and_the_rest_come_back(log, capsys):
    dynamodb, api = boto3.client("dynamodb"), HandlerApi(wire(log))
    forked, damaged, lost = (Group.gather(api, "timebomb", 3) for _ in range(3))
    back_up()
    for group, version in ((forked, 2), (forked, 3), (lost, 3)):
        dynamodb.delete_item(TableName="naisho-prod", Key=key(group, version))
    dynamodb.put_item(TableName="naisho-prod", Item=key(damaged, 3))
    HandlerApi(wire(log, seed=1)).post(f"{forked.path}/players", {"name": "Mio"}).ok(201)

    with pytest.raises(SystemExit) as stopped:
        restore.main(["restored"])
    assert "put back into naisho-prod: 1." in capsys.readouterr().out
    assert set(str(stopped.value).splitlines()[1:]) == {
        f"  match#{forked.id}: version 2 differs from the backup's",
        f"  match#{damaged.id}: version 3 lacks an attribute",
    }
    assert len(log.read(f"match#{forked.id}")) == 2


def test_a_match_cannot_be_played_until_all_of_it_is_back(log, monkeypatch):
    group = Group.gather(HandlerApi(wire(log)), "timebomb", 3)
    back_up()
    log.delete_before(f"match#{group.id}", 4)
    append, statuses = DynamoLog.append, []

    def append_and_look(self, item):
        landed = append(self, item)
        statuses.append(HandlerApi(wire(log)).get(group.path).status)
        return landed

    monkeypatch.setattr(DynamoLog, "append", append_and_look)
    restore.main(["restored"])
    assert statuses == [500, 500, 200]


def test_a_missing_backup_is_told(moto):
    with pytest.raises(SystemExit, match="ResourceNotFoundException"):
        restore.main(["restored"])
