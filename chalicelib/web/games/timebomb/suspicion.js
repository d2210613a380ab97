// How suspect each seat looked over the match: one strip for each, so that eight of them fit a phone.

import { h } from "../../dom.js";
import { percent, t } from "../../language.js";
import { fold, spoken } from "../../widgets.js";
import { mark, roleName } from "./pieces.js";

/** @import { Moments, Replay } from "../../types.js" */
/** @import { Role, TimeBomb } from "./types.js" */

/** @param {TimeBomb["analysis"]} analysis @param {Replay<TimeBomb>} replay @param {Moments} moments */
export function suspicionChart({ suspicion }, { frames }, { namesAt, at }) {
  const [first, last] = [suspicion[0], suspicion[suspicion.length - 1]];
  // The chart is one version longer than the match, so that the last judgement has a width.
  const x = (/** @type {number} */ version) => (100 * (version - first.version)) / (last.version + 1 - first.version);
  const deals = frames.filter(({ events }) => events.some(({ type }) => type === "wires_dealt")).map(({ version }) => x(version));
  const name = namesAt(last.version);

  /** @param {[string, Role]} seat */
  function strip([seat, role]) {
    const steps = suspicion.map(({ version, seats }) => `H${x(version)}V${100 - 100 * seats[seat]}`).join("");
    const [began, ended] = [percent(first.seats[seat]), percent(last.seats[seat])];
    const peak = percent(Math.max(...suspicion.map(({ seats }) => seats[seat])));
    const label = t(`From ${began} to ${ended}, at most ${peak}`, `${began}から${ended}へ。最高は${peak}`);
    return h(
      "li",
      { class: `is-${role}` },
      h("span.who", {}, mark(role), h("strong", {}, name(seat)), spoken(` (${roleName(role)})`)),
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none", role: "img", "aria-label": label },
        h("path.level", { d: `M0 100${steps}H100V100Z` }),
        h("path.deals", { d: deals.map((left) => `M${left} 0V100`).join("") }),
        at >= first.version && h("path.now", { d: `M${x(Math.min(at, last.version) + 0.5)} 0V100` }),
      ),
      h("b", { "aria-hidden": true }, ended),
    );
  }

  const rounds = deals.map((left, place) => h("span", { vars: { left: `${left}%` } }, `R${place + 1}`));
  return fold(
    "suspicion",
    t("Who looked suspect", "あやしさの推移"),
    h(
      "small",
      {},
      t(
        "A computer's judgement as a spectator: the chance of being a bomber, from 0 to 100%. The mark is the real role.",
        "観戦していたコンピュータの推定です。ボマー団らしさを0〜100%で表します。名前の横のマークは本当の正体です。",
      ),
    ),
    h(
      "ul.suspicion",
      {},
      h("li.rounds", { "aria-hidden": true }, h("span"), h("small", {}, rounds), h("small", {}, t("End", "最後"))),
      Object.entries(frames[last.version - 1].view.reveal?.roles ?? {}).map(strip),
    ),
  );
}
