import re
from dataclasses import replace

from jsonschema_rs import Draft202012Validator
from openapi_spec_validator import OpenAPIV31SpecValidator

from chalicelib.api.app import ROUTES
from chalicelib.api.problems import KINDS
from chalicelib.matches.decide import MATCH_ACTIONS, MATCH_EVENTS
from chalicelib.sdk import Phrase
from chalicelib.sdk.events import public_events
from chalicelib.sdk.models import by_type
from chalicelib.wiring import GAMES
from tests.openapi.contract import check_answer, faults, is_union, operations, resolved, spec
from tests.support.processes import ROOT
from tools.openapi.document import as_text, document


def schemas():
    return spec()["components"]["schemas"]


def members(union):
    return {tag: resolved({"$ref": target}) for tag, target in schemas()[union]["discriminator"]["mapping"].items()}


def nodes(node):
    """Every mapping in a part of the document, but for those in examples."""
    if isinstance(node, dict):
        yield node
        node = [inner for key, inner in node.items() if key != "examples"]
    for inner in node if isinstance(node, list) else ():
        yield from nodes(inner)


def reachable(root, seen=None):
    seen = set() if seen is None else seen
    for node in nodes(root):
        if "$ref" in node and node["$ref"] not in seen:
            seen.add(node["$ref"])
            reachable(resolved(node), seen)
    return {name: schemas()[name] for target in seen if "/schemas/" in target for name in [target.split("/")[-1]]}


def test_the_checked_in_file_is_current_and_is_what_the_server_serves(server):
    served = server.get("/openapi.yaml")
    assert served.headers["Content-Type"].startswith("application/yaml")
    check_answer(operations()["GET", "/openapi.yaml"], served)
    described = document(GAMES)
    is_current = served.body == (ROOT / "openapi.yaml").read_bytes() == as_text(described).encode()
    assert is_current, "openapi.yaml has drifted: run `make openapi`"
    assert spec() == described


def test_the_document_is_valid_openapi():
    assert [error.message for error in OpenAPIV31SpecValidator(spec()).iter_errors()] == []


def test_every_route_of_the_api_is_described():
    api = {(method, path) for path in ROUTES if path.startswith("/v1/") for method in ROUTES[path]}
    assert api <= set(operations())
    assert all(operation["summary"].endswith(".") for operation in operations().values())


def test_every_action_event_and_error_is_named_and_has_an_example():
    expected = {
        "Action": {
            name for union in (MATCH_ACTIONS, *(game.actions for game in GAMES.values())) for name in by_type(union)
        },
        "Event": {
            *(
                name
                for stored in (MATCH_EVENTS, *(game.events for game in GAMES.values()))
                for name in public_events(stored)
            ),
            *(f"{game}_finished" for game in GAMES),
        },
        "Problem": set(KINDS),
        **{union: set(GAMES) for union in ("NewMatch", "View", "Replay")},
    }
    for union, tags in expected.items():
        assert {tag for tag, schema in members(union).items() if schema.get("examples")} == tags


def test_every_example_fits_its_schema():
    named = [
        ({"$ref": f"#/components/schemas/{name}"}, example)
        for name, schema in schemas().items()
        for example in schema.get("examples", ())
    ]
    in_routes = [
        (media["schema"], resolved(example)["value"])
        for media in nodes([spec()["paths"], spec()["components"]["responses"]])
        for example in media.get("examples", {}).values()
    ]
    assert named and in_routes
    assert [(schema, found) for schema, value in named + in_routes if (found := faults(schema, value))] == []


def test_every_json_route_has_examples():
    media = [node["application/json"] for node in nodes(spec()["paths"]) if "application/json" in node]
    assert [each["schema"] for each in media if not each.get("examples")] == []


def test_requests_are_closed_and_answers_are_open():
    requests = reachable([operation.get("requestBody") for operation in operations().values()])
    answers = reachable([operation["responses"] for operation in operations().values()])
    assert {"CutAction", "NotedWord"} <= set(requests) and {"CutOffer", "BoardCard"} <= set(answers)
    ready = reachable({"$ref": "#/components/schemas/ReadyOffer"})
    closed = [schema for name, schema in requests.items() if name not in ready and not is_union(schema)]
    assert {schema.get("additionalProperties") for schema in closed} == {False}
    body = operations()["POST", "/v1/matches/{match_id}/actions"]["requestBody"]["content"]["application/json"][
        "schema"
    ]
    is_valid = Draft202012Validator(body | {"components": spec()["components"]}).is_valid
    assert [is_valid({"type": "pass", "step": 1} | more) for more in ({}, {"stpe": 1})] == [True, False]
    assert {schema.get("additionalProperties") for schema in answers.values()} == {None}


def test_every_member_of_a_union_requires_its_tag():
    for union in (node["discriminator"] for node in nodes(spec()) if "discriminator" in node):
        for tag, target in union["mapping"].items():
            member = resolved({"$ref": target})
            assert member["properties"][union["propertyName"]]["const"] == tag
            assert union["propertyName"] in member["required"]


def test_no_part_is_left_without_a_shape():
    shapeless = {
        name
        for name, schema in schemas().items()
        # A prompt's `fields` are JSON Schemas.
        for node in nodes(schema | {"properties": {**schema.get("properties", {}), "fields": {}}})
        if node.get("additionalProperties") is True or node.get("properties") == {}
    }
    # They hold a JSON Schema, parts of any old file, and an offer of any game.
    assert shapeless == {"GameSummary", "FileFrame", "Tile", "Button"}
    assert not {"Shown", "PublicEvent", "Outcome"} & set(schemas())


def test_a_field_is_described_by_its_docstring_or_its_parents():
    assert (
        schemas()["TimeBombTable"]["properties"]["cuts_left"]["description"] == "The cuts that are left in this round."
    )
    assert "stale_step" in schemas()["CutAction"]["properties"]["step"]["description"]
    assert schemas()["CodenamesView"]["properties"]["secret"]["description"] == "What the rules show you alone."


def test_the_document_holds_no_credential_and_no_reference_inside_an_example():
    text = (ROOT / "openapi.yaml").read_text()
    assert "token: <token>" in text
    assert not re.search(r"eyJ|[0-9a-f]{8}-[0-9a-f]{4}-|[0-9a-f]{32}|\$defs", text)


def test_a_game_is_described_under_any_name():
    renamed = replace(GAMES["timebomb"], id="fuse", title=Phrase("Short Fuse", "導火線"))
    described = document({"fuse": renamed})["components"]["schemas"]
    assert described["ShortFuseView"]["examples"][0]["game"] == "fuse"
    assert not [name for name in described if "Codenames" in name]


def test_only_what_an_answer_may_leave_out_is_optional():
    assert "errors" in schemas()["InvalidRequestProblem"]["required"]
    assert "rule" in schemas()["InvalidClueProblem"]["required"]
    assert "commits" not in schemas()["TimeBombView"]["required"]
