// The wires and roles: their names, and their marks, which tell them apart without colour.

import { h } from "../../dom.js";
import { t } from "../../language.js";
import { icon } from "../../widgets.js";

/** @import { Claim, Hand, Role, Wire } from "./types.js" */

const MARKS = {
  defuse: "m4.5 13 5 5 10-11.5",
  boom: "m12 2 2.3 5.5L20 5l-2.3 5.5L22 14l-5.5 1 .5 6-5-3.5L7 21l.5-6L2 14l4.3-3.5L4 5l5.7 2.5Z",
  silence: "M5 12h.2M12 12h.2M19 12h.2",
  police: "M12 3 4.5 6v6c0 4.5 3 7.5 7.5 9 4.5-1.5 7.5-4.5 7.5-9V6ZM12 8v5l3 1.5",
  bomber: "M10.5 8a6.8 6.8 0 1 0 .01 0ZM13 8.5l1.5-2 3 2.2-1.3 2ZM17 6l1.5-2M21.5 2.5h.01M22 6h.01",
  spy: "M2 12s4-6.5 10-6.5S22 12 22 12s-4 6.5-10 6.5S2 12 2 12Zm10-2.5a2.5 2.5 0 1 0 .01 0Z",
  nipper:
    "M12 13C7.5 11 7 5.5 10.3 1.5L12 8l1.7-6.5C17 5.5 16.5 11 12 13ZM11 11c-4.5 3-6 7-4.5 12C7 18 8 15 12 12c4 3 5 6 5.5 11 1.5-5 0-9-4.5-12Z",
};

/** @type {Wire[]} */
export const WIRES = ["defuse", "boom", "silence"];

/** @param {keyof MARKS} piece */
export const mark = (piece) => icon(MARKS[piece], `mark-${piece}`);

/** @param {Wire} wire */
export const wireName = (wire) => ({ defuse: t("Defuse", "解除"), boom: "BOOM", silence: t("Silence", "し～ん") })[wire];

/** @param {Role} role */
export const roleName = (role) =>
  ({ police: t("Time Police", "タイムポリス"), bomber: t("Bomber", "ボマー団"), spy: t("Spy", "スパイ") })[role];

/** @param {Role} role */
export const roleTag = (role) => h("span.tag", { class: role }, mark(role), roleName(role));

/** @param {Claim} claim */
export const claimText = ({ defuse, boom }) => t(`${defuse} defuse`, `解除${defuse}`) + (boom ? t(" + BOOM", "＋BOOM") : "");

/** @param {Hand} hand */
export const handText = ({ defuse, boom }) => claimText({ defuse, boom: boom > 0 });

/** The review counts an untrue claim as a lie unless it was corrected. @param {{ truthful: boolean, corrected?: boolean }} claim */
export const isLie = ({ truthful, corrected }) => !truthful && !corrected;
