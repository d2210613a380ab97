// Pages are functions from state to tags. Redrawing changes only what differs, so focus, typing and animations survive.
// Data can only ever become a text node: nothing here parses markup.

/** @import { Child } from "./types.js" */

const SVG = "http://www.w3.org/2000/svg";
/** @type {WeakMap<Node, Tag>} */
const drawn = new WeakMap();
let paint = () => {};
let queued = false;

/** A tag is an instance of a class, so that no JSON from a replay file can pass for one. */
export class Tag {
  /** @param {string} selector @param {Record<string, unknown>} props @param {(Tag | string)[]} children */
  constructor(selector, props, children) {
    this.selector = selector;
    this.props = props;
    this.children = children;
  }
}

/**
 * Props are attributes, but for `key` (identity among siblings), `class` (added to the selector's), `vars` (custom
 * properties), `mount` (called with the new element), `value`, `checked` and `on…` handlers.
 * @param {string} selector such as `"li.seat.yours"`
 * @param {Record<string, unknown>} [props]
 * @param {Child[]} children
 * @returns {Tag}
 */
export function h(selector, props = {}, ...children) {
  return new Tag(selector, props, flatten(children));
}

/** @param {Element} root @param {() => Child} draw */
export function keepDrawn(root, draw) {
  paint = () => patch(root, flatten(draw()));
  redraw();
}

/** Event handlers need not call this: a redraw follows each, and again when its promise settles. */
export function redraw() {
  if (queued) return;
  queued = true;
  queueMicrotask(() => {
    queued = false;
    paint();
  });
}

/** @param {Child} child @returns {(Tag | string)[]} */
function flatten(child) {
  if (Array.isArray(child)) return child.flatMap(flatten);
  if (child instanceof Tag) return [child];
  return child || child === 0 ? [String(child)] : [];
}

/** @param {Element} parent @param {(Tag | string)[]} children */
function patch(parent, children) {
  const spare = [...parent.childNodes];
  const nodes = children.map((child) => {
    const found = spare.findIndex((node) => fits(node, child));
    return found < 0 ? create(parent, child) : spare.splice(found, 1)[0];
  });
  for (const node of spare) node.remove();
  nodes.forEach((node, place) => {
    const child = children[place];
    if (parent.childNodes[place] !== node) parent.insertBefore(node, parent.childNodes[place] ?? null);
    if (typeof child !== "string") update(/** @type {HTMLElement} */ (node), child);
    else if (node.nodeValue !== child) node.nodeValue = child;
  });
}

/** @param {Node} node @param {Tag | string} child */
function fits(node, child) {
  if (typeof child === "string") return node instanceof Text;
  const old = drawn.get(node);
  return old?.selector === child.selector && old.props.key === child.props.key;
}

/** @param {Element} parent @param {Tag | string} child */
function create(parent, child) {
  if (typeof child === "string") return new Text();
  const [name] = child.selector.split(".");
  return name === "svg" || parent.namespaceURI === SVG ? document.createElementNS(SVG, name) : document.createElement(name);
}

/** @param {HTMLElement} element @param {Tag} tag */
function update(element, tag) {
  const old = drawn.get(element)?.props;
  const { key: _, class: classes, vars, mount, value, checked, ...rest } = tag.props;
  drawn.set(element, tag);
  setAttribute(element, "class", [...tag.selector.split(".").slice(1), classes].flat().filter(Boolean).join(" ") || null);
  for (const name of Object.keys({ ...old, ...rest })) {
    if (name.startsWith("on")) element.addEventListener(name.slice(2), handle);
    else if (!/^(key|class|vars|mount|value|checked)$/.test(name) && old?.[name] !== rest[name]) {
      setAttribute(element, name, rest[name]);
    }
  }
  for (const [name, amount] of Object.entries(vars ?? {})) element.style.setProperty(`--${name}`, amount);
  patch(element, tag.children);
  // The value is set last, as a select needs its options first. Setting an equal value would interrupt an IME.
  const input = /** @type {HTMLInputElement} */ (element);
  if (value !== undefined && input.value !== String(value)) input.value = String(value);
  if (checked !== undefined) input.checked = Boolean(checked);
  if (!old && typeof mount === "function") mount(element);
}

/** @param {Element} element @param {string} name @param {unknown} value */
function setAttribute(element, name, value) {
  const aria = name.startsWith("aria-");
  if (value === null || value === undefined || (value === false && !aria)) element.removeAttribute(name);
  else element.setAttribute(name, value === true && !aria ? "" : String(value));
}

/** @param {Event} event */
function handle(event) {
  if (event.type === "submit") event.preventDefault();
  const handler = drawn.get(/** @type {Node} */ (event.currentTarget))?.props[`on${event.type}`];
  if (typeof handler === "function") Promise.resolve(handler(event.currentTarget, event)).finally(redraw);
  redraw();
}
