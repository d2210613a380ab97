// Computers at the table: seating them, telling them to go on, and what they cannot do.

import { tab } from "../device.js";
import { h, redraw } from "../dom.js";
import { listing } from "../folders.js";
import { san, say, t } from "../language.js";
import { button, confirmed } from "../widgets.js";

/** @import { Absent } from "../seat-request.js" */
/** @import { Controls, Game, Player, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** A nudge is also offered between two moves of a run, where a button would only flicker. */
const NUDGE_DELAY_MS = 600;

/** @type {{ over: boolean } | null} */
let wait = null;

/** Whether "Play now" is still filling this lobby. @param {View} view */
export const isBeingSet = ({ match_id, status }) => status === "lobby" && tab.get("unstarted", "") === match_id;

/** Finishes "Play now", from wherever a reload left it. @param {Sitting} sitting */
export async function playNow(sitting) {
  if (!isBeingSet(sitting.latest)) return;
  const others = [...(sitting.stage.game.solo ?? Array(listing(sitting.latest.game).min_players).fill(null))];
  const [own] = others.splice(tab.get("chair", 0), 1);
  try {
    await sitting.resent;
    if (own) await sitting.send({ type: "sit", ...own });
    for (const seat of others.slice(sitting.latest.players.length - 1))
      await sitting.send({ type: "add_computer", seat: seat ?? undefined });
    await sitting.send({ type: "start" });
    await sitting.stage.until(({ status }) => status !== "lobby");
  } finally {
    tab.set("unstarted", "");
    redraw();
  }
}

/** This is shown while "Play now" fills its lobby, whose invitation and buttons would only flash by. @param {Game} game */
export const settingUp = (game) =>
  h(
    "div.interlude",
    {},
    game.emblem(),
    h("h1", {}, game.title()),
    h("p", { role: "status" }, t("The computers are sitting down…", "コンピュータが席についています…")),
  );

/** Asks, and then gives a seat in play to a computer, if that is allowed. @param {Player} player @param {View} view @param {Controls} controls */
export function standIn({ id, name }, { players, you }, { offer, send }) {
  const action = offer("add_computer", { replaces: id });
  // With no person left the match would be aborted.
  if (!action || players.every((player) => player.computer || player.id === id)) return null;
  const question =
    id === you
      ? t(
          "Leave your seat to a computer? You can ask for it back.",
          "あなたの席をコンピュータに任せますか？ あとで戻ることもできます。",
        )
      : t(
          `Let a computer play for ${name}? They have 30 seconds to say no.`,
          `${san(name)}の席をコンピュータに任せますか？ 30秒待って返事がなければ、自動で交代します。`,
        );
  return confirmed(question, t("Let a computer play", "コンピュータに任せる"), () => send(action));
}

/**
 * The host may add a computer to any seat, or to one that a person could choose without a swap.
 * @param {Game} game @param {View} view @param {Controls} controls
 */
export function addComputer(game, view, { offer, send }) {
  if (!offer("add_computer")) return null;
  const isHeld = (/** @type {object} */ seat) =>
    view.players.some((player) => JSON.stringify(player.seat) === JSON.stringify(seat));
  const seats = view.legal_actions
    .filter(({ type }) => type === "sit")
    .map(({ type: _, step: __, ...seat }) => seat)
    .filter((seat) => !Object.values(seat).includes(null) && !(game.seatsOne?.(seat) && isHeld(seat)));
  const add = (/** @type {object | undefined} */ seat) => () => send({ type: "add_computer", seat });
  return [
    button("", add(undefined), t("🤖 Add a computer", "🤖 コンピュータを追加")),
    seats.length > 0 &&
      game.seatLabel &&
      h(
        "details.seating",
        {},
        h("summary", {}, t("Add one to a certain seat", "席を決めて追加する")),
        h(
          "div.tags",
          {},
          seats.map((seat) => button(".small", add(seat), ["＋", game.seatLabel?.(seat)], { key: JSON.stringify(seat) })),
        ),
      ),
  ];
}

/** @param {View} view */
export const caveat = ({ computer_caveat }) => computer_caveat && h("p.aside", {}, "🤖 ", say(computer_caveat));

/**
 * The nudge is hidden while computers' moves are played back, since it would tell how they end.
 * @param {Sitting} sitting @param {Controls} controls
 */
export function nudging({ stage }, { offer, send }) {
  const nudge = !stage.playing && offer("nudge");
  wait = nudge ? (wait ?? startWaiting()) : null;
  if (!nudge || !wait?.over) return null;
  const why =
    stage.game.holdUp?.(stage.scene(null).view) ?? t("A computer is waiting for you.", "コンピュータがあなたを待っています。");
  return { why: `🤖 ${why}`, button: button(".nudge.small.armed", () => send(nudge), t("Go on", "進めて")) };
}

function startWaiting() {
  const started = { over: false };
  setTimeout(() => {
    started.over = true;
    redraw();
  }, NUDGE_DELAY_MS);
  return started;
}

/** @param {Sitting} sitting @returns {Absent} */
export function absentees({ commits }) {
  /** @type {Record<string, string>} */
  const holders = {};
  /** @type {Absent} */
  const absent = {};
  for (const event of commits.flatMap(({ events }) => events)) {
    if (event.type === "opened") for (const { id, name } of event.players) holders[id] = name;
    if (event.type !== "joined" && event.type !== "seat_handed_over") continue;
    if (event.type === "seat_handed_over" && event.computer) absent[event.player] = holders[event.player];
    else delete absent[event.player];
    holders[event.player] = event.name;
  }
  return absent;
}
