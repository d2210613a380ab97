// How a match ended: on the page, and as text for a chat.

import { h } from "../dom.js";
import { list, say, t } from "../language.js";
import { button, dialog, tell } from "../widgets.js";
import { analystOf } from "./analysis.js";
import { namesIn, paragraph } from "./lines.js";

/** @import { Child, Game, View } from "../types.js" */
/** @import { Line } from "./lines.js" */

/** @type {string | null} */
let toCopyByHand = null;

/** An address of this page. @param {string | Record<string, string>} place */
export const linkTo = (place) => `${new URL("./", document.baseURI)}#${new URLSearchParams(place)}`;

/** The address of a replay that unfolds in a chat. @param {string} id @param {string} [query] */
export const replayLink = (id, query = "") => new URL(`replays/${encodeURIComponent(id)}${query}`, document.baseURI).href;

/** @param {string} text */
export async function copy(text) {
  try {
    await navigator.clipboard.writeText(text);
  } catch {
    if (!copyByCommand(text)) {
      toCopyByHand = text;
      return;
    }
  }
  tell(t("Copied.", "コピーしました。"));
}

/** Plain http has no `navigator.clipboard`, and some chat apps' own browsers refuse it. @param {string} text */
function copyByCommand(text) {
  let copied = false;
  document.oncopy = (event) => {
    event.clipboardData?.setData("text/plain", text);
    event.preventDefault();
    copied = true;
  };
  document.execCommand("copy");
  document.oncopy = null;
  return copied;
}

export function copyByHand() {
  if (toCopyByHand === null) return null;
  const title = t("Copy this text", "この文をコピーしてください");
  const dismiss = () => {
    toCopyByHand = null;
  };
  const onfocus = (/** @type {HTMLTextAreaElement} */ area) => area.select();
  const text = h("textarea", { readonly: true, rows: 5, "aria-label": title, value: toCopyByHand, onfocus });
  return dialog("copy", title, dismiss, text, button(".wide", dismiss, t("Close", "閉じる")));
}

/** @param {Game} game @param {View} view */
function verdict(game, view) {
  const { title, reason } = /** @type {NonNullable<View["verdict"]>} */ (view.verdict);
  return { title: say(title), reason: say(reason), winners: view.outcome?.winners.map(namesIn(game, view)) ?? [] };
}

/** @param {Game} game @param {View} view @param {Child[]} more */
export function result(game, view, ...more) {
  const { title, reason, winners } = verdict(game, view);
  return h(
    "section.panel.result",
    {},
    seal(view),
    h("div", {}, h("h2", { tabindex: -1 }, title), h("p.soft", {}, reason)),
    winners.length > 0 &&
      h(
        "ul.tags",
        { "aria-label": t("Winners", "勝者") },
        winners.map((name) => h("li.tag.gold", {}, name)),
      ),
    more,
  );
}

/** @param {View} view */
function seal({ you, outcome, verdict }) {
  if (!you || !outcome || verdict?.neutral?.includes(you)) return null;
  const won = outcome.winners.includes(you);
  return h(
    "p.seal",
    { class: !won && "lost" },
    h("span", { lang: "ja", "aria-hidden": true }, won ? "勝" : "負"),
    h("small", {}, won ? t("You won", "あなたの勝ち") : t("You lost", "あなたの負け")),
  );
}

/** The move that decided the match. @param {Line[]} lines */
export function lastMove(lines) {
  const end = lines.find(({ event }) => "outcome" in event);
  const moves = lines.filter((line) => line.version === end?.version && line !== end);
  return moves.length > 0 && h("p.last-move", {}, h("small", {}, t("The last move", "最後の一手")), paragraph(moves));
}

/** It arrives after the result, so it belongs below the buttons, which must not move under a finger. @param {View} view */
export function turningPoint({ match_id, outcome }) {
  const moment = outcome && analystOf(match_id).analysis?.turning_point;
  return moment && h("p.turning-point", {}, h("small", {}, t("Turning point", "勝負の分かれ目")), say(moment.text));
}

/** @param {Game} game @param {View} view the last one */
export function copyResultButton(game, view) {
  const text = () => {
    const { title, reason, winners } = verdict(game, view);
    return [
      t(`${game.title()}: ${title}`, `【${game.title()}】${title}`),
      reason,
      ...(winners.length ? [`🏆 ${list(winners)}`] : []),
      ...(view.table ? game.summary(view, namesIn(game, view)) : []),
      replayLink(view.match_id),
    ].join("\n");
  };
  return button("", () => copy(text()), t("Copy the result", "結果をコピー"));
}
