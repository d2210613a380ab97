// For somebody who has asked for a seat: who must answer, and when.

import { visit } from "../device.js";
import { h } from "../dom.js";
import { listing } from "../folders.js";
import { san, t } from "../language.js";
import { isOver } from "../place.js";
import { isFull } from "../seat-request.js";
import { button, ownName } from "../widgets.js";
import { secondsUntil } from "./clock.js";
import { hostName } from "./hosting.js";

/** @import { Place } from "../place.js" */
/** @import { Player, SeatRequest, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** A device that has not stored the id of its request finds the request by the player's name. @param {View} view */
export function ownRequest({ match_id, requests }) {
  const { request } = visit(match_id);
  return requests.find(({ id, name }) => (request ? id === request : name === ownName()));
}

/** @param {Place} place @param {Sitting} sitting */
export function waiting(place, sitting) {
  const view = sitting.latest;
  // Once the match is over, the result shows the way to the next one.
  if (view.rematch || (place.room && isOver(sitting.stage.view))) return null;
  const asked = ownRequest(view);
  const seat = view.players.find(({ id }) => id === asked?.replaces);
  const wait = asked?.admit_after ? secondsUntil(asked.admit_after) : 0;
  const alone = seat && !isOver(view) && view.players.every((player) => player.computer || player === seat);
  const admit = () => sitting.send({ type: "admit", request: asked?.id });
  return h(
    "div.aside.stack",
    {},
    h(
      "p",
      { role: "status" },
      t("You have asked for a seat. ", "席をリクエストしました。"),
      prospect(view, seat, Boolean(alone), wait) ?? latecomersProspect(view, asked),
    ),
    h(
      "div.row",
      {},
      wait > 0 && !isOver(view) && h("small", { role: "timer" }, t(`${wait} s to go`, `あと${wait}秒`)),
      button(".small", () => sitting.send({ type: "withdraw" }), t("Withdraw", "取り消す")),
      alone && button(".small.accent", !wait && admit, t("Take my seat", "席に戻る")),
    ),
  );
}

/** Who must approve, and when. @param {View} view @param {Player | undefined} seat @param {boolean} alone @param {number} wait */
function prospect(view, seat, alone, wait) {
  const host = hostName(view);
  if (isOver(view))
    return t("You can come along to the next match, if it has a seat.", "空きがあれば、次の試合から参加できます。");
  if (seat?.computer)
    return t(`${host}, the host, can let you in at once.`, `ホストの${san(host)}が承認すると、すぐに入れます。`);
  if (alone) {
    return t(
      "Hand it over on your other device, or take it yourself after 30 seconds.",
      "前の端末で席を渡すか、30秒待つと自分で戻れます。",
    );
  }
  if (seat) {
    const [en, ja] = seat.host ? ["any other player", "ほかの参加者"] : [`${host}, the host,`, `ホストの${san(host)}`];
    if (!wait) {
      const otherwise = t(
        " If the host has gone, another player can become host.",
        "ホストがいなければ、ほかの参加者がホストを代われます。",
      );
      return t(`Now ${en} can let you in.`, `${ja}に承認してもらいましょう。`) + (seat.host ? "" : otherwise);
    }
    return t(
      `${seat.name}’s device can hand it over at once, and ${en} can let you in after 30 seconds.`,
      `${san(seat.name)}の端末ならすぐに、${ja}なら30秒後から承認できます。`,
    );
  }
  return null;
}

/** Whether the next match would have no seat for a latecomer, were everybody to stay. @param {View} view @param {SeatRequest | undefined} asked */
export function isCrowdedOut(view, asked) {
  const ahead = view.requests.slice(0, asked && view.requests.indexOf(asked)).filter(({ replaces }) => replaces === null);
  return isFull(view, ahead.length);
}

/** @param {View} view @param {SeatRequest | undefined} asked */
function latecomersProspect(view, asked) {
  const host = hostName(view);
  if (isCrowdedOut(view, asked)) {
    return t(
      "The table is full, so you can play the next match only if somebody sits out.",
      "いまは満員です。次の試合でだれかが抜けたときだけ、参加できます。",
    );
  }
  if (listing(view.game).latecomers)
    return t(`${host}, the host, can let you in at any time.`, `ホストの${san(host)}が承認すると、途中から参加できます。`);
  return view.players.some(({ computer }) => computer)
    ? t(
        "You can join the next match. To play in this one, withdraw and ask for a computer’s seat.",
        "次の試合から参加できます。いますぐ入るなら、取り消して「コンピュータと交代」を選びましょう。",
      )
    : t(
        "This game seats nobody midway. Watch for now, and join the next match when this one ends.",
        "このゲームは途中参加できません。終わるまで観戦して、次の試合から参加しましょう。",
      );
}
