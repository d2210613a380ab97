// Being the host, and becoming it when the host has gone quiet.

import { now } from "../api.js";
import { h } from "../dom.js";
import { san, t } from "../language.js";
import { button, confirmed } from "../widgets.js";
import { secondsUntil } from "./clock.js";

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
    `${san(hostName(view))}の代わりにホストになりますか？ 30秒待って返事がなければ、交代できます。`,
  );
  const ask = confirmed(question, t("Ask to be host", "立候補する"), () => send({ type: "take_host" }));
  return button(".small", ask, t("Host away?", "ホストが不在？"));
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
  const wait = secondsUntil(bid.after);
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
  const label = t("Become host", "ホストになる");
  return card(
    wait
      ? t(`Waiting for ${host.name} to answer.`, `${san(host.name)}の返事を待っています。`)
      : t(`${host.name} has not answered.`, `${san(host.name)}から返事がありません。`),
    button(
      ".small.accent.armed",
      !wait && (() => send({ type: "take_host" })),
      wait ? t(`${label} (${wait} s)`, `あと${wait}秒で交代できます`) : label,
    ),
  );
}
