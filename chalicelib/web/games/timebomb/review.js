// The review: who lied, where BOOM lay, and which way the nipper went. Each entry leads to its moment.

import { h } from "../../dom.js";
import { san, some, t } from "../../language.js";
import { panel } from "../../widgets.js";
import { path } from "./board.js";
import { cutOdds } from "./odds.js";
import { claimText, handText, isLie, mark, roleTag } from "./pieces.js";
import { suspicionChart } from "./suspicion.js";

/** @import { Drawing } from "../../types.js" */
/** @import { TimeBomb } from "./types.js" */

/** @type {Drawing<TimeBomb>["review"]} */
export function review(replay, moments, analysis) {
  const { namesAt, link } = moments;
  const claims = replay.review?.claims ?? [];
  const cuts = replay.frames.flatMap(({ version, events }) =>
    events.flatMap((event, place) =>
      event.type === "wire_cut" ? { ...event, version, place, forced: events[place - 1]?.type === "time_called" } : [],
    ),
  );
  const deals = replay.frames.flatMap(({ version, events, view }) =>
    events.flatMap((event, place) => (event.type === "wires_dealt" ? { ...event, version, place, view } : [])),
  );

  /** A row for each person who held the seat. @param {[string, import("./types.js").Role]} seat */
  function holders([seat, role]) {
    const names = new Set(replay.frames.flatMap(({ version, view }) => (view.table ? namesAt(version)(seat) : [])));
    const lies = claims.filter((claim) => claim.player === seat && isLie(claim));
    return [...names].map((name, place) => {
      const count = lies.filter(({ version }) => namesAt(version)(seat) === name).length;
      return h(
        "li",
        {},
        h("strong", {}, name, place > 0 && h("small", {}, t(" (took over)", "（途中から交代）"))),
        count > 0 && h("span.stamp.lie", {}, t(some(count, "lie"), `ウソ${count}回`)),
        roleTag(role),
      );
    });
  }

  /** @param {typeof claims[0]} claim */
  function said(claim) {
    const words = t(`: “${claimText(claim)}”`, `「${claimText(claim)}」`);
    const truth = !claim.truthful && h("small", {}, t(`held ${handText(claim.held)}`, `本当は ${handText(claim.held)}`));
    const honest = claim.truthful ? t("true", "ホント") : t("corrected", "言い直し");
    const stamp = isLie(claim) ? h("span.stamp.lie", {}, t("lie", "ウソ")) : h("span.stamp", {}, honest);
    const name = h("strong", {}, namesAt(claim.version)(claim.player));
    return h("li", {}, link(".entry", claim.version, [h("span", {}, name, words, truth), stamp]));
  }

  /** @param {typeof deals[0]} deal */
  function round({ round, version, place, view }) {
    const [holder] = Object.entries(view.reveal?.hands ?? {}).find(([, wires]) => wires.includes("boom")) ?? [];
    const name = holder && namesAt(version)(holder);
    const spoken = claims.filter((claim) => claim.round === round);
    return panel(
      t(`Round ${round}`, `ラウンド${round}`),
      name && link(".tag.boom", version, [mark("boom"), t(`BOOM lay with ${name}`, `BOOMは${san(name)}の手札に`)], place),
      path(
        cuts.filter((cut) => cut.round === round),
        (cut) => namesAt(cut.version),
        (cut, label) =>
          link(`.tag.${cut.wire}`, cut.version, [cut.forced && t("(by the clock) ", "（時間切れ）"), label], cut.place),
      ),
      spoken.length > 0 && h("ul.entries", {}, spoken.map(said)),
    );
  }

  const roles = Object.entries(deals[0]?.view.reveal?.roles ?? {});
  return h(
    "div.timebomb.stack",
    {},
    panel(t("Who was who", "みんなの正体"), h("ul.unmasked", {}, roles.map(holders))),
    analysis && [suspicionChart(analysis, replay, moments), cutOdds(analysis, moments, cuts)],
    deals.map(round),
  );
}
