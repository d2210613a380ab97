// The lobby's word lists: the host pastes, looks over and uses one. The others see how long it is.

import { asProblem, Problem } from "../api.js";
import { h } from "../dom.js";
import { some, t } from "../language.js";
import { button, confirmed, filePicker } from "../widgets.js";
import { youHost } from "./roster.js";
import { afresh, WordDraft } from "./word-draft.js";
import { wordPreview } from "./word-preview.js";

/** @import { Controls, View } from "../types.js" */
/** @import { Typed } from "./word-draft.js" */

/**
 * The lists are keyed by the sitting's draft, so that they last as long as it does.
 * @type {WeakMap<object, Map<string, WordDraft>>}
 */
const drafts = new WeakMap();
/** @type {Promise<unknown>} */
let lastSave = Promise.resolve();

/** @param {{ name: string, label: string, hint?: string }} option @param {View} view @param {Controls} controls */
export function wordList({ name, label, hint }, view, controls) {
  const count = view.options[name];
  const state = count === null ? t("none", "なし") : t(some(Number(count), "word"), `${count}語`);
  const tag = (/** @type {string} */ text) => h("span.tag", { role: "status", class: count !== null && "gold" }, text);
  if (!youHost(view)) return h("p.label", {}, label, " ", tag(state));

  const draft = draftOf(name, controls);
  draft.follow(view, controls);
  const use = () => save([draft], controls);
  const upload = async (/** @type {File} */ file) => {
    try {
      await draft.upload(file);
    } catch (error) {
      return draft.refuse(error);
    }
    if (!draft.strays.length) await use();
  };
  const remove = () => {
    draft.change(afresh(""));
    return use();
  };
  const ontoggle = (/** @type {HTMLDetailsElement} */ details) => {
    draft.open = details.open;
  };
  return h(
    "details.words",
    { key: name, "data-option": name, open: draft.open, ontoggle },
    h("summary", {}, label, " ", tag(draft.typed.unsaved ? t("being edited", "編集中") : state)),
    h("small", {}, hint),
    h("textarea", {
      name,
      rows: 5,
      "aria-label": label,
      placeholder: draft.loading ? t("Loading…", "読み込み中…") : t("One word a line", "1行に1語ずつ"),
      readonly: draft.loading,
      value: draft.typed.text,
      oninput: (/** @type {HTMLTextAreaElement} */ area) => draft.type(area.value),
    }),
    h(
      "div.faults",
      { role: "alert" },
      draft.faults.map((fault) => h("p", {}, fault)),
    ),
    wordPreview(draft),
    h(
      "div.row",
      {},
      button(".accent", draft.typed.unsaved && use, t("Use these words", "この単語を使う")),
      filePicker(t("From a file", "ファイルから"), ".txt,.csv,.tsv,.json,.yaml,.yml,.md,text/*", upload),
      (count !== null || draft.typed.unsaved) && button(".danger", remove, t("Remove", "リストを外す")),
    ),
  );
}

/**
 * Starts the match with the lists as the host has left them, or shows why they cannot be used.
 * @param {View} view @param {Controls} controls @param {() => Promise<void>} start
 */
export async function withWordLists(view, controls, start) {
  const edited = [...(drafts.get(controls.draft)?.values() ?? [])].filter(
    ({ name, typed }) => typed.unsaved && name in view.options,
  );
  const saveAndStart = async () => {
    if (await save(edited, controls)) return start();
    const faulty = edited.find((draft) => draft.faults.length);
    if (!faulty) return;
    faulty.open = true;
    document.querySelector(`[data-option=${faulty.name}]`)?.parentElement?.closest("details")?.setAttribute("open", "");
    requestAnimationFrame(() =>
      document.querySelector(`[data-option=${faulty.name}] .faults`)?.scrollIntoView({ block: "center" }),
    );
    const [fault] = faulty.faults;
    throw new Problem({ detail: t(`The word list cannot be used yet. ${fault}`, `単語リストがまだ使えません。${fault}`) });
  };
  await Promise.all(edited.map((draft) => draft.read()));
  const strays = edited.flatMap((draft) => draft.strays).map(({ word }) => word);
  if (!strays.length || edited.some((draft) => draft.preview.faults.length)) return saveAndStart();
  const named = strays.slice(0, 3);
  const question = t(
    `Some words look like slips, such as “${named.join("”, “")}”. Start with them as they are?`,
    `「${named.join("」「")}」など、書き間違いかもしれない単語があります。このままスタートしますか？`,
  );
  return confirmed(question, t("Start anyway", "このままスタート"), saveAndStart)();
}

/** @param {string} name @param {Controls} controls */
function draftOf(name, { draft: fields }) {
  const known = drafts.get(fields) ?? new Map();
  drafts.set(fields, known);
  const kept = /** @type {Record<string, Typed>} */ (fields);
  kept[`${name} list`] ??= { ...afresh(""), unsaved: false };
  if (!known.has(name)) known.set(name, new WordDraft(name, kept[`${name} list`]));
  return /** @type {WordDraft} */ (known.get(name));
}

/**
 * Lists are sent one request at a time, or a second tap could start the match while its list is being refused.
 * @param {WordDraft[]} edited @param {Controls} controls
 */
function save(edited, controls) {
  const saved = lastSave.then(() =>
    send(
      edited.filter(({ typed }) => typed.unsaved),
      controls,
    ),
  );
  lastSave = saved.catch(() => null);
  return saved;
}

/**
 * Sends the lists in one command, as a match takes only so many. Returns whether the match has them.
 * @param {WordDraft[]} edited @param {Controls} controls
 */
async function send(edited, controls) {
  if (!edited.length) return true;
  for (const draft of edited) draft.refusals = [];
  await Promise.all(edited.map((draft) => draft.read()));
  if (edited.some((draft) => draft.faults.length)) return false;
  const sent = edited.map((draft) => ({ draft, words: draft.words, typed: JSON.stringify(draft.typed) }));
  const options = Object.fromEntries(sent.map(({ draft, words }) => [draft.name, words.length ? words : null]));
  try {
    await controls.send({ type: "configure", options });
  } catch (error) {
    const field = asProblem(error).errors[0]?.field;
    (edited.find(({ name }) => field === `options.${name}`) ?? edited[0]).refuse(error);
    return false;
  }
  for (const { draft, words, typed } of sent) draft.saved(words, typed === JSON.stringify(draft.typed));
  return true;
}
