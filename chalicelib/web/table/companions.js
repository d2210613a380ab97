// Companions are further players on this device, such as children who have no phone. Each has a seat and a token of their own.

import { asProblem, matchPath, post, resend } from "../api.js";
import { EVENING_MS, keepCompanion, noteComing, visit, visits } from "../device.js";
import { h, redraw } from "../dom.js";
import { folded, san, t } from "../language.js";
import { isOver } from "../place.js";
import { button, field, tell } from "../widgets.js";

/** @import { Coming } from "../device.js" */
/** @import { Place } from "../place.js" */
/** @import { Ticket, View } from "../types.js" */

/** This device's match before this one, in the same room or along a rematch. @param {string} match */
function visitBefore(match) {
  const { room, previous } = visit(match);
  return visits().find(
    (each) => each.id !== match && each.tokens.length > 0 && (room ? each.room === room : each.id === previous),
  );
}

/** @param {View} view @param {string} name */
const isSeated = ({ players }, name) => players.some((player) => folded(player.name) === folded(name));

/** Seats the companions of the evening's last match in this one, and any whose join a reload cut short. @param {Place} place @param {View} view */
export function bringCompanions(place, view) {
  const { match_id, status } = view;
  if (isOver(view)) return;
  const before = visitBefore(match_id);
  if (!visit(match_id).coming && before?.companions && Date.now() - (before.seen?.at ?? 0) < EVENING_MS) {
    // A match in play has seats only for those whom a rematch has carried over.
    const seatable = before.companions.filter(({ name }) => status === "lobby" || isSeated(view, name));
    noteComing(match_id, seatable);
  }
  for (const coming of visit(match_id).coming ?? [])
    seat(place, match_id, coming).catch((error) => tell(asProblem(error).message));
}

/** @param {Place} place @param {string} match @param {Coming} coming */
async function seat(place, match, { name, token }) {
  const others = () => (visit(match).coming ?? []).filter((each) => each.name !== name);
  const { previous } = visit(match);
  const [path, body] =
    token && previous && !place.room ? [`${matchPath(previous)}/rematch`, null] : [`${place.path}/players`, { name }];
  noteComing(match, [...others(), { name, token }]);
  try {
    keepCompanion(/** @type {Ticket} */ (await (resend(path, token, name)[0] ?? post(path, body, token, name))));
  } finally {
    noteComing(match, others());
    redraw();
  }
}

/** The lobby's control for adding and removing companions. @param {Place} place @param {View} view */
export function companions(place, view) {
  const { match_id } = view;
  const { companions: seated = [], coming = [] } = visit(match_id);
  const isComing = (/** @type {string} */ name) => coming.some((each) => each.name === name);
  const known = (visitBefore(match_id)?.companions ?? []).filter(({ name }) => !isSeated(view, name) && !isComing(name));
  const onsubmit = async (/** @type {HTMLFormElement} */ form) => {
    const name = form.companion.value;
    if (isComing(name)) return;
    await seat(place, match_id, { name });
    if (form.companion.value === name) form.reset();
  };
  const leaving = seated.map(({ id, name, token }) =>
    button(".small", () => post(`${matchPath(match_id)}/actions`, { type: "leave" }, token, id), `${name} ✕`, {
      key: id,
      "aria-label": t(`Take ${name} off this device`, `${san(name)}をこの端末から外す`),
    }),
  );
  const returning = known.map(({ name }) => button(".small", () => seat(place, match_id, { name }), `＋ ${name}`, { key: name }));
  const input = h("input", { name: "companion", required: true, autocomplete: "off" });
  return (
    view.you &&
    h(
      "details.seating.companions",
      { key: "companions" },
      h(
        "summary",
        {},
        t("Add a player on this device", "この端末で遊ぶ人を追加"),
        seated.length > 0 && t(` (${seated.length})`, `（${seated.length}人）`),
      ),
      h(
        "p.soft",
        {},
        t("For somebody without a phone. You pass this one around.", "スマホがない人も、この端末を回して遊べます。"),
      ),
      h("form.inline", { onsubmit }, field(t("Their name", "その人の名前"), input), h("button", {}, t("Add", "追加"))),
      h("div.tags", {}, leaving, returning),
    )
  );
}
