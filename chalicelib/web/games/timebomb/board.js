// The bomb's dial and everybody's wires.

import { h } from "../../dom.js";
import { san, t } from "../../language.js";
import { steer } from "../../stage/keyboard.js";
import { nameplate } from "../../stage/nameplate.js";
import { button, spoken } from "../../widgets.js";
import { secretCard } from "./dock.js";
import { claimText, isLie, mark, roleTag, wireName } from "./pieces.js";

/** @import { Child, Name, Scene, View } from "../../types.js" */
/** @import { Claim, Role, TimeBomb, Wire } from "./types.js" */

/** @param {Scene<TimeBomb>} scene */
export function board(scene) {
  const { view, controls } = scene;
  const seats = Object.keys(view.table.hands);
  return h(
    "div.timebomb",
    {},
    // A replay from one seat has no dock and nobody to hide from, so the secret lies open.
    !controls && !view.reveal && view.you && view.secret && secretCard(view.secret, view),
    dial(view),
    h(
      "div",
      { role: "group", "aria-label": t("The wires", "導線"), onkeydown: controls && steer },
      h(
        "ul.hands",
        {
          class: [seats.length > 4 && "crowded", scene.showing?.teasing && "teasing"],
          vars: { rows: Math.ceil(seats.length / 2) },
        },
        seats.map((seat) => hand(scene, seat)),
      ),
    ),
    spotlight(scene),
  );
}

/** @param {View<TimeBomb>} view */
function dial({ table: { round, cuts_left, defused, to_defuse } }) {
  const lamps = Array.from({ length: to_defuse }, (_, lamp) => h("i", { class: lamp < defused && "lit" }));
  return h(
    "div.dial",
    {},
    h("p", {}, h("small", {}, t("Round", "ラウンド")), h("b", {}, round, h("small", {}, "/4"))),
    h("p.lamps", {}, h("small", {}, t(`Defused ${defused}/${to_defuse}`, `解除 ${defused}/${to_defuse}`)), h("span", {}, lamps)),
    h("p", {}, h("small", {}, t("Cuts left", "残りカット")), h("b", {}, cuts_left)),
  );
}

/** @param {Scene<TimeBomb>} scene @param {string} seat */
function hand(scene, seat) {
  const { view, name } = scene;
  const claim = view.table.claims[seat];
  const said = scene.review?.claims.findLast(({ player, version }) => player === seat && version <= view.version);
  const role = view.reveal?.roles[seat];
  const nipping = view.status === "playing" && view.table.nipper === seat;
  return h(
    "li.hand",
    { key: seat, class: [nipping && "nipping", seat === view.you && "own"] },
    h(
      "div.holder",
      {},
      nipping && h("span.nipper", {}, mark("nipper"), spoken(t("Has the nipper: ", "ニッパーの持ち主："))),
      h("strong", {}, nameplate(name(seat), Object.keys(view.table.hands).map(name))),
      role && seat === view.you && h("small", {}, t("you", "あなた")),
    ),
    h(
      "div.remarks",
      {},
      role ? roleTag(role) : seat === view.you && h("small", {}, t("you", "あなた")),
      claim && bubble(claim, said ? isLie(said) : false, view.table.outdated_claims?.includes(seat)),
    ),
    h(
      "div.wires",
      { key: view.table.round },
      view.table.hands[seat].map((wire, card) => wireCard(scene, seat, card, wire)),
    ),
  );
}

/** @param {Claim} claim @param {boolean} lie @param {boolean} [outdated] */
function bubble(claim, lie, outdated) {
  return h(
    "span.claim",
    { key: claimText(claim), class: [claim.boom && "loud", outdated && "outdated"] },
    spoken(t(" says ", "の宣言：")),
    outdated && h("small", {}, t("earlier ", "さっき ")),
    claimText({ ...claim, boom: false }),
    // As a word, BOOM would leave no room for the role at a table of eight.
    claim.boom && [mark("boom"), spoken(" + BOOM")],
    lie && h("span.stamp.lie", {}, t("lie", "ウソ")),
  );
}

