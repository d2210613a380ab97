// Being the host, and becoming it when the host has gone quiet.

import { now } from "../api.js";
import { h } from "../dom.js";
import { san, t } from "../language.js";
import { button, confirmed, switchField } from "../widgets.js";
import { secondsUntil, toGo } from "./clock.js";

/** @import { Controls, View } from "../types.js" */

/** After this long the server ignores a bid, though the view still shows it. */
const BID_LASTS_MS = 300_000;

/** @param {View} view */
export const hostName = ({ players }) => players.find(({ host }) => host)?.name ?? "";

/** @param {View} view */
export const openBid = ({ host_bid }) => (host_bid && now() < Date.parse(host_bid.after) + BID_LASTS_MS ? host_bid : null);

/** @param {Controls} controls */
export function abortButton({ offer, send }) {
  const question = t("Abort this match for everybody?", "この試合を中止しますか？");
  const abort = confirmed(question, t("Abort it", "中止する"), () => send({ type: "abort" }));
  return offer("abort") && button(".danger", abort, t("Abort the match", "試合を中止"));
}

/** @param {View} view @param {Controls} controls */
export function bidButton(view, { offer, send }) {
  const bid = openBid(view);
  if (!offer("take_host") || (bid && (bid.player === view.you || secondsUntil(bid.after) > 0))) return null;
  const question = t(
    `Take over from ${hostName(view)} as host? They have 30 seconds to say no.`,
    `${san(hostName(view))}の代わりにホストになりますか？ 30秒待って返事がなければ、自動で交代します。`,
  );
  const ask = confirmed(question, t("Ask to be host", "立候補する"), () => send({ type: "take_host" }));
  return button(".small.armed", ask, t("Host away?", "ホストが不在？"));
}

/**
 * Shows an open bid to the host and the bidder, who can answer without waiting for an animation.
 * @param {View} view @param {Controls} controls
 */
export function bidding(view, { send }) {
  const bid = openBid(view);
  const host = view.players.find((player) => player.host);
  if (!bid || !host || (view.you !== host.id && view.you !== bid.player)) return null;
  const bidder = view.players.find(({ id }) => id === bid.player)?.name ?? "";
  const card = (/** @type {string} */ text, /** @type {import("../types.js").Child[]} */ ...answers) =>
    h("section.panel.request", { key: "bid" }, h("p", { role: "alert" }, text), h("div.row", {}, answers));
  if (view.you === host.id) {
    return card(
      t(
        `${bidder} asks to be host, and can take over unless you answer.`,
        `${san(bidder)}がホストに立候補しました。返事がないと交代になります。`,
      ),
      button(".small.armed", () => send({ type: "make_host", player: bid.player }), t("Hand it over", "ホストをゆずる")),
      button(".small.accent.armed", () => send({ type: "keep_host" }), t("Stay host", "ホストを続ける")),
    );
  }
  return card(
    t(`You become the host unless ${host.name} answers.`, `${san(host.name)}から返事がなければ、あなたがホストになります。`),
    h("small", { role: "timer" }, toGo(bid.after)),
  );
}

/** @param {View} view @param {Controls} controls */
export function lockSwitch({ locked }, { offer, send, pending }) {
  const onchange = (/** @type {HTMLInputElement} */ box) => send({ type: box.checked ? "lock" : "unlock" });
  const sent = pending.findLast(({ type }) => type === "lock" || type === "unlock");
  const hint = t(
    "Newcomers have to ask you. Those who played the last match come in as before.",
    "新しい人は、ホストの承認がないと入れなくなります。前の試合にいた人は、そのまま入れます。",
  );
  return (
    offer(locked ? "unlock" : "lock") &&
    switchField(t("Lock the table", "参加をロックする"), hint, { checked: sent ? sent.type === "lock" : locked, onchange })
  );
}
