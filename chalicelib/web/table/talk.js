// Table talk: what players have said, newest first, and the form to say more.

import { h } from "../dom.js";
import { listing } from "../folders.js";
import { say, t } from "../language.js";
import { caption } from "../stage/lines.js";
import { button } from "../widgets.js";

/** @import { Line } from "../stage/lines.js" */
/** @import { Controls, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

const LINES_SHOWN = 200;

/** What has been typed, and not yet said. It outlasts other people's moves, and the start. */
let typed = "";

/** @param {Line | undefined} line */
export const isSaid = (line) => line?.event.type === "said";

/** @param {Sitting} sitting @param {number} [most] */
export function saidSoFar({ lines, latest }, most = LINES_SHOWN) {
  const entry = (/** @type {Line} */ line) => {
    const speaker = latest.players.find(({ id }) => line.event.type === "said" && id === line.event.player);
    return h("li", { key: line, class: speaker?.id === latest.you && "own" }, speaker?.bot && "🤖", caption(line));
  };
  const entries = lines.filter(isSaid).slice(-most).reverse().map(entry);
  return entries.length > 0 && h("ul.talk-lines", { tabindex: 0, "aria-label": t("What was said", "これまでの発言") }, entries);
}

/** It is open during play in company, and otherwise once somebody has spoken. @param {Sitting} sitting @param {Controls | null} controls */
export function talk(sitting, controls) {
  const { status, players } = sitting.stage.view;
  const said = saidSoFar(sitting);
  const inCompany = players.filter(({ computer }) => !computer).length > 1;
  return (
    (controls || said) &&
    h(
      "details.panel.talk",
      { key: "talk", open: Boolean(said) || (status === "playing" && inCompany) },
      h("summary", {}, t("Talk", "トーク")),
      h("div.stack", {}, controls && form(sitting.stage.view, controls), said),
    )
  );
}

/** @param {View} view @param {Controls} controls */
function form({ game, status }, { offer, send, pending }) {
  if (!offer("say")) return h("small", {}, t("You may not talk just now.", "いまは発言できません。"));
  // A line names no step, as it is worth saying even if somebody has moved meanwhile.
  const speak = (/** @type {string} */ message) => send({ type: "say", message });
  const onsubmit = async () => {
    const message = typed;
    if (pending.some((action) => action.message === message)) return;
    await speak(message);
    if (typed.startsWith(message)) typed = typed.slice(message.length);
  };
  const oninput = (/** @type {HTMLInputElement} */ input) => {
    typed = input.value;
  };
  const label = t("Say something", "ひとこと");
  const input = { name: "message", required: true, autocomplete: "off", enterkeyhint: "send", placeholder: label };
  const phrases = status === "playing" ? listing(game).phrases.map(say) : [];
  return [
    phrases.length > 0 &&
      h(
        "div.phrases",
        {},
        phrases.map((phrase) => button(".small", () => speak(phrase), phrase)),
      ),
    h(
      "form.inline",
      { onsubmit },
      h("input", { ...input, "aria-label": label, value: typed, oninput }),
      h("button", {}, t("Say", "送信")),
    ),
    h(
      "small",
      {},
      t(
        "Spectators can read this, and so can whoever has the replay's link.",
        "発言は、観戦している人や、リプレイのリンクを知っている人も読めます。",
      ),
    ),
  ];
}
