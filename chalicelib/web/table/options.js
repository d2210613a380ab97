// A match's options: everybody sees them, and the host changes them.

import { h } from "../dom.js";
import { listing } from "../folders.js";
import { field, select } from "../widgets.js";
import { turnLengths } from "./clock.js";
import { youHost } from "./roster.js";
import { wordList } from "./word-list.js";

/** @import { Controls, Option, OptionSchema, View } from "../types.js" */

/**
 * Draws the options that can be changed now, as the server describes them, with the clock last.
 * @param {View} view @param {Controls} controls
 */
export function optionFields(view, controls) {
  const { turn_seconds, ...others } = listing(view.game).options_schema.properties;
  return Object.entries({ ...others, turn_seconds })
    .filter(([, schema]) => view.status === "lobby" || schema["x-in-play"])
    .map(([name, schema]) => {
      const input = name === "turn_seconds" ? turnLengths(view) : inputFor(schema);
      return optionField({ name, label: schema.title, hint: schema.description, input }, view, controls);
    });
}

/** @param {OptionSchema} schema @returns {Option["input"]} */
function inputFor({ type, anyOf, minimum = 0, maximum = 0, "x-labels": labels }) {
  if (labels) return Object.entries(labels);
  if (type === "boolean") return "switch";
  if (anyOf?.some((branch) => branch.type === "array")) return "words";
  return Array.from({ length: maximum - minimum + 1 }, (_, place) => [minimum + place, String(minimum + place)]);
}

/** @param {Option} option @param {View} view @param {Controls} controls */
function optionField(option, view, controls) {
  const { name, label, hint, input } = option;
  const disabled = !youHost(view);
  const set = (/** @type {unknown} */ value) => controls.send({ type: "configure", options: { [name]: value } });
  if (input === "words") return wordList(option, view, controls);
  // A change that has been sent is shown as chosen, or the control would flick back until the answer came.
  const value = Object.assign({}, view.options, ...controls.pending.map((action) => action.options))[name];
  if (input !== "switch") return field(label, select(input, value, set, { name, disabled }), hint);
  const onchange = (/** @type {HTMLInputElement} */ box) => set(box.checked);
  return h(
    "label.switch",
    {},
    h("input", { type: "checkbox", name, checked: value, disabled, onchange }),
    h("span", {}, label, h("small", {}, hint)),
  );
}
