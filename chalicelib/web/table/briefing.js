// The card that opens a match: who you are, how you win and lose, and what to do first.

import { device, noteBriefed, visit } from "../device.js";
import { h } from "../dom.js";
import { listing } from "../folders.js";
import { san, say, t } from "../language.js";
import { button, dialog } from "../widgets.js";
import { ownBriefing } from "./rules.js";

/** @import { Child, Game, Scene, View } from "../types.js" */
/** @import { Stage } from "../stage/stage.js" */

/** The card whose seal has been broken. */
let unsealed = "";

/** @param {Stage} stage @param {boolean} shared whether several people play on this device */
export function briefing(stage, shared) {
  const scene = stage.scene(null);
  const { match_id, status, you, players, secret } = scene.view;
  const isDue = status === "playing" && you !== null && !visit(match_id).briefed?.includes(you);
  const alone = players.every(({ id, computer }) => computer || id === you);
  // The computers' first moves wait to be seen, but people are not held up.
  stage.pause(isDue && alone);
  if (!isDue) return null;

  const key = `${match_id} ${you}`;
  const dismiss = () => {
    noteBriefed(match_id, you);
    device.set("first matches", { [scene.view.game]: match_id, ...firstMatches() });
  };
  const unseal = () => {
    unsealed = key;
  };
  // Friends sit close, and the phone may be lying on the table when the match starts.
  const hasSeal = !alone && secret !== null && stage.game.dealt !== undefined;
  const pitch = isFirstMatch(scene.view) && h("p.pitch", {}, say(listing(scene.view.game).pitch));
  const title = shared ? t(`For ${scene.name(you)}`, `${san(scene.name(you))}へ`) : stage.game.title();
  const content =
    hasSeal && unsealed !== key
      ? [
          pitch,
          h("p.soft", {}, t("Make sure that nobody else can see the screen.", "ほかの人に画面が見えないようにしてください。")),
          button(".primary.wide.armed", unseal, t("See my secret", "自分のひみつを見る"), { key: "unseal" }),
          button(".quiet", dismiss, t("Later", "あとで")),
        ]
      : [
          !hasSeal && pitch,
          card(stage.game, scene),
          button(".primary.wide.armed", dismiss, t("Got it", "わかった"), { mount: takeFocus }),
        ];
  return dialog(key, title, dismiss, h("div.stack.briefing", {}, content));
}

/** Each game's first match on this device. @returns {Record<string, string>} */
const firstMatches = () => device.get("first matches", {});

/** @param {View} view */
const isFirstMatch = ({ game, match_id }) => (firstMatches()[game] ?? match_id) === match_id;

/** @param {HTMLElement} element */
const takeFocus = (element) => element.focus({ preventScroll: true });

/** After a device's first match of a game, the card keeps to the role and its aim. @param {Game} game @param {Scene} scene */
function card(game, scene) {
  const { view } = scene;
  const [own, inFull] = [ownBriefing(view), isFirstMatch(view)];
  const seat = view.players.find(({ id }) => id === view.you)?.seat;
  const point = (/** @type {string} */ label, /** @type {Child} */ text) => [h("dt", {}, label), h("dd", {}, text)];
  if (!own) return game.dealt?.(scene, inFull);
  return [
    h(
      "p.part",
      {},
      h("small", {}, t("Your role", "あなたの役割")),
      h("strong", {}, say(own.role)),
      seat ? game.seatLabel?.(seat) : null,
    ),
    h(
      "dl",
      {},
      point(t("Win", "勝ち"), say(own.wins)),
      inFull && [point(t("Loss", "負け"), say(own.loses)), point(t("First", "まず"), say(own.first))],
    ),
    game.dealt?.(scene, inFull),
  ];
}
