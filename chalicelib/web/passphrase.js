// A server may ask for a passphrase before it opens a match. The device remembers the one that worked.

import { asProblem, post } from "./api.js";
import { device } from "./device.js";
import { h, redraw } from "./dom.js";
import { t } from "./language.js";
import { button, dialog, field } from "./widgets.js";

/** Each page that creates matches has one of these, and draws it. */
export function passphraseGate() {
  /** @type {{ hint: string, answer: (typed: string | null) => void } | null} */
  let question = null;

  /** @param {string} hint @returns {Promise<string | null>} `null` if the player gives up */
  async function ask(hint) {
    const typed = await new Promise((answer) => {
      question = { hint, answer };
      redraw();
    });
    question = null;
    redraw();
    return typed;
  }

  return {
    /** @param {string} path @param {Record<string, unknown>} body */
    async post(path, body) {
      /** @type {string | null} */
      let passphrase = device.get("passphrase", "");
      for (;;) {
        try {
          const answer = await post(path, passphrase ? { ...body, passphrase } : body);
          if (passphrase) device.set("passphrase", passphrase);
          return answer;
        } catch (error) {
          const problem = asProblem(error);
          passphrase = problem.code === "passphrase_required" ? await ask(problem.message) : null;
          if (passphrase === null) throw problem;
        }
      }
    },

    draw() {
      if (!question) return null;
      const { hint, answer } = question;
      const giveUp = () => answer(null);
      // This is not a password field, because a phone's keyboard cannot type Japanese in one.
      const input = h("input", { name: "phrase", required: true, autocomplete: "off", autocapitalize: "none" });
      return dialog(
        `passphrase ${hint}`,
        t("Type the passphrase", "合言葉を入力してください"),
        giveUp,
        h(
          "form.stack",
          { onsubmit: (/** @type {HTMLFormElement} */ form) => answer(form.phrase.value) },
          field(t("Passphrase", "合言葉"), input, hint),
          h("div.row", {}, button("", giveUp, t("Cancel", "やめる")), h("button.primary", {}, t("Continue", "つづける"))),
        ),
      );
    },
  };
}
