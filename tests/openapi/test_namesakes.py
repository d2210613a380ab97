"""Games may use the same types and the same class names."""

import json
from dataclasses import replace

import pytest
from jsonschema_rs import is_valid
from openapi_spec_validator import OpenAPIV31SpecValidator

from chalicelib.api.openapi.components import components
from chalicelib.api.openapi.schemas import ref
from chalicelib.sdk import Shown
from chalicelib.wiring import GAMES
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.openapi.contract import spec
from tests.openapi.namesakes import CODENAMES, WITH_NAMESAKES
from tests.openapi.test_generated_clients import run
from tests.support.group import Group
from tests.support.processes import need_node_tool
from tools.openapi.document import document

CLIENT = """
import type { components } from "./naisho.js";
type Schemas = components["schemas"];

export const sits: Schemas["Action"][] = [{ type: "sit", team: "red" }, { type: "sit", side: "north" }];
// @ts-expect-error: neither game takes a clue without a word.
export const bare: Schemas["Action"] = { type: "clue" };
export const word = (event: Schemas["Event"]): string => (event.type === "clue_given" ? event.word : "");
export const loudness = (event: Schemas["CousinClueGivenEvent"]): number => event.loudness;
"""


@pytest.fixture(scope="module")
def described():
    return document(WITH_NAMESAKES)


@pytest.fixture
def schemas(described):
    return described["components"]["schemas"]


@pytest.mark.slow
def test_the_document_stays_valid(described):
    assert [error.message for error in OpenAPIV31SpecValidator(described).iter_errors()] == []


def test_a_new_game_renames_nothing_and_changes_only_the_schemas_that_list_the_games():
    before, after = components(GAMES).named, components(WITH_NAMESAKES).named
    changed = {name for name in before if after[name] != before[name]}
    assert {name for name in changed if "oneOf" not in before[name]} == {
        "AddComputerAction",
        "AnySitAction",
        "ConfigureAction",
        "ReadyOffer",
    }


def test_a_model_that_games_share_is_described_once(schemas):
    assert schemas["TwinLegalAction"] == schemas["CodenamesLegalAction"]
    assert schemas["Action"]["discriminator"]["mapping"]["guess"] == ref("GuessAction")["$ref"]


def test_a_games_own_model_of_a_taken_name_gets_the_games_title(schemas):
    offers = schemas["CousinLegalAction"]["discriminator"]["mapping"]
    assert offers["sit"] == ref("CousinSitOffer")["$ref"]
    assert ref("CousinBoardCard") in schemas["CousinCodenamesReview"]["properties"]["best"]["anyOf"]


def test_each_namesake_has_an_example_of_its_own_shape(schemas):
    assert "loudness" in schemas["CousinClueGivenEvent"]["examples"][0]
    assert (
        schemas["ClueGivenEvent"]["examples"][0].keys()
        == spec()["components"]["schemas"]["ClueGivenEvent"]["properties"].keys()
    )


@pytest.mark.parametrize(
    ("fields", "valid"), [({}, True), ({"team": "red"}, True), ({"side": "north"}, True), ({"side": "up"}, False)]
)
def test_an_action_is_valid_if_some_game_takes_it(described, fields, valid):
    assert is_valid(ref("Action") | {"components": described["components"]}, {"type": "sit", **fields}) == valid


@pytest.mark.parametrize(("game", "status"), [("cousin", 200), ("codenames", 422)])
def test_an_action_is_read_by_the_game_of_its_match(game, status):
    group = Group.gather(HandlerApi(wire(games=WITH_NAMESAKES)), game, 2)
    assert group.send("p1", "sit", side="north").status == status


@pytest.mark.slow
def test_a_generated_client_knows_both_shapes(described, tmp_path):
    (tmp_path / "openapi.json").write_text(json.dumps(described))
    (tmp_path / "client.ts").write_text(CLIENT)
    run(need_node_tool("openapi-typescript"), "openapi.json", "-o", "naisho.ts", cwd=tmp_path)
    run(need_node_tool("tsc"), "--strict", "--noEmit", "client.ts", cwd=tmp_path)


def test_a_model_with_the_name_of_one_of_the_engines_is_refused_rather_than_confused():
    class Ticket(Shown):
        seat: int

    def secret(state, player) -> Ticket: ...

    with pytest.raises(ValueError, match="two different models are called Ticket"):
        components({CODENAMES.id: replace(CODENAMES, secret=secret)})
