// Home: play at once with computers, open a room, go in by a code, or go back.

import { asProblem, get, matchPath, Problem, resend, roomPath } from "./api.js";
import { device, EVENING_MS, keepTicket, tab, visits } from "./device.js";
import { h } from "./dom.js";
import { loadCatalogue, loadCover, mascot } from "./folders.js";
import { say, t } from "./language.js";
import { passphraseGate } from "./passphrase.js";
import { addressIn, unlessGone } from "./place.js";
import { recent } from "./recent.js";
import { button, field, nameField, ownName } from "./widgets.js";

/** @import { Cover, Listing, Page, Ticket } from "./types.js" */
/** @typedef {Cover & Omit<Listing, "title">} Listed */

/** @returns {Promise<Page>} */
export async function openHome() {
  /** @type {Listed[]} */
  const games = [];
  for (const game of await loadCatalogue()) games.push({ ...game, ...(await loadCover(game.id)) });
  const gate = passphraseGate();
  const code = { fault: "" };
  let creating = false;

  /** @param {Promise<Ticket>} answer */
  async function enter(answer) {
    creating = true;
    const ticket = await answer.finally(() => {
      creating = false;
    });
    keepTicket(ticket);
    // The table seats the computers and starts, so that their first moves are seen.
    if (tab.get("solo", false)) tab.set("unstarted", ticket.match_id);
    location.hash = `room=${ticket.room_id}`;
  }
  resend("rooms").forEach(enter);

  /** @param {Listed} game @param {boolean} solo @param {number} [chair] which of the seats of "Play now" is the person's */
  function create(game, solo, chair = 0) {
    if (creating) return;
    tab.set("solo", solo);
    tab.set("chair", chair);
    return enter(gate.post("rooms", { game: game.id, name: ownName().trim() || t("Guest", "ゲスト") }));
  }

  function playNow() {
    const start = (/** @type {Listed} */ game) =>
      button("", !creating && (() => create(game, true)), [game.emblem(), game.title()], {
        "aria-label": t(`Play now: ${game.title()}`, `いますぐ遊ぶ：${game.title()}`),
      });
    const startOtherwise = (/** @type {Listed} */ game) =>
      game.otherSolo &&
      button(
        ".small",
        !creating && (() => create(game, true, 1)),
        t(`${game.title()}, ${game.otherSolo()}`, `${game.title()}（${game.otherSolo()}）`),
      );
    return h(
      "section.panel.solo",
      {},
      h("h2", {}, t("Play now", "いますぐ遊ぶ"), " ", h("small", {}, t("with computers", "コンピュータと"))),
      h("div", {}, games.filter(({ computers }) => computers).map(start)),
      games.map(startOtherwise),
    );
  }

  function createForm() {
    const chosen = games.find(({ id }) => id === device.get("game", "")) ?? games[0];
    return h(
      "form.panel.create",
      { onsubmit: () => create(chosen, false) },
      h(
        "fieldset",
        {},
        h("legend", {}, h("h2", {}, t("Play with friends", "友だちと遊ぶ"))),
        h(
          "div.boxes",
          {},
          games.map((game) => box(game, game === chosen)),
        ),
      ),
      nameField(),
      h("button.primary.wide", { "aria-disabled": creating }, t("Open a room", "部屋をつくる")),
    );
  }

  return {
    title: () => "",
    draw() {
      const start = h("div.stack.start", { key: "start" }, playNow(), createForm());
      const rest = h("div.stack", {}, recent(games), codeForm(code), footnote());
      // Somebody who comes here in the middle of a match is looking for it.
      const latest = visits()[0]?.seen;
      const midMatch = latest?.status === "playing" && Date.now() - latest.at < EVENING_MS;
      return h("div.front", {}, hero(), midMatch ? [rest, start] : [start, rest], gate.draw());
    },
  };
}

function hero() {
  return h(
    "div.hero",
    {},
    h("img", { src: mascot, alt: "" }),
    h(
      "h1",
      {},
      h("span.kanji", { lang: "ja" }, "内緒"),
      h("span.motto", {}, t("Games of secrets, one link away.", "リンクひとつで、ないしょのゲーム。")),
    ),
  );
}

/** @param {Listed} game @param {boolean} checked */
function box(game, checked) {
  const range = `${game.min_players}${t("–", "〜")}${game.max_players}`;
  return h(
    "label.box",
    {},
    h("input", { type: "radio", name: "game", value: game.id, checked, onchange: () => device.set("game", game.id) }),
    game.emblem(),
    h("span.tags", {}, h("strong", {}, game.title()), h("span.tag", {}, t(`${range} players`, `${range}人`))),
    h("small", {}, say(game.pitch)),
  );
}

/** Where a room's code, a match's code or a pasted link leads. @param {string} typed */
async function lookUp(typed) {
  const linked = addressIn(typed);
  const id = linked?.split(/[=&]/)[1] ?? typed.replace(/[^\p{L}\p{N}]/gu, "").slice(0, 64);
  const room = id && (await unlessGone(get(roomPath(id))));
  if (room) return linked?.startsWith("room") ? linked : `room=${room.room_id}`;
  const view = id && (await unlessGone(get(matchPath(id))));
  if (view) return linked ?? `match=${view.match_id}`;
  const detail = t(
    "No room or match has that code. Check its 12 characters; it may also have expired.",
    "そのコードの部屋や試合は見つかりません。12文字のコードを確かめてください。保存期限が過ぎた可能性もあります。",
  );
  throw new Problem({ detail });
}

/** @param {{ fault: string }} code */
function codeForm(code) {
  const onsubmit = async (/** @type {HTMLFormElement} */ form) => {
    try {
      location.hash = await lookUp(form.code.value);
    } catch (error) {
      code.fault = asProblem(error).message;
    }
  };
  const input = h("input", {
    name: "code",
    required: true,
    autocomplete: "off",
    autocapitalize: "characters",
    spellcheck: "false",
    placeholder: "XXXX-XXXX-XXXX",
    "aria-invalid": Boolean(code.fault),
    oninput: () => Object.assign(code, { fault: "" }),
  });
  return h(
    "section.panel",
    { key: "code" },
    h("h2", {}, t("Invited?", "招待されたら")),
    h("form.inline", { onsubmit }, field(t("Code or link", "コードかリンク"), input), h("button", {}, t("Join", "参加する"))),
    code.fault && h("p.faults", { role: "alert" }, code.fault),
  );
}

function footnote() {
  const file = h("a", { href: "#replay" }, t("Open a replay file", "リプレイのファイルを開く"));
  return h("p.footnote", {}, file, h("a", { href: "docs" }, "API"));
}
