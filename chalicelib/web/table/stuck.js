// Going on when somebody has gone, or when everybody has.

import { asProblem, now } from "../api.js";
import { h, redraw } from "../dom.js";
import { listing } from "../folders.js";
import { list, san, t } from "../language.js";
import { join, knownNames } from "../seat-request.js";
import { button, confirmed, dialog, nameField, ownName } from "../widgets.js";
import { isDue } from "./clock.js";
import { hostName, openBid } from "./hosting.js";
import { admitAfter } from "./requests.js";
import { youHost } from "./roster.js";
import { ownRequest } from "./waiting.js";

/** @import { Place } from "../place.js" */
/** @import { Action, Controls, Player, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** The way on is shown once the awaited players have been silent for so long. */
const SILENCE_MS = 30_000;
const TICK_MS = 500;

/** The open dialog, with the seats that are ticked in it. @type {{ at: string, gone: Set<string> } | null} */
let choosing = null;
/** The position that this device will abort once its bid has made it the host, unless play goes on first. */
let abortAt = "";

/** @param {View} view */
const position = ({ match_id, step }) => `${match_id} ${step}`;

/** The other people for whom the match has been waiting a while. In a lobby that is the host. @param {Sitting} sitting */
export function overdue({ latest: { you, players, waiting_for, step, version }, commits, stage }) {
  if (!you || [you, ...stage.sharedBy].some((id) => waiting_for.includes(id)) || commits.length < version) return [];
  const began = commits.find((commit) => commit.step === step);
  const heard = commits.findLast((commit) => commit === began || waiting_for.includes(commit.actor ?? ""));
  const isLong = heard && now() >= Date.parse(heard.at) + SILENCE_MS;
  return isLong ? players.filter(({ id, computer }) => !computer && waiting_for.includes(id)) : [];
}

/** The banner's control. When the clock has run out, calling time takes its place. @param {Sitting} sitting */
export function wayOn(sitting) {
  const { latest: view, stage } = sitting;
  const awaited = overdue(sitting);
  if (awaited.length === 0 || stage.playing || isDue(view.deadline)) return null;
  const open = () => {
    choosing = { at: position(view), gone: new Set(awaited.map(({ id }) => id)) };
  };
  return button(".small.armed", open, t("Away?", "いない？"), { "aria-haspopup": "dialog" });
}

/** The dialog that the banner's control opens. It closes by itself if the match goes on. @param {Sitting} sitting @param {Controls} controls */
export function waysOn(sitting, { offer }) {
  const view = sitting.latest;
  if (choosing?.at !== position(view) || view.status !== "playing") return null;
  const { gone } = choosing;
  const { computers, options_schema } = listing(view.game);
  const close = () => {
    choosing = null;
  };
  const sending = (/** @type {Action[]} */ actions) => async () => {
    close();
    for (const action of actions) await sitting.send(action);
  };
  const abort = () => {
    abortAt = position(view);
    return sending([{ type: youHost(view) ? "abort" : "take_host" }])();
  };
  const isAsked = (/** @type {string} */ id) => view.requests.some(({ by, replaces }) => by === view.you && replaces === id);
  const replaceable = view.players.filter(({ id }) => id !== view.you && !isAsked(id) && offer("add_computer", { replaces: id }));
  const chosen = replaceable.filter(({ id }) => gone.has(id));
  const choice = (/** @type {Player} */ { id, name }) => {
    const onchange = () => gone.delete(id) || gone.add(id);
    return h("label.choice", { key: id }, h("input", { type: "checkbox", checked: gone.has(id), onchange }), name);
  };
  return dialog(
    "ways on",
    t("Has somebody gone?", "いなくなった人がいますか？"),
    close,
    replaceable.length > 0 && [
      h("fieldset.tags", { "aria-label": t("Who has gone", "いなくなった人") }, replaceable.map(choice)),
      button(
        ".primary.armed",
        chosen.length > 0 && sending(chosen.map(({ id }) => ({ type: "add_computer", replaces: id }))),
        t("Let a computer play", "コンピュータに任せる"),
      ),
      h("small", {}, prospect(view, chosen)),
    ],
    !computers &&
      Object.values(options_schema.properties).some((option) => option["x-clock"]) &&
      h(
        "p",
        {},
        t(
          "Once the clock has run out, anybody can go on without them. The host can set one under “Players and settings”.",
          "制限時間が過ぎれば、その人を待たずに先へ進められます。制限時間は、ホストが「参加者と設定」で変えられます。",
        ),
      ),
    button(".danger.armed", abort, t("Abort, to start a new match", "中止して、次の試合へ")),
    !youHost(view) && [
      button(".armed", sending([{ type: "take_host" }]), t("Take over as host", "ホストを代わる")),
      h(
        "small",
        {},
        t(
          `For either of these, ${hostName(view)} has 30 seconds to say no.`,
          `中止とホストの交代は、${san(hostName(view))}から30秒返事がないときに行われます。`,
        ),
      ),
    ],
    h(
      "small",
      {},
      t(
        "Whoever has lost their device can come back by the invitation.",
        "スマホが使えなくなった人は、別の端末で招待リンクを開けば席に戻れます。",
      ),
    ),
    button("", close, t("Keep waiting", "もう少し待つ")),
  );
}

