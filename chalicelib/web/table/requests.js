// The panels in which players answer seat requests.

import { h } from "../dom.js";
import { marked, san, t } from "../language.js";
import { button, confirmed, dialog } from "../widgets.js";
import { secondsUntil, toGo } from "./clock.js";
import { youHost } from "./roster.js";
import { isCrowdedOut } from "./waiting.js";

/** @import { Controls, SeatRequest, View } from "../types.js" */

/** A request is put above the board only when you can admit it within this time: the usual 30 s, on a slow clock. */
const SOON_SECONDS = 35;

/** When you may first admit a request for another's seat. @param {SeatRequest} request @param {View} view */
export function admitAfter({ replaces, admit_after, anybody_may_admit_after }, view) {
  const isHosts = view.players.some(({ id, host }) => host && id === replaces);
  return youHost(view) || isHosts ? admit_after : anybody_may_admit_after;
}

/** @param {SeatRequest} request @param {View} view @param {Controls} controls */
function isPressing(request, view, controls) {
  const after = admitAfter(request, view);
  return answer("admit", request, view, controls) && (!after || secondsUntil(after) <= SOON_SECONDS);
}

/** @param {View} view */
export function yourSeatIsAsked({ requests, you, legal_actions }) {
  const open = (/** @type {string} */ id) => legal_actions.some(({ type, request }) => type === "decline" && request === id);
  return requests.find(({ id, replaces }) => you !== null && replaces === you && open(id));
}

/** @param {View} view @param {Controls} controls */
export function requests(view, controls) {
  const own = yourSeatIsAsked(view);
  if (own) return ownSeat(own, view, controls);
  return view.requests.map((request) => isPressing(request, view, controls) && otherSeat(request, view, controls));
}

/**
 * Requests that cannot be admitted soon may stay for the whole match, so they are listed beside the board.
 * @param {View} view @param {Controls} controls
 */
export const standingRequests = (view, controls) =>
  view.requests.map((request) => !isPressing(request, view, controls) && otherSeat(request, view, controls));

/**
 * A request is shown without waiting for an animation, so its answers come from the newest view. They are valid at any step.
 * @param {"admit" | "decline"} type @param {SeatRequest} request @param {View} view @param {Controls} controls
 */
function answer(type, { id }, view, controls) {
  const offered = view.legal_actions.some((action) => action.type === type && action.request === id);
  return offered && (() => controls.send({ type, request: id }));
}

/** @param {SeatRequest} request @param {View} view @param {Controls} controls */
function ownSeat(request, view, controls) {
  const inYourName = view.players.some(({ id, name }) => id === view.you && name === request.name);
  const asker = inYourName ? t("Another device", "別の端末") : t(request.name, san(request.name));
  const by = view.players.find(({ id }) => id === request.by)?.name;
  const [title, warning] = request.computer
    ? [
        t("Are you still there?", "まだいますか？"),
        t(
          `${by ?? "The host"} wants a computer to play your seat.`,
          `${by ? san(by) : "ホスト"}が、あなたの席をコンピュータに任せようとしています。`,
        ),
      ]
    : [
        t(`${asker} asks for your seat`, `${asker}があなたの席をリクエストしています`),
        t(
          "Hand it over only if that is you on another device, or your stand-in. They will see your secrets, and this device will lose the seat.",
          "別の端末のあなた自身か、代わりに入る人のときだけ渡してください。あなたのひみつは相手に見え、この端末は席を離れます。",
        ),
      ];
  return dialog(
    request.id,
    title,
    null,
    h("p", {}, warning),
    h(
      "div.row",
      {},
      button(".primary.armed", answer("decline", request, view, controls), t("Keep my seat", "渡さない")),
      button(".armed", answer("admit", request, view, controls), t("Hand it over", "席を渡す")),
    ),
  );
}

/** @param {SeatRequest} request @param {View} view @param {Controls} controls */
function otherSeat(request, view, controls) {
  const [admit, decline] = [answer("admit", request, view, controls), answer("decline", request, view, controls)];
  if ((!admit && !decline) || request.replaces === view.you) return null;
  const seated = view.players.find(({ id }) => id === request.replaces);
  const seat = seated && marked(seated);
  const after = admitAfter(request, view);
  const wait = after && secondsUntil(after) > 0 && toGo(after);
  const label = request.computer ? t("Let it play", "コンピュータに任せる") : t("Let them in", "承認する");
  const taker = request.name === seat ? t("another device", "別の端末") : t(marked(request), san(marked(request)));
  const sure = t(`Give ${seat}’s seat and secrets to ${taker}?`, `${san(seat ?? "")}の席とひみつを${taker}に渡しますか？`);
  const text = asking(request, seat, taker);
  const declining = decline && button(".small.armed", decline, request.computer ? t("Cancel", "やめる") : t("Decline", "断る"));
  if (!admit) {
    const why = h("small", {}, whyNotNow(request, view));
    return h("p.aside.inline", { key: request.id }, h("span.grow", { role: "status" }, text, why), declining);
  }
  // The page of whoever asked for a computer admits it by itself.
  const admitting =
    request.by === view.you
      ? h("small", { role: "timer" }, wait)
      : button(
          ".small.accent.armed",
          !wait && (seat && !request.computer ? confirmed(sure, label, admit) : admit),
          wait ? t(`${label} (${wait})`, `${label}（${wait}）`) : label,
        );
  return h("section.panel.request", { key: request.id }, h("p", { role: "alert" }, text), h("div.row", {}, declining, admitting));
}

/** @param {SeatRequest} request @param {View} view */
function whyNotNow(request, view) {
  if (request.computer)
    return t("The clock is paused, so the host has to approve.", "一時停止中のため、ホストの承認が必要です。");
  if (request.replaces) return t("Only its holder can hand it over.", "この席を渡せるのは本人だけです。");
  if (view.status === "lobby") return t("Somebody has to leave first.", "先にだれかが抜ける必要があります。");
  return isCrowdedOut(view, request)
    ? t(
        "The table is full: they can play next only if somebody sits out.",
        "満員のため、だれかが抜けないと次の試合にも入れません。",
      )
    : t("They can join the next match.", "次の試合から参加できます。");
}

/** @param {SeatRequest} request @param {string | undefined} seat @param {string} taker */
function asking({ name, computer }, seat, taker) {
  if (!seat) return t(`${taker} asks to join.`, `${taker}が参加をリクエストしています。`);
  if (computer)
    return t(
      `A computer takes ${seat}’s seat unless they answer.`,
      `${san(seat)}から返事がなければ、コンピュータが席を引き継ぎます。`,
    );
  return t(
    `${name === seat ? "Another device" : taker} asks for ${seat}’s seat.`,
    `${taker}が${san(seat)}の席をリクエストしています。`,
  );
}
