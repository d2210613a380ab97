"""The routes that serve the web app and the invitation's QR code."""

import json
import re
from io import BytesIO
from pathlib import Path

import pytest
import segno

from chalicelib.api.bundles import linked
from chalicelib.api.site import MEDIA_TYPES, WEB
from naisho.testing.client import HandlerApi
from naisho.testing.parts import wire
from tests.support.group import Group


def listing(api):
    return json.loads(re.search(r'type="application/json">(.*?)</script>', api.get("/").body.decode())[1])


def policy(api):
    directives = api.get("/").headers["Content-Security-Policy"].split("; ")
    return {name: sources for name, *sources in map(str.split, directives)}


def test_every_source_is_served_in_one_of_four_files_to_be_cached_for_ever(api):
    served = ""
    for name in ("front.js", "rest.js", "style.css", "icon.svg"):
        answer = api.get(f"/{listing(api)['root']}{name}")
        assert answer.headers["Content-Type"] == MEDIA_TYPES[Path(name).suffix]
        assert "immutable" in answer.headers["Cache-Control"]
        served += answer.body.decode()
    assert all(served.count(f'"{path.relative_to(WEB).as_posix()}"(need)') == 1 for path in WEB.rglob("*.js"))
    assert all(path.read_text("utf-8") in served for path in WEB.rglob("*.css"))


def test_a_module_becomes_a_function_of_what_it_imports():
    source = 'import {\n  a as b,\n} from "../a.js";\nexport const c = () => import(`./${b}.js`);\nexport default {};\n'
    assert linked({"table/c.js": source, "a.js": "export const a = 1;"})["table/c.js"].splitlines() == [
        '"table/c.js"(need) {',
        *("const {", "  a: b,", '} = need("a.js");'),
        "const c = () => needLater(`table/${b}.js`);",
        "const _default = {};",
        "return { c, default: _default };",
        "},",
    ]


@pytest.mark.parametrize(
    "source",
    [
        "export let x = 1;",
        "export { x };",
        "export const a = 1, b = 2",
        "export const a = 1,\n  b = 2;",
        "export const a = () => {\n    return `(${f(`;`)}'`;\n  },\n  b = 2;",
        'export const a = /[(/"]/, b = ";";',
        "export const a = 4 / 2, b = 6 / 3;",
        "export const { a, b } = c;",
        "export const a$ = 1;",
        "export function* a() {}",
        "export default function a() {}",
        "  export const a = 1;",
        "await a();",
        "export const a = await b();",
        "const a = import.meta.url;",
        'const b = () => import("./b.js");',
        "const b = () => import(`../b.js`);",
        'import * as b from "./b.js";',
        'import { c } from "./b.js";',
        'import { b } from "./nowhere.js";',
        'import { a } from "./a.js";\nexport const a = 1;',
    ],
)
def test_a_module_that_a_function_cannot_imitate_is_named(source):
    with pytest.raises(ValueError, match=r"a\.js"):
        linked({"a.js": source, "b.js": "export const b = 1;"})


@pytest.mark.parametrize(
    "value", ["(b, c = 2) => [b, c]", '"1, 2"', "`${b(`,`)}, c`", "/,/", "/* b, c */ 1", "async () => await b()"]
)
def test_one_constant_is_exported_whatever_its_value_holds(value):
    assert "return { a };" in linked({"a.js": f"export const a = {value};\nlet b, c;\n"})["a.js"]


def test_the_page_lists_the_games_that_have_a_drawing_of_their_own(api):
    drawn = sorted(path.parent.name for path in WEB.glob("games/*/index.js"))
    assert listing(api)["games"] == drawn == ["codenames", "duet", "timebomb"]


def test_the_page_names_the_socket_as_text():
    page = HandlerApi(wire(settings={"live_url": 'wss://socket.test/?a="><$b'})).get("/").body.decode()
    assert '<meta name="socket" content="wss://socket.test/?a=&quot;&gt;&lt;$b">' in page


@pytest.mark.parametrize("path", ["types.d.ts", "index.html", "nothing.js", "games", "../wiring.py", "..%2Fwiring.py"])
def test_nothing_else_is_served(api, path):
    api.get(f"/{listing(api)['root']}{path}").refused("not_found")


def test_a_file_of_another_deployment_is_not_answered_with_this_ones(api):
    api.get("/web/0123456789ab/front.js").refused("not_found")


def test_the_page_is_revalidated_and_its_tag_follows_its_policy(api):
    page = api.get("/")
    held = {"If-None-Match": page.headers["ETag"]}
    assert page.headers["Cache-Control"] == "no-cache"
    assert api.get("/", headers=held).status == 304
    assert HandlerApi(wire(settings={"live_url": "wss://socket.test/live"})).get("/", headers=held).status == 200


def test_the_policy_allows_only_this_origin_and_the_socket():
    allowed = policy(HandlerApi(wire(settings={"live_url": "wss://socket.test/live"})))
    assert allowed["default-src"] == allowed["frame-ancestors"] == ["'none'"]
    assert allowed.pop("connect-src") == ["'self'", "wss://socket.test"]
    sources = {source for sources in allowed.values() for source in sources if not source.startswith("'sha256-")}
    assert sources == {"'none'", "'self'", "'script'"}


def test_without_a_socket_the_page_may_connect_only_home(api):
    assert policy(api)["connect-src"] == ["'self'"]


@pytest.mark.parametrize(("public_url", "base"), [(None, "https://naisho.test"), ("https://x.test/api",) * 2])
def test_the_qr_code_holds_the_invitation_however_the_id_was_typed(public_url, base):
    api = HandlerApi(wire(settings={"public_url": public_url}))
    group, expected = Group.gather(api, "timebomb", 1), BytesIO()
    segno.make_qr(f"{base}/#match={group.id}", error="m").save(expected, kind="svg", omitsize=True, light="#fff")
    answer = api.get(f"/v1/matches/{group.id.lower()}/invitation.svg")
    assert (answer.headers["Content-Type"], answer.body) == ("image/svg+xml", expected.getvalue())


@pytest.mark.parametrize("match_id", ["000000000000", "any-text-at-all"])
def test_only_a_match_has_a_qr_code(api, match_id):
    api.get(f"/v1/matches/{match_id}/invitation.svg").refused("match_not_found")


@pytest.mark.parametrize("host", ["[", "a]", "[a]", "[1.2.3.4]", "[::1", "a:b", "a:1:2", "a b", "a;b", "é", ""])
def test_a_host_header_that_names_no_host_is_replaced(host):
    page = HandlerApi(wire(own_socket=True)).get("/", headers={"Host": host})
    assert (page.status, "wss://localhost;" in page.headers["Content-Security-Policy"]) == (200, True)


@pytest.mark.parametrize("host", ["[::1]:8000", "192.168.1.20:8000", "my_pc.local"])
def test_any_other_host_header_is_kept(host):
    live = HandlerApi(wire(own_socket=True)).get("/v1/live", headers={"Host": host}).ok()
    assert live["url"] == f"wss://{host}/v1/live"
