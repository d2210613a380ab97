// Inputs for values that the server describes by a JSON Schema: a game's options, and the fields of an action.

import { h } from "../dom.js";
import { t } from "../language.js";

/** @import { Schema } from "../types.js" */

/** A longer range of whole numbers is typed, not chosen from a list. */
const MAX_LIST = 30;

/** The schema of the values other than `null`. @param {Schema} schema */
export const mainBranch = (schema) => schema.anyOf?.find(({ type }) => type !== "null") ?? schema;

/**
 * Lists every value with its label, or returns `null` if there are too many.
 * @param {Schema} schema @param {(value: string) => string} [word] words a value that has no label
 * @returns {[unknown, string][] | null}
 */
export function choicesOf(schema, word = String) {
  const labels = schema["x-labels"] ?? {};
  const label = (/** @type {unknown} */ value) =>
    labels[String(value)] ?? (value === null ? t("None", "なし") : word(String(value)));
  const place = (/** @type {unknown} */ value) => Object.keys(labels).indexOf(String(value));
  const values = valuesOf(schema)?.toSorted((one, other) => place(one) - place(other));
  return values?.map((value) => [value, label(value)]) ?? null;
}

/** @param {Schema} schema @returns {unknown[] | null} */
function valuesOf(schema) {
  const { type, anyOf, minimum = -Infinity, maximum = Infinity } = schema;
  if (schema.enum) return schema.enum;
  if ("const" in schema) return [schema.const];
  if (type === "null") return [null];
  if (type === "boolean") return [false, true];
  if (type === "integer" && maximum - minimum <= MAX_LIST) {
    return Array.from({ length: maximum - minimum + 1 }, (_, place) => minimum + place);
  }
  const branches = anyOf?.map(valuesOf);
  return branches?.every(Boolean) ? branches.flat() : null;
}

/**
 * An input for a number or a text.
 * @param {Schema} schema @param {unknown} value
 * @param {"oninput" | "onchange"} when @param {(value: unknown) => unknown} set @param {Record<string, unknown>} [props]
 */
export function typed(schema, value, when, set, props) {
  const { type, minimum, maximum, minLength } = mainBranch(schema);
  const isNumber = type === "integer" || type === "number";
  const read = (/** @type {HTMLInputElement} */ input) => (isNumber ? (input.value ? input.valueAsNumber : null) : input.value);
  const shape = isNumber
    ? { type: "number", min: minimum, max: maximum, step: type === "number" && "any", required: !schema.anyOf }
    : { autocomplete: "off", required: Boolean(minLength) };
  // The value is set only once, because a redraw would otherwise undo what is half typed.
  const mount = (/** @type {HTMLInputElement} */ input) => Object.assign(input, { value: value ?? "" });
  return h("input", { ...shape, mount, [when]: (/** @type {HTMLInputElement} */ input) => set(read(input)), ...props });
}
