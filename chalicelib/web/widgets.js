// The small parts that every page is made of.

import { device } from "./device.js";
import { h, redraw } from "./dom.js";
import { t } from "./language.js";

/** @import { Child } from "./types.js" */

const NOTICE_MS = 6000;

/** @type {{ text: string } | null} */
let notice = null;
/** @type {{ text: string, yes: string, answer: (yes: boolean) => void } | null} */
let question = null;

/** A line drawing on a 24 × 24 grid. @param {string} d @param {string} [classes] */
export const icon = (d, classes) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true, class: classes }, h("path", { d }));

/** Text for screen readers alone. @param {Child} text */
export const spoken = (text) => h("span.spoken", {}, text);

/**
 * A button without a handler is disabled, but it keeps the keyboard's focus.
 * @param {string} classes such as `".primary.wide"`
 * @param {(() => unknown) | false | null | undefined} onclick
 * @param {Child} label
 * @param {Record<string, unknown>} [props]
 */
export function button(classes, onclick, label, props) {
  return h(`button${classes}`, { type: "button", onclick, "aria-disabled": onclick ? null : true, ...props }, label);
}

/** The dock shows this from the moment a move is sent until it is answered. @param {string} [what] */
export const onItsWay = (what) => h("p.idle.underway", { role: "status" }, what, h("small", {}, t("On its way…", "送信中です…")));

/** @param {string} label @param {Child} input @param {Child} [hint] */
export const field = (label, input, hint) =>
  h("label.field", {}, h("span.label", {}, label), input, hint && h("small", {}, hint));

/** @param {string} title @param {Child[]} content */
export const panel = (title, ...content) => h("section.panel", {}, h("h2", {}, title), content);

/** A panel that opens when asked. @param {string} key @param {string} title @param {Child[]} content */
export const fold = (key, title, ...content) => h("details.panel", { key }, h("summary", {}, title), content);

/**
 * @template T
 * @param {[T, string][]} choices
 * @param {T} chosen
 * @param {(choice: T) => unknown} choose
 * @param {Record<string, unknown>} [props]
 */
export function select(choices, chosen, choose, props) {
  const onchange = (/** @type {HTMLSelectElement} */ input) => choose(choices[input.selectedIndex][0]);
  const options = choices.map(([value, label]) => h("option", { value: String(value) }, label));
  return h("select", { value: String(chosen), onchange, ...props }, options);
}

/** @param {string} label @param {string} accept @param {(file: File) => unknown} take */
export function filePicker(label, accept, take) {
  const onchange = async (/** @type {HTMLInputElement} */ input) => {
    try {
      if (input.files?.length) await take(input.files[0]);
    } finally {
      input.value = "";
    }
  };
  return h("label.button", {}, label, h("input.spoken", { type: "file", accept, onchange }));
}

export const ownName = () => device.get("name", "");

/** @param {string[]} [known] names to tap instead of typing @param {(name: string) => unknown} [tapped] */
export function nameField(known = [], tapped) {
  const oninput = (/** @type {HTMLInputElement} */ input) => device.set("name", input.value);
  const input = h("input", { name: "name", required: true, autocomplete: "nickname", value: ownName(), oninput });
  const choose = (/** @type {string} */ name) => {
    device.set("name", name);
    tapped?.(name);
  };
  return [field(t("Your name", "あなたの名前"), input), nameTags(known, choose)];
}

/** A name that is spelled anew would start a score of its own. @param {string[]} names @param {(name: string) => unknown} choose */
export const nameTags = (names, choose) =>
  names.length > 0 &&
  h(
    "div.tags.known",
    {},
    h("small", {}, t("Been here before?", "前にも来た人：")),
    names.map((name) => button(".tag", () => choose(name), name, { key: name })),
  );

/** @param {string} text */
export function tell(text) {
  const mine = { text };
  notice = mine;
  redraw();
  setTimeout(() => notice === mine && withdrawNotice(), NOTICE_MS);
}

/** A notice is removed when the player does something else, or it would seem to be about that. */
export function withdrawNotice() {
  notice = null;
  redraw();
}

/**
 * Asks the player to confirm something that cannot be undone.
 * @param {string} text @param {string} yes @param {() => unknown} deed
 */
export function confirmed(text, yes, deed) {
  return async () => {
    const agreed = await new Promise((answer) => {
      question = { text, yes, answer };
      redraw();
    });
    question = null;
    redraw();
    if (agreed) await deed();
  };
}

/** Takes a question back, once what it asked about has passed. */
export const withdrawQuestion = () => question?.answer(false);

/** @param {string} key @param {string} title @param {(() => void) | null} dismiss @param {Child[]} content */
export function dialog(key, title, dismiss, ...content) {
  const mount = (/** @type {HTMLDialogElement} */ element) => {
    const opener = document.activeElement;
    element.showModal();
    // Closing a dialog removes it from the page, which would drop the keyboard's focus to the top.
    new MutationObserver((_, observer) => {
      if (element.isConnected) return;
      observer.disconnect();
      if (opener instanceof HTMLElement) opener.focus({ preventScroll: true });
    }).observe(element.parentNode ?? element, { childList: true });
  };
  const onclose = dismiss ?? ((/** @type {HTMLDialogElement} */ element) => element.isConnected && element.showModal());
  return h("dialog", { key, role: "alertdialog", "aria-label": title, mount, onclose }, h("h2", {}, title), content);
}

export function overlays() {
  const asked = question;
  return [
    h("div.notices", { role: "alert" }, notice && h("p.notice", { key: notice }, notice.text)),
    asked &&
      dialog(
        asked.text,
        asked.text,
        withdrawQuestion,
        h(
          "div.row",
          {},
          button("", withdrawQuestion, t("Cancel", "やめる")),
          button(".primary.armed", () => asked.answer(true), asked.yes),
        ),
      ),
  ];
}

/** @param {string} label @param {Child} hint @param {Record<string, unknown>} props */
export const switchField = (label, hint, props) =>
  h("label.switch", {}, h("input", { type: "checkbox", ...props }), h("span", {}, label, h("small", {}, hint)));
