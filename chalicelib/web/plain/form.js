// The form for an action that needs input, made from the JSON Schema of each of its fields.

import { asProblem } from "../api.js";
import { h } from "../dom.js";
import { t } from "../language.js";
import { choicesOf, typed } from "../table/schemas.js";
import { field, select, tell } from "../widgets.js";

/** @import { Action, Api, Controls, Name, Scene, Schema } from "../types.js" */

/** @param {Api["Button"]} button @param {Scene} scene @param {boolean} isOffered */
export function form({ label, action, primary, labels = {} }, { controls, name }, isOffered) {
  const { needs, fields = {}, ...ready } = /** @type {Action & { needs: string[], fields?: Record<string, Schema> }} */ (action);
  const key = JSON.stringify(ready);
  const { draft, send } = /** @type {Controls} */ (controls);
  draft[key] ??= {};
  const values = /** @type {Record<string, unknown>} */ (draft[key]);
  const labelOf = (/** @type {string} */ need) => labels[need] ?? fields[need]?.title ?? need;

  /** @param {HTMLFormElement} element */
  async function onsubmit(element) {
    if (!isOffered) return;
    const filled = needs.map((need) => [need, values[need] ?? untouched(fields[need] ?? {})]);
    try {
      await send({ ...ready, ...Object.fromEntries(filled) });
      draft[key] = undefined;
      element.reset();
    } catch (error) {
      const [fault] = asProblem(error).errors;
      if (!fault) throw error;
      tell(labelOf(fault.field.split(".")[0]) + t(": ", "：") + fault.message);
    }
  }

  const inputs = needs.map((need) =>
    input(labelOf(need), fields[need] ?? {}, values[need], (value) => Object.assign(values, { [need]: value }), name),
  );
  return h(
    "form.stack.filling",
    { key, onsubmit },
    inputs,
    h("button", { class: primary && "primary", "aria-disabled": !isOffered }, label),
  );
}

/** What a field sends if the player has left it alone. @param {Schema} schema */
const untouched = ({ type = "" }) => ({ boolean: false, array: [], string: "" })[type] ?? null;

/** @param {string} label @param {Schema} schema @param {unknown} value @param {(value: unknown) => unknown} set @param {Name} name */
function input(label, schema, value, set, name) {
  if (schema.type === "boolean") return tickBox(label, Boolean(value), set);
  const several = schema.items && choicesOf(schema.items, name);
  if (several) {
    const chosen = Array.isArray(value) ? value : [];
    const boxes = several.map(([each, text]) =>
      tickBox(text, chosen.includes(each), (on) => set(on ? [...chosen, each] : chosen.filter((other) => other !== each))),
    );
    return h("fieldset", {}, h("legend.label", {}, label), h("div.tags", {}, boxes));
  }
  const choices = choicesOf(schema, name);
  if (!choices) return field(label, typed(schema, value, "oninput", set), schema.description);
  // Nothing is chosen at first, so that nobody sends a value that they have not looked at.
  const unchosen = /** @type {[unknown, string]} */ (["", t("Choose…", "選んでください")]);
  return field(
    label,
    select([unchosen, ...choices], value === undefined ? "" : value, set, { required: true }),
    schema.description,
  );
}

/** @param {string} label @param {boolean} checked @param {(checked: boolean) => unknown} set */
function tickBox(label, checked, set) {
  const onchange = (/** @type {HTMLInputElement} */ box) => set(box.checked);
  return h("label.choice", {}, h("input", { type: "checkbox", checked, onchange }), label);
}
