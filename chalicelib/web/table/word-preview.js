// A word list as the server has read it: its columns, its doubtful words, its words, and what was left out.

import { h } from "../dom.js";
import { list, some, t } from "../language.js";
import { button, field, select } from "../widgets.js";

/** @import { Preview, Stray, WordDraft } from "./word-draft.js" */

const PAGE = 40;
const STRAYS_SHOWN = 5;

/** @param {WordDraft} draft */
export const wordPreview = (draft) =>
  h("div.word-preview", {}, groups(draft), columns(draft), strays(draft), words(draft), dropped(draft));

/** @param {WordDraft} draft */
function groups(draft) {
  const label = t("Group with the words", "単語が入っているグループ");
  return choice(label, draft.preview.groups, draft.typed.group ?? draft.preview.group, (group) => draft.change({ group }));
}

/** @param {WordDraft} draft */
function columns(draft) {
  const label = t("Column with the words", "単語が入っている列");
  return choice(label, draft.preview.columns, draft.typed.column ?? draft.preview.column, (column) => draft.change({ column }));
}

/**
 * @param {string} label @param {Preview["columns"]} offered @param {Preview["column"]} chosen
 * @param {(chosen: Preview["column"]) => void} choose
 */
function choice(label, offered, chosen, choose) {
  if (!offered.length) return null;
  /** @type {[Preview["column"], string][]} */
  const choices = offered.map(({ number, name, sample }) => [
    number,
    `${name ?? t(`Column ${number}`, `${number}列目`)}${t(": ", "：")}${sample.join(t(", ", "、"))}`,
  ]);
  if (chosen === null) choices.unshift([null, t("Choose", "選んでください")]);
  return field(label, select([...choices, ["all", t("All of them", "すべて")]], chosen, choose));
}

/** @param {WordDraft} draft */
function strays(draft) {
  const all = draft.strays;
  if (!all.length) return null;
  const mend = (/** @type {Stray} */ { word, meant }) => draft.swap(word, meant);
  const row = (/** @type {Stray} */ stray) =>
    h(
      "li",
      { key: stray.word },
      h("span", {}, h("b", {}, h("bdi", {}, stray.word)), h("small", {}, doubt(stray))),
      button("", () => mend(stray), remedy(stray)),
    );
  return h(
    "div.strays",
    {},
    h("p.label", {}, t(`To check: ${all.length}`, `確認したい単語：${all.length}語`)),
    h("ul", {}, all.slice(0, STRAYS_SHOWN).map(row)),
    all.length > 1 && button("", () => all.forEach(mend), t(`Mend all ${all.length}`, `${all.length}語をまとめて直す`)),
  );
}

/** @param {Stray} stray */
const doubt = (stray) =>
  ({
    mark: t("It has a stray mark.", "余分な記号があるようです。"),
    heading: t("It looks like a heading.", "見出しのようです。"),
    several_words: t("It looks like several words.", "複数の単語のようです。"),
    spreadsheet_error: t("It is a spreadsheet's error.", "表計算ソフトのエラー表示です。"),
  })[stray.doubt];

/** @param {Stray} stray */
function remedy({ meant }) {
  if (meant.length > 1) return t(`Split in ${meant.length}`, `${meant.length}語に分ける`);
  return meant.length ? t(`Make it “${meant[0]}”`, `「${meant[0]}」にする`) : t("Leave it out", "外す");
}

/** @param {WordDraft} draft */
function words(draft) {
  const all = draft.preview.words.map(({ word }) => word);
  if (!all.length) return null;
  const swaps = draft.swaps;
  const count = draft.words.length;
  const sought = all.length > PAGE ? folded(draft.sought) : "";
  const found = sought ? all.filter((word) => folded(word).includes(sought)) : all;
  const shown = found.slice(0, draft.pages * PAGE);
  const chip = (/** @type {string} */ word) => {
    const others = swaps.get(word);
    const props = {
      key: word,
      "aria-label": others ? t(`Bring back ${word}`, `「${word}」に戻す`) : t(`Remove ${word}`, `「${word}」を外す`),
    };
    const label = others ? [h("s", { dir: "auto" }, word), list(others), " ↩"] : [h("bdi", {}, word), " ×"];
    return button(".tag", () => draft.swap(word, others ? null : []), label, props);
  };
  const oninput = (/** @type {HTMLInputElement} */ input) => Object.assign(draft, { sought: input.value, pages: 1 });
  const seek = t("Find a word", "単語を探す");
  const rest = found.length - shown.length;
  return h(
    "div.read",
    {},
    h(
      "p.label",
      {},
      t(`Read as ${some(count, "word")}. Tap one to remove it.`, `読み取った単語：${count}語（タップで外せます）`),
    ),
    all.length > PAGE && h("input", { type: "search", "aria-label": seek, placeholder: seek, value: draft.sought, oninput }),
    h("div.tags", {}, shown.map(chip)),
    rest > 0 && button("", () => (draft.pages *= 2), t(`Show more (${rest} left)`, `もっと見る（残り${rest}語）`)),
  );
}

/** @param {string} text */
const folded = (text) => text.normalize("NFKC").toLowerCase().trim();

/** @param {WordDraft} draft */
function dropped({ preview: { dropped, dropped_count: count } }) {
  const why = { heading: t("heading", "見出し"), repeat: t("repeat", "重複"), no_word: t("no word", "単語なし") };
  const rest = count - dropped.length;
  return (
    count > 0 &&
    h(
      "div.dropped",
      {},
      h("p.label", {}, t(`Left out: ${count}`, `除いたもの：${count}件`)),
      h(
        "ul",
        { tabindex: 0 },
        dropped.map((row) => h("li", {}, h("bdi", {}, row.text), t(` (${why[row.why]})`, `（${why[row.why]}）`))),
        rest > 0 && h("li", {}, t(`and ${rest} more`, `ほか${rest}件`)),
      ),
    )
  );
}
