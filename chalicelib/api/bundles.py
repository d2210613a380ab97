"""The web app's sources as a few files, since each request is a Lambda call. They are joined when first asked for."""

import posixpath
import re
from collections.abc import Mapping
from graphlib import TopologicalSorter
from pathlib import Path

STYLES_IN_ORDER = ("", "stage", "room", "table", "screen", "replay", "plain", "wordgames", "games")
"""The styles of each of these folders may override those of the folders before it."""

# Biome puts each statement of a module at the start of a line, and these patterns rely on that.
_IMPORT = re.compile(r'^import (\{[^}]*\}) from "(\..+)";', re.MULTILINE)
_EXPORT = re.compile(r"^export (?=(?:async function|function|const|class) (\w+)[ (])", re.MULTILINE)
_DEFAULT = re.compile(r"^export default (?!function|async function|class)", re.MULTILINE)
_CONSTANT = re.compile(r"^export const .*", re.MULTILINE)
_UNSUPPORTED = re.compile(r"\n(?: *(?:import|export)\b|(?:for |(?:const|let) [^=\n]*= )?await\b).*")
_OTHER_IMPORT = re.compile(r"import(?:\(|\.meta)(?!.*\*/).*")
"""It skips an `import()` inside a comment, which is a JSDoc type."""

_TOKEN = re.compile(
    r"""
    //.* | /\*[\s\S]*?\*/                                   # a comment
    | "(?:\\.|[^"\\])*" | '(?:\\.|[^'\\])*'                 # a string
    | (?<![\w)\]\s])\s*/(?![/*])(?:\\.|\[.*?\]|[^/\n])+/    # a regular expression
    | [][(){}`,;]
    """,
    re.VERBOSE,
)
_TEMPLATE_TOKEN = re.compile(r"\\.|`|\$\{")

_LOADER = """
const evaluated = {};
const need = (path) => (evaluated[path] ??= modules[path](need));
async function needLater(path) {
  if (!(path in modules)) Object.assign(modules, (await import("./rest.js")).modules);
  return need(path);
}
need("main.js");
"""


def bundles(web: Path) -> dict[str, str]:
    """`front.js` has the top level and the games' covers, which is all that home and an invitation need."""
    sources = {path.relative_to(web).as_posix(): path for path in sorted(web.rglob("*"))}
    scripts = linked({name: path.read_text("utf-8") for name, path in sources.items() if path.suffix == ".js"})
    front = {name for name in scripts if posixpath.dirname(name) in ("", "games")}
    styles = sorted((name for name in sources if name.endswith(".css")), key=_place_in_the_cascade)
    return {
        "front.js": _listed([scripts[name] for name in scripts if name in front]) + _LOADER,
        "rest.js": _listed([scripts[name] for name in scripts if name not in front]),
        "style.css": "".join(sources[name].read_text("utf-8") for name in styles),
        "icon.svg": sources["icon.svg"].read_text("utf-8"),
    }


def linked(sources: Mapping[str, str]) -> dict[str, str]:
    """Turns each ES module into a function that returns its exports, and refuses what a function cannot imitate."""
    exports = {name: _EXPORT.findall(source) for name, source in sources.items()}
    order: TopologicalSorter[str] = TopologicalSorter()
    for name, source in sources.items():
        for names, path in _IMPORT.findall(source):
            order.add(name, _beside(name, path))
            if missing := set(re.findall(r"[{,]\s*(\w+)", names)) - set(exports.get(_beside(name, path), ())):
                raise ValueError(f"{name}: {path} does not export {', '.join(sorted(missing))}")
    order.prepare()  # This raises on a circle of imports, and names it.
    return {name: _function(name, source, exports[name]) for name, source in sources.items()}


def _function(name: str, source: str, exports: list[str]) -> str:
    for constant in _CONSTANT.finditer(source):
        if _declares_several(source, constant.start()):
            raise ValueError(f"{name}: `{constant[0]}` cannot be bundled. Give each constant its own `export`")
    body = _IMPORT.sub(lambda it: f'const {it[1].replace(" as ", ": ")} = need("{_beside(name, it[2])}");', source)
    body, has_default = _DEFAULT.subn("const _default = ", _EXPORT.sub("", body))
    body = body.replace("import(`./", f"needLater(`{posixpath.join(posixpath.dirname(name), '')}")
    if other := _UNSUPPORTED.search(f"\n{body}") or _OTHER_IMPORT.search(body):
        raise ValueError(f"{name}: `{other[0].strip()}` cannot be bundled. docs/web-code.md says what a module may do")
    returned = ", ".join([*exports, "default: _default"] if has_default else exports)
    return f'"{name}"(need) {{\n{body}return {{ {returned} }};\n}},\n'


def _declares_several(source: str, position: int) -> bool:
    """Whether the statement that starts at this position has a comma outside all brackets and quotes."""
    opened: list[str] = []
    while token := (_TEMPLATE_TOKEN if opened[-1:] == ["`"] else _TOKEN).search(source, position):
        text, position = token[0], token.end()
        if text in (",", ";") and not opened:
            return text == ","
        if text in (")", "]", "}") or opened[-1:] == [text] == ["`"]:
            del opened[-1:]
        elif text in ("(", "[", "{", "${", "`"):
            opened.append(text)
    return False


def _listed(functions: list[str]) -> str:
    return f"export const modules = {{\n{''.join(functions)}}};\n"


def _beside(name: str, relative: str) -> str:
    return posixpath.normpath(posixpath.join(posixpath.dirname(name), relative))


def _place_in_the_cascade(name: str) -> int:
    return STYLES_IN_ORDER.index(posixpath.dirname(name).partition("/")[0])