/** @param {Scene<TimeBomb>} scene @param {string} target @param {number} card @param {Wire | null} wire */
function wireCard({ view, name, controls, showing }, target, card, wire) {
  const beneath = wire ? null : view.reveal?.hands[target][card];
  const face = wire ?? beneath;
  const cuttable = controls?.offer("cut", { target, card });
  const isThis = (/** @type {{ type?: string, target?: unknown, card?: unknown } | undefined} */ cut) =>
    cut?.target === target && cut.card === card;
  const chosen = Boolean(cuttable) && isThis(controls?.draft.aim);
  const shown = showing?.event.type === "wire_cut" ? showing.event : view.outcome ? view.table.cuts.at(-1) : controls?.underway;
  const aimed = chosen || isThis(shown);
  const state = wire ? wireName(wire) : t("face down", "ウラ") + (beneath ? ` (${wireName(beneath)})` : "");
  const label = t(`${name(target)}’s wire ${card + 1}: ${state}`, `${san(name(target))}の${card + 1}番：${state}`);
  const props = { "aria-label": label, class: [wire ? "cut" : "down", face, aimed && "aimed"], vars: { place: card } };
  if (!controls) return h("span.wire", { ...props, role: "img" }, face && mark(face));
  const take = () => {
    controls.draft.aim = chosen ? undefined : { target, card };
  };
  return button(".wire", cuttable && take, face ? mark(face) : aimed && mark("nipper"), {
    ...props,
    "aria-pressed": cuttable && chosen,
    tabindex: cuttable ? null : -1,
  });
}

/** A cut, turned over in the middle of the screen. The banner says the same in words. @param {Scene<TimeBomb>} scene */
function spotlight({ showing }) {
  if (showing?.event.type !== "wire_cut") return null;
  const { wire } = showing.event;
  const card = showing.teasing
    ? h("div.wire.down", {}, mark("nipper"))
    : h("div.wire.cut", { class: wire }, mark(wire), wireName(wire));
  return h("div.spotlight", { "aria-hidden": true, class: !showing.teasing && `after-${wire}` }, card);
}

/** Shows the public facts that players reason from: the role cards and the cuts so far. @param {Scene<TimeBomb>} scene */
export function notes({ view: { table, reveal }, name }) {
  const pool = /** @type {[Role, number][]} */ (Object.entries(table.role_pool)).filter(([, count]) => count > 0);
  const spare = pool.reduce((sum, [, count]) => sum + count, 0) - Object.keys(table.hands).length;
  const rounds = [...new Set(table.cuts.map((cut) => cut.round))];
  return h(
    "section.panel.timebomb",
    {},
    h("h2", {}, t("Role cards in the deal", "役職カードの内訳")),
    h(
      "ul.tags",
      {},
      pool.map(([role, count]) => h("li", {}, roleTag(role), ` ×${count}`)),
    ),
    spare > 0 &&
      (reveal
        ? h("p.tags", {}, t("Left over:", "配られなかったカード："), reveal.unused_roles.map(roleTag))
        : h(
            "small",
            {},
            t(
              `${spare} of these ${spare > 1 ? "were" : "was"} dealt to nobody, so you cannot be sure how many play each role.`,
              `このうち${spare}枚はだれにも配られていません。どの役職が何人いるかは、最後までわかりません。`,
            ),
          )),
    rounds.map((round) => [
      h("h3", {}, t(`Cuts in round ${round}`, `ラウンド${round}のカット`)),
      path(
        table.cuts.filter((cut) => cut.round === round),
        () => name,
      ),
    ]),
  );
}

/**
 * Draws the nipper's path from hand to hand.
 * @template {TimeBomb["table"]["cuts"][0]} C
 * @param {C[]} cuts @param {(cut: C) => Name} namesAt @param {(cut: C, label: Child) => Child} [draw]
 */
export function path(cuts, namesAt, draw = (cut, label) => h("span.tag", { class: cut.wire }, label)) {
  if (cuts.length === 0) return null;
  const stop = (/** @type {C} */ cut) =>
    h("li", {}, draw(cut, [namesAt(cut)(cut.target), mark(cut.wire), spoken(wireName(cut.wire))]));
  return h("ol.path", {}, h("li", {}, h("span.tag", {}, mark("nipper"), namesAt(cuts[0])(cuts[0].by))), cuts.map(stop));
}
