// The end of a match, and the way to the next.

import { asProblem } from "../api.js";
import { noteBarred, visit } from "../device.js";
import { h } from "../dom.js";
import { marked, t } from "../language.js";
import { goTo } from "../place.js";
import { nextIsOpen, sequel } from "../room/news.js";
import { isRequestingSeat, playOn, seatForm } from "../seat-request.js";
import { copyResultButton, lastMove, result, turningPoint } from "../stage/result.js";
import { button, ownName } from "../widgets.js";
import { wins } from "./roster.js";
import { ownRequest } from "./waiting.js";

/** @import { Place } from "../place.js" */
/** @import { View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** @param {Place} place @param {Sitting} sitting */
export function ending(place, sitting) {
  const { game } = sitting.stage;
  const { view } = sitting.stage.scene(null);
  return result(
    game,
    view,
    lastMove(sitting.lines),
    place.room ? inRoom(place, sitting) : byRematch(sitting),
    h(
      "div.row",
      {},
      h("a.button", { href: `replays/${view.match_id}` }, t("See the replay", "リプレイを見る")),
      copyResultButton(game, view),
    ),
    turningPoint(view),
    !place.room && tally(view),
  );
}

/** @param {boolean} open @param {() => unknown} go */
const nextButton = (open, go) => [
  button(
    ".primary.wide.armed",
    !isRequestingSeat() && go,
    open ? t("Join the next match", "次の試合に参加する") : t("Next match", "次の試合へ"),
    { class: open && "beckons" },
  ),
  !open && h("small", {}, t("Whoever taps first is the next host.", "最初に押した人が、次のホストになります。")),
];

/**
 * Each player joins the next match by their own tap, so that nobody who has gone home is dealt in.
 * @param {Place} place @param {Sitting} sitting
 */
function inRoom(place, { latest: view, token }) {
  const next = sequel(place, view.match_id);
  const status = next && h("p", { role: "status" }, next.text);
  if (next?.started) return [status, button(".primary.wide.armed", () => goTo(place.address), t("Go to the room", "部屋へ行く"))];
  if (!token) return [status || h("p", {}, t("Play in the next match?", "次の試合に参加しませんか？")), seatForm(place, view)];
  const name = (view.players.find(({ id }) => id === view.you) ?? ownRequest(view))?.name ?? ownName();
  return [status, nextButton(view.rematch, () => playOn(place, name))];
}

/** A rematch is offered outside a room, or where this device has only the match's link. @param {Sitting} sitting */
function byRematch(sitting) {
  const { latest: view, token } = sitting;
  const { barred } = visit(view.match_id);
  if (barred) return h("p", { role: "status" }, barred);
  if (!token) {
    return h(
      "p.soft",
      {},
      t(
        "This link is for this match alone. To play the next, ask a player for the room’s link or code. ",
        "このリンクはこの試合専用です。次の試合に入るには、参加者に部屋のリンクかコードを聞いてください。",
      ),
      h("a", { href: "#" }, t("Enter a code", "コードを入力する")),
    );
  }
  const go = () =>
    sitting.rematch().catch((error) => {
      if (asProblem(error).code !== "token_revoked") throw error;
      noteBarred(view.match_id, error.message);
    });
  return [
    view.rematch && h("p", { role: "status" }, nextIsOpen()),
    // Somebody whose request is still open goes along, once a player has opened the rematch.
    (view.you || view.rematch) && nextButton(view.rematch, go),
  ];
}

/** Shows each player's wins over the series of rematches. @param {View} view */
function tally({ players }) {
  const ranked = [...players].sort((one, other) => other.wins - one.wins);
  if (!ranked[0]?.wins) return null;
  const entries = ranked.map((player) => h("li", {}, h("span", {}, marked(player)), " ", h("b", {}, wins(player))));
  return h("ol.tally", { "aria-label": t("Wins so far", "成績") }, entries);
}
