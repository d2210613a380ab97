// Under the thumb: the sealed role, the claim, and the second tap that cuts.

import { h, redraw } from "../../dom.js";
import { san, say, t } from "../../language.js";
import { ownBriefing } from "../../table/rules.js";
import { button, onItsWay } from "../../widgets.js";
import { claimText, mark, roleName, WIRES, wireName } from "./pieces.js";

/** @import { Controls, Drawing, Scene, Statement, View } from "../../types.js" */
/** @import { TimeBomb } from "./types.js" */

/** Friends sit close, so the envelope closes by itself. */
const PEEK_MS = 8000;

/** @type {{ deal: string, open: boolean, timer?: number }} */
const peek = { deal: "", open: false };

/** @param {Scene<TimeBomb>} scene @param {Controls<TimeBomb>} controls */
export function dock(scene, controls) {
  return h("div.timebomb.thumb", {}, envelope(scene, controls), cutting(scene, controls) || claiming(scene, controls));
}

/** @param {Scene<TimeBomb>} scene @param {Controls<TimeBomb>} controls */
function envelope({ view }, { memo }) {
  const deal = `${view.match_id} ${view.table.round} ${view.you}`;
  const open = peek.open && peek.deal === deal;
  const show = (/** @type {boolean} */ wanted) => {
    clearTimeout(peek.timer);
    memo.looked = true;
    Object.assign(peek, { deal, open: wanted, timer: wanted ? setTimeout(() => show(false), PEEK_MS) : undefined });
    redraw();
  };
  const label = [
    h("span.wax", { lang: "ja", "aria-hidden": true }, "秘"),
    open ? t("Hide", "かくす") : t("My role", "役職と手札"),
  ];
  return [
    button(".envelope", () => show(!open), label, { "aria-expanded": open, class: !memo.looked && "beckons" }),
    h("div.peek", { "aria-live": "polite", onclick: () => show(false) }, open && view.secret && secretCard(view.secret, view)),
  ];
}

/**
 * Every role's card has the same colours, so that a glance from the next seat learns nothing.
 * @param {TimeBomb["secret"]} secret @param {View<TimeBomb>} view
 */
export function secretCard({ role, hand }, view) {
  const aim = ownBriefing(view)?.wins;
  return h(
    "div.panel.secret",
    {},
    h(
      "div.role",
      {},
      mark(role),
      h("p", {}, h("strong", {}, roleName(role)), aim && h("small", {}, t("Win: ", "勝ち："), say(aim))),
    ),
    held(hand),
    h(
      "small",
      {},
      t(
        "You know what you hold, but not where it lies. Silence does nothing, and there is one BOOM at the table.",
        "並び順は自分にもわかりません。「し～ん」は切っても何も起きません。BOOMは全体で1枚。",
      ),
    ),
  );
}

/** @param {TimeBomb["secret"]["hand"]} hand */
const held = (hand) =>
  h(
    "ul.held",
    {},
    WIRES.map((wire) => h("li", { class: hand[wire] === 0 && "none" }, mark(wire), wireName(wire), " ", h("b", {}, hand[wire]))),
  );

/** @type {Drawing<TimeBomb>["dealt"]} */
export const dealt = ({ view: { secret } }, inFull) =>
  secret && [
    h("div.timebomb", {}, h("p.label", {}, t("Your wires", "あなたの手札")), held(secret.hand)),
    inFull &&
      h(
        "small",
        {},
        t(
          "The envelope marked 秘 shows your role and wires again at any time.",
          "役職と手札は、左下の「秘」の封筒でいつでも見られます。",
        ),
      ),
  ];

/** @param {Scene<TimeBomb>} scene @param {Controls<TimeBomb>} controls */
function cutting({ name }, { draft, offer, send, underway }) {
  const { aim } = draft;
  const label = aim && t(`Cut ${name(aim.target)}’s wire ${aim.card + 1}`, `${san(name(aim.target))}の${aim.card + 1}番を切る`);
  if (underway) return onItsWay(underway.type === "cut" ? label : undefined);
  const cut = aim && offer("cut", aim);
  if (!cut) return null;
  const lower = () => {
    draft.aim = undefined;
  };
  return h(
    "div.inline",
    {},
    button(".primary.armed.grow", () => send(cut), label),
    button(".small", lower, t("Cancel", "やめる")),
  );
}

/** @param {Scene<TimeBomb>} scene @param {Controls<TimeBomb>} controls */
function claiming({ view: { table, you }, showing }, { memo, offer, send, pending, present }) {
  // While one's own wire is turning over, an honest claim could come out false.
  const turning = showing?.teasing && showing.event.type === "wire_cut" && showing.event.target === you;
  const prompt = !turning && offer("claim");
  const standing = pending.findLast(({ type }) => type === "claim") ?? present.table.claims[you ?? ""];
  const faceDown = table.hands[you ?? ""].filter((wire) => wire === null).length;
  const boom = faceDown > 0 && Boolean(memo.boom ?? standing?.boom);
  // BOOM alone sends nothing: half a claim would go down in the review as a lie.
  const toggle = () => {
    memo.boom = !boom;
  };
  const count = (/** @type {number} */ defuse) =>
    button("", prompt && defuse + Number(boom) <= faceDown && (() => send({ ...prompt, defuse, boom })), defuse, {
      "aria-label": t(`Claim ${claimText({ defuse, boom })}`, `${claimText({ defuse, boom })}と宣言`),
      "aria-pressed": standing?.defuse === defuse && standing.boom === boom,
    });
  const ask = () => {
    if (standing && standing.boom !== boom)
      return boom
        ? t("Tap a number to add BOOM.", "枚数を押すと、BOOMありで宣言し直します")
        : t("Tap a number to take BOOM back.", "枚数を押すと、BOOMなしで宣言し直します");
    if (boom) return t("BOOM, and face-down defuse wires?", "BOOMあり。伏せてある解除は何枚？");
    if (you && table.outdated_claims?.includes(you))
      return t("Cut! Defuse wires still face down?", "切られました。伏せてある解除はあと何枚？");
    if (table.round > 1 && !standing) return t("New wires: look, then claim again.", "配り直し！ 手札を見て、また宣言しよう");
    return t("Face-down defuse wires? You may lie.", "伏せてある解除は何枚？（ウソもOK）");
  };
  return h(
    "fieldset.claiming.armed",
    { key: table.round },
    h("legend", { class: standing && standing.boom !== boom && "unsent", "aria-live": "polite" }, ask()),
    h(
      "div",
      {},
      button(".with-boom", prompt && faceDown > 0 && toggle, [mark("boom"), "BOOM"], { "aria-pressed": boom }),
      Array.from({ length: faceDown + 1 }, (_, defuse) => count(defuse)),
    ),
  );
}

/** @type {Statement} */
export const statement = {
  type: "claim",
  lapsed: () =>
    t(
      "Your wires changed before that claim. Look again, then claim again.",
      "宣言の前に手札が変わりました。確かめて、もう一度宣言してください。",
    ),
};
