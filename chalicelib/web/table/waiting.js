// What somebody who has asked for a seat is told: who must answer, and when.

import { visit } from "../device.js";
import { h } from "../dom.js";
import { listing } from "../folders.js";
import { dayAndTime, san, t } from "../language.js";
import { isOver } from "../place.js";
import { isFull } from "../seat-request.js";
import { button, ownName } from "../widgets.js";
import { secondsUntil, toGo } from "./clock.js";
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
  const due = asked?.self_admit_after ?? asked?.anybody_may_admit_after ?? asked?.admit_after;
  return h(
    "div.aside.stack",
    {},
    h("p", { role: "status" }, t("You have asked for a seat. ", "席をリクエストしました。"), prospect(view, asked, seat)),
    h(
      "div.row",
      {},
      due && secondsUntil(due) > 0 && !isOver(view) && h("small", { role: "timer" }, toGo(due)),
      button(".small", () => sitting.send({ type: "withdraw" }), t("Withdraw", "取り消す")),
    ),
  );
}

/** Who must approve, and when. @param {View} view @param {SeatRequest | undefined} asked @param {Player | undefined} seat */
function prospect(view, asked, seat) {
  const host = hostName(view);
  if (isOver(view))
    return view.locked
      ? t("The table is locked, so ask again in the next lobby.", "ロック中のため、次の募集でもう一度ホストの承認が必要です。")
      : t("You can come along to the next match, if it has a seat.", "空きがあれば、次の試合から参加できます。");
  if (!asked || !seat) return view.status === "lobby" ? lobbysProspect(view) : latecomersProspect(view, asked);
  if (seat.computer) return t(`${host}, the host, can let you in at once.`, `ホストの${san(host)}が承認すると、すぐに入れます。`);
  if (seat.in_chat) {
    return t(
      `${seat.name} plays from a chat, and has to hand the seat over there. Or wait for the next match.`,
      `${san(seat.name)}はチャットから参加しています。本人がチャットで席を渡すか、次の試合になるまでお待ちください。`,
    );
  }
  const atOnce = t(`${seat.name}’s device can hand it over at once. `, `${san(seat.name)}の端末なら、すぐに席を渡せます。`);
  return atOnce + (asked.self_admit_after ? byItself(view, asked) : byAnother(view, asked, seat));
}

/** @param {View} view @param {SeatRequest} asked */
const byItself = ({ deadline }, { self_admit_after }) =>
  self_admit_after === deadline
    ? t("If nobody answers, you get it when the clock runs out.", "だれからも返事がなければ、時間切れのあと自動で席に着きます。")
    : t("If nobody answers, you get it after 30 seconds.", "だれからも返事がなければ、30秒後に自動で席に着きます。");

/** @param {View} view @param {SeatRequest} asked @param {Player} seat */
function byAnother(view, asked, seat) {
  const host = hostName(view);
  const [en, ja] =
    seat.host || asked.anybody_may_admit_after
      ? ["any other player", "ほかの参加者"]
      : [`${host}, the host,`, `ホストの${san(host)}`];
  const reason = view.locked
    ? t("The table is locked. ", "参加がロックされています。")
    : view.paused !== null && t("The clock is paused. ", "制限時間が一時停止中です。");
  return (
    (reason || "") +
    t(`After the wait, ${en} can let you in.`, `待ち時間のあと、${ja}に承認してもらいましょう。`) +
    lastResort(view)
  );
}

/** What is left when nobody can answer. @param {View} view */
function lastResort({ abandon_after, locked, paused, match_id }) {
  if (!abandon_after || !visit(match_id).room || (!locked && paused === null)) return "";
  const time = dayAndTime(abandon_after);
  return t(` If nobody plays on, a new match can start at ${time}.`, `だれも進めなければ、${time}から新しい試合を始められます。`);
}

/** @param {View} view */
const lobbysProspect = (view) =>
  view.locked
    ? t(
        `${hostName(view)}, the host, can let you in. Once nobody here has acted for an hour, you can withdraw and join.`,
        `ホストの${san(hostName(view))}が承認すると入れます。1時間だれも操作しなければ、取り消してそのまま参加できます。`,
      )
    : t(
        "The lock is off now, so you can also withdraw and join.",
        "ロックが外れたので、取り消してそのまま参加することもできます。",
      );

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
    return t(
      `${host}, the host, can let you in at any time. If everybody has gone, withdraw and take over a seat.`,
      `ホストの${san(host)}が承認すると、途中から参加できます。だれもいないときは、取り消して「席を引き継ぐ」を選びましょう。`,
    );
  return view.players.some(({ computer }) => computer)
    ? t(
        "You can join the next match. To play in this one, withdraw and ask for a computer’s seat.",
        "次の試合から参加できます。いますぐ入るなら、取り消して「コンピュータと交代」を選びましょう。",
      )
    : t(
        "This game seats nobody midway. Watch for now, and join the next match when this one ends. If everybody has gone, withdraw and take over a seat.",
        "このゲームは途中参加できません。終わるまで観戦して、次の試合から参加しましょう。だれもいないときは、取り消して「席を引き継ぐ」を選びます。",
      );
}
