// The turn clock: its option, its countdown, pausing it, and calling time.

import { now } from "../api.js";
import { h } from "../dom.js";
import { language, t } from "../language.js";
import { button, icon, spoken } from "../widgets.js";
import { mainBranch } from "./schemas.js";

/** @import { Schema } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

const LENGTHS = [10, 20, 30, 60, 90, 120, 180, 300, 600, 3600, 86_400, 604_800];
const UNITS = Object.entries({ day: 86_400, hour: 3600, minute: 60, second: 1 });
const URGENT_SECONDS = 10;
const PAUSE = "M8 5v14M16 5v14";
const RESUME = "M7 5v14l12-7Z";

/** @param {string} time */
export const secondsUntil = (time) => Math.max(0, Math.ceil((Date.parse(time) - now()) / 1000));

/** @param {string | null | undefined} time */
export const isDue = (time) => (time ? secondsUntil(time) === 0 : false);

/** Words a length of time in the largest unit that divides it. @param {number} seconds */
function duration(seconds) {
  const [unit, size] = UNITS.find(([, size]) => seconds % size === 0) ?? ["second", 1];
  return new Intl.NumberFormat(language(), { style: "unit", unit, unitDisplay: "long" }).format(seconds / size);
}

/** The choices for the option that sets the clock. @param {Schema} schema @param {unknown} chosen @returns {[unknown, string][]} */
export function turnLengths(schema, chosen) {
  const { minimum = LENGTHS[0], maximum = Math.max(...LENGTHS) } = mainBranch(schema);
  const usual = [minimum, ...LENGTHS, maximum].filter((seconds) => minimum <= seconds && seconds <= maximum);
  // The API takes any length, so the current one may be missing from the usual choices.
  const lengths = [...new Set(chosen ? [...usual, Number(chosen)] : usual)].sort((one, other) => one - other);
  return [...(schema.anyOf ? [null] : []), ...lengths].map((seconds) => [
    seconds,
    seconds ? duration(seconds) : t("No limit", "なし"),
  ]);
}

/** @param {number} left in seconds */
const face = (left) =>
  left > 3600 ? duration(Math.round(left / 3600) * 3600) : `${Math.floor(left / 60)}:${String(left % 60).padStart(2, "0")}`;

/** Counts down to a time. @param {string} time */
export function toGo(time) {
  const left = secondsUntil(time);
  return left > 60 ? t(`${face(left)} to go`, `あと${face(left)}`) : t(`${left} s to go`, `あと${left}秒`);
}

/** Says what calling time would do, once a player can. @param {Sitting} sitting */
export const forfeit = ({ latest: { deadline, you }, stage }) => (you && isDue(deadline) ? stage.game.forfeit(stage.view) : null);

/** @param {Sitting} sitting */
export function clock(sitting) {
  const { deadline, paused, you, step, legal_actions } = sitting.latest;
  if ((!deadline && paused === null) || sitting.stage.playing) return null;
  const left = deadline ? secondsUntil(deadline) : (paused ?? 0);
  if (left === 0 && deadline && you)
    return button(".primary.small.armed", () => sitting.send({ type: "call_time", step }), t("Call time", "時間切れ"));
  const toggle = legal_actions.find(({ type }) => type === "pause" || type === "resume");
  const label = deadline ? t("Pause the clock", "制限時間を一時停止") : t("Resume the clock", "制限時間を再開");
  return h(
    "span.timepiece",
    {},
    h(
      "p.clock",
      { role: "timer", class: deadline && left <= URGENT_SECONDS && "urgent" },
      spoken(t("Time left ", "残り時間 ")),
      face(left),
      !deadline && h("small", {}, t("paused", "一時停止中")),
    ),
    toggle &&
      button(".small", () => sitting.send({ type: toggle.type }), icon(deadline ? PAUSE : RESUME), { "aria-label": label }),
  );
}
