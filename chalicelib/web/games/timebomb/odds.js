// Each cut's odds beside what came, and the cuts worth talking about.

import { h } from "../../dom.js";
import { san, t } from "../../language.js";
import { fold, panel } from "../../widgets.js";
import { mark, wireName } from "./pieces.js";

/** @import { Moments, Replay } from "../../types.js" */
/** @import { AnalysedCut, Odds, Role, TimeBomb, Wire } from "./types.js" */

/** The wire that each role hopes for, and those that it fears. @type {Record<Role, [Wire, ...Wire[]]>} */
const STAKES = { police: ["defuse", "boom"], bomber: ["boom", "defuse"], spy: ["silence", "defuse", "boom"] };
/** Chances that differ by less than this count as alike. */
const CLOSE = 0.05;
const LIKELY = 0.5;
const UNLIKELY = 0.25;
const LONG_SHOT = 0.1;

/** Rounding must not make a near thing look certain. @param {number} chance */
export function percent(chance) {
  if (chance > 0 && chance < 0.005) return "<1%";
  return chance < 1 && chance >= 0.995 ? ">99%" : `${Math.round(100 * chance)}%`;
}

/** @param {Odds} odds @param {Wire} wire */
const chanceOf = ({ defuse, boom }, wire) => ({ defuse, boom, silence: 1 - defuse - boom })[wire];

/**
 * How a chosen cut turned out for the cutter's own side, if that is worth a word.
 * @param {AnalysedCut} cut @param {Role} role @param {string[]} open the seats that had wires to cut
 */
export function luckOf({ target, wire, seats }, role, open) {
  const [hoped, ...feared] = STAKES[role];
  const risk = (/** @type {string} */ seat) => feared.reduce((sum, bad) => sum + chanceOf(seats[seat], bad), 0);
  const promise = (/** @type {string} */ seat) => chanceOf(seats[seat], hoped) - risk(seat);
  const sound = open.every((seat) => promise(seat) < promise(target) + CLOSE);
  const hope = chanceOf(seats[target], hoped);
  if (wire === hoped) return hope < (sound ? LONG_SHOT : UNLIKELY) ? "lucky" : null;
  return sound && hope > risk(target) && (feared.includes(wire) || hope >= LIKELY) ? "unlucky" : null;
}

/** The cut, short of the last, that moved one seat's suspicion most. @param {TimeBomb["analysis"]} analysis */
export function turningPoint({ cuts, suspicion }) {
  const swings = suspicion.slice(1).flatMap(({ version, seats }, place) => {
    const cut = version !== cuts.at(-1)?.version && cuts.find((cut) => cut.version === version);
    return cut ? Object.entries(seats).map(([seat, to]) => ({ cut, seat, from: suspicion[place].seats[seat], to })) : [];
  });
  const size = (/** @type {typeof swings[0]} */ { from, to }) => Math.abs(to - from);
  return swings.filter((swing) => size(swing) >= CLOSE).sort((one, other) => size(other) - size(one))[0];
}

/**
 * @param {TimeBomb["analysis"]} analysis @param {Replay<TimeBomb>} replay @param {Moments} moments
 * @param {{ round: number, place: number }[]} events the event of each of the analysis's cuts
 */
export function cutOdds(analysis, { frames }, { namesAt, link }, events) {
  const { reveal } = frames[frames.length - 1].view;
  if (!reveal || analysis.cuts.length === 0) return null;
  const turn = turningPoint(analysis);
  const cuts = analysis.cuts.map((cut, place) => {
    const chosen = !cut.timed_out && cut.by !== "ota";
    const { hands } = frames[cut.version - 2].view.table;
    const open = Object.keys(cut.seats).filter((seat) => hands[seat].includes(null));
    return { cut, chosen, event: events[place], luck: chosen && luckOf(cut, reveal.roles[cut.by], open) };
  });

  /** @param {string} title @param {Odds} odds */
  const line = (title, { defuse, boom }) =>
    h(
      "small",
      {},
      title,
      t(`defuse ${percent(defuse)}, BOOM ${percent(boom)}`, `解除 ${percent(defuse)}・BOOM ${percent(boom)}`),
    );

  /** @param {NonNullable<typeof turn>} swing */
  function swung({ cut, seat, from, to }) {
    const [name, change] = [namesAt(cut.version)(seat), `${percent(from)} → ${percent(to)}`];
    return h("small", {}, t(`Suspicion of ${name}: ${change}`, `${san(name)}のあやしさ：${change}`));
  }

  /** @param {typeof cuts[0]} judged */
  function entry({ cut, chosen, event: { round, place }, luck }) {
    const name = namesAt(cut.version);
    const stamps = [
      cut === turn?.cut && t("turning point", "勝負の分かれ目"),
      luck === "lucky" && t("lucky gamble", "ラッキーな賭け"),
      luck === "unlucky" && t("good cut, bad luck", "好手だけど不運"),
      !chosen && (cut.timed_out ? t("by the clock", "時間切れ") : t("at random", "ランダム")),
    ];
    const label = [
      h("strong", {}, `R${round} ${name(cut.by)} → ${name(cut.target)}`),
      h("span.tag", { class: cut.wire }, mark(cut.wire), wireName(cut.wire)),
      line(t("Judged: ", "推定："), cut.seats[cut.target]),
      line(t("Blind: ", "宣言抜き："), cut.blind),
      cut === turn?.cut && swung(turn),
      h(
        "span.tags",
        {},
        stamps.map((stamp) => stamp && h("span.stamp", {}, stamp)),
      ),
    ];
    return h("li", {}, link(".entry", cut.version, label, place));
  }

  const key = h(
    "small",
    {},
    t(
      "Odds are from what the cutter knew. “Judged” is a computer's judgement of that seat. “Blind” is exact: any other player's wire, with claims ignored. Luck is for the cutter's own side.",
      "確率は、切った人がその時点で知っていたことだけから出しています。「推定」はその相手についてのコンピュータの読み、「宣言抜き」は宣言を無視してほかの人の導線を1枚切るときの正確な確率です。運・不運は、切った人の陣営から見たものです。",
    ),
  );
  const notable = cuts.filter(({ cut, luck }) => luck || cut === turn?.cut);
  return [
    notable.length > 0 && panel(t("Cuts to talk about", "注目のカット"), key, h("ol.entries.odds", {}, notable.map(entry))),
    fold("odds", t("The odds of every cut", "すべてのカットの確率"), key, h("ol.entries.odds", {}, cuts.map(entry))),
  ];
}
