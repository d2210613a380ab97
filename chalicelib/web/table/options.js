// A match's options: everybody sees them, and the host changes them.

import { listing } from "../folders.js";
import { field, select, switchField } from "../widgets.js";
import { turnLengths } from "./clock.js";
import { youHost } from "./roster.js";
import { choicesOf, typed } from "./schemas.js";
import { wordList } from "./word-list.js";

/** @import { Controls, Schema, View } from "../types.js" */

/**
 * Draws the options that can be changed now, as the server describes them, with the clock last.
 * @param {View} view @param {Controls} controls
 */
export function optionFields(view, controls) {
  return Object.entries(listing(view.game).options_schema.properties)
    .filter(([, schema]) => view.status === "lobby" || schema["x-in-play"])
    .sort(([, one], [, other]) => Number("x-clock" in one) - Number("x-clock" in other))
    .map(([name, schema]) => optionField(name, schema, view, controls));
}

/** @param {string} name @param {Schema} schema @param {View} view @param {Controls} controls */
function optionField(name, schema, view, controls) {
  const { title: label = name, description: hint } = schema;
  const disabled = !youHost(view);
  const set = (/** @type {unknown} */ value) => controls.send({ type: "configure", options: { [name]: value } });
  if (schema.anyOf?.some(({ type }) => type === "array")) return wordList({ name, label, hint }, view, controls);
  // A change that has been sent is shown as chosen, or the control would flick back until the answer came.
  const value = Object.assign({}, view.options, ...controls.pending.map((action) => action.options))[name];
  if (schema.type !== "boolean") {
    const choices = schema["x-clock"] ? turnLengths(schema, value) : choicesOf(schema);
    const props = { name, disabled };
    return field(
      label,
      choices ? select(choices, value, set, props) : typed(schema, value, "onchange", set, { ...props, key: value }),
      hint,
    );
  }
  const onchange = (/** @type {HTMLInputElement} */ box) => set(box.checked);
  return switchField(label, hint, { name, checked: value, disabled, onchange });
}