/** Says when a computer would take these seats. @param {View} view @param {Player[]} seats */
function prospect(view, seats) {
  const names = list(seats.filter(({ host }) => !host && !youHost(view)).map(({ name }) => t(name, san(name))));
  if (names && view.paused !== null) {
    return t(
      `The clock is paused, so the host has to approve a computer for ${names}.`,
      `一時停止中のため、${names}の交代にはホストの承認が必要です。`,
    );
  }
  return names && view.deadline
    ? t("It takes over once the clock has run out, unless they answer.", "時間切れまで返事がなければ、自動で交代します。")
    : t("It takes over in 30 seconds, unless they answer.", "30秒待って返事がなければ、自動で交代します。");
}

/** Lets a player who has asked to abort think again while the host may still answer. @param {View} view */
export function aborting(view) {
  if (abortAt !== position(view) || openBid(view)?.player !== view.you) return null;
  const keep = () => {
    abortAt = "";
  };
  return h(
    "div.aside.inline",
    {},
    h("p.grow", {}, t("The match will then be aborted.", "そのあと、試合を中止します。")),
    button(".small.armed", keep, t("Do not abort", "中止しない")),
  );
}

/** The second step of what this device has asked for, once nobody has objected in time. @param {Sitting} sitting */
function secondStep({ latest: view, token }) {
  if (!view.you) {
    const asked = token && ownRequest(view);
    return asked && isDue(asked.self_admit_after) ? { type: "admit", request: asked.id } : null;
  }
  const bid = openBid(view);
  if (bid?.player === view.you && isDue(bid.after)) return { type: "take_host" };
  const computer = view.requests.find((asked) => asked.by === view.you && isDue(admitAfter(asked, view)));
  return computer && view.status === "playing" ? { type: "admit", request: computer.id } : null;
}

/** Sends each second step when it is due, and shows the way on when that is. @param {Sitting} sitting @param {AbortSignal} until */
export function keepGoing(sitting, until) {
  let [shown, refusedAt] = [0, 0];
  abortAt = "";
  const timer = setInterval(async () => {
    const { version } = sitting.latest;
    const awaited = overdue(sitting).length;
    if (shown !== awaited) redraw();
    shown = awaited;
    // A bid that the host has answered takes its purpose with it.
    if (!openBid(sitting.latest) && sitting.pending.length === 0) abortAt = "";
    const action = secondStep(sitting);
    if (!action || sitting.pending.length > 0 || refusedAt === version) return;
    const thenAbort = action.type === "take_host" && abortAt === position(sitting.latest);
    try {
      await sitting.send(action);
      if (thenAbort) await sitting.send({ type: "abort" });
    } catch (error) {
      // This device's clock may be a moment ahead. Any other refusal stands until the match changes.
      if (asProblem(error).code !== "too_soon") refusedAt = version;
    }
  }, TICK_MS);
  until.addEventListener("abort", () => clearInterval(timer));
}

/** Last week's match, left half played, must not block tonight's. @param {Place} place @param {View} view */
export function abandoning(place, { abandon_after, players, you }) {
  if (!place.room || !isDue(abandon_after)) return null;
  const seated = players.find(({ id }) => id === you)?.name;
  const label = t("Start a new match", "新しい試合を始める");
  const question = t("Abort this match, and open the next?", "この試合を中止して、次の試合の募集を始めますか？");
  return h(
    "form.aside.stack",
    { onsubmit: confirmed(question, label, () => join(place, { name: seated ?? ownName(), abandon: true })) },
    h("p", {}, t("Nobody has moved for over an hour.", "この試合は1時間以上止まっています。")),
    !seated && nameField(knownNames(place, null)),
    h("button.small", {}, label),
  );
}
