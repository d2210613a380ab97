// One phone for several players. It shows the public board until one of them presses their name, and then it is theirs for a while.

import { matchPath, resend } from "../api.js";
import { tab, visit } from "../device.js";
import { h } from "../dom.js";
import { san, t } from "../language.js";
import { isOver } from "../place.js";
import { button } from "../widgets.js";

/** @import { Companion } from "../device.js" */
/** @import { Child } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

export class SharedPhone {
  /** Whoever has pressed their name. @type {Companion | null} */
  #holder = null;
  /** Whether the match has waited for the holder since then. */
  #wasAwaited = false;
  /** The seat whose token the page was opened with. */
  #owner;
  #sitting;

  /** @param {Sitting} sitting */
  constructor(sitting) {
    const { match_id, you } = sitting.latest;
    this.#sitting = sitting;
    this.#owner = { id: you, token: sitting.token };
    for (const { id, token } of this.#companions) resend(`${matchPath(match_id)}/actions`, token, id);
  }

  get #companions() {
    return (this.#owner.id && visit(this.#sitting.latest.match_id).companions) || [];
  }

  /** The players on this device, in the order of their seats. @returns {Companion[]} */
  get #seats() {
    const known = [this.#owner, ...this.#companions];
    return this.#sitting.latest.players.flatMap(({ id, name, computer }) => {
      const token = known.find((seat) => seat.id === id)?.token;
      return token && !computer ? { id, name, token } : [];
    });
  }

  get isShared() {
    return this.#sitting.stage.view.status !== "lobby" && this.#seats.length > 1;
  }

  /** Runs before each drawing. The phone goes back to the table once its holder has moved, or nobody is looking at it. */
  update() {
    const { latest, stage } = this.#sitting;
    const isAwaited = latest.waiting_for.includes(this.#holder?.id ?? "");
    if (this.#holder && ((this.#wasAwaited && !isAwaited) || latest.status !== "playing" || document.hidden)) this.#handTo(null);
    this.#wasAwaited = isAwaited;
    const { id, token } = this.#speaker;
    this.#sitting.sitAs(token, id && id !== this.#owner.id ? id : undefined);
    const isHeld = [latest, stage.view].every(({ you }) => you === this.#holder?.id);
    stage.sharedBy = this.isShared && !isHeld ? this.#seats.map(({ id }) => id) : [];
    if (isHeld && this.#holder && !stage.playing) tab.set("looked", { ...looked(), [this.#holder.id]: this.#deal });
  }

  /** @param {Companion | null} holder */
  #handTo(holder) {
    this.#holder = holder;
    this.#wasAwaited = false;
  }

  /** While nobody holds the phone, its controls are the host's if the host is on it, and otherwise its owner's. */
  get #speaker() {
    const { latest } = this.#sitting;
    const host = isOver(latest) ? undefined : latest.players.find((player) => player.host);
    return this.#holder ?? this.#seats.find(({ id }) => id === host?.id) ?? this.#owner;
  }

  get #deal() {
    const { game, view } = this.#sitting.stage;
    return `${view.match_id} ${view.table && game.deal?.(view)}`;
  }

  /** Who should have the phone next, and what for. @returns {[Companion, string] | undefined} */
  #next() {
    const { game, view } = this.#sitting.stage;
    const { requests, waiting_for } = view;
    /** @type {[(id: string) => boolean, string][]} */
    const needs = [
      [(id) => requests.some(({ replaces }) => replaces === id), t("Their seat is asked for.", "席のリクエストです。")],
      [(id) => Boolean(game.dealt) && looked()[id] !== this.#deal, t("They have a secret to see.", "ひみつを見る番です。")],
      [(id) => waiting_for.includes(id), t("It is their turn.", "出番です。")],
    ];
    for (const [has, why] of needs) {
      const seat = this.#seats.find(({ id }) => has(id));
      if (seat) return [seat, why];
    }
  }

  /** The dock: the names to press, or the holder's own controls. @param {Child} controls */
  dock(controls) {
    const { stage, pending } = this.#sitting;
    if (!this.isShared) return controls;
    if (this.#holder && stage.sharedBy.length === 0) {
      const { name } = this.#holder;
      const done = button(
        ".small.armed",
        !pending.length && (() => this.#handTo(null)),
        t("Done: pass it on", "おわり・次の人へ"),
      );
      return [
        h("div.inline.holding", {}, h("strong.grow", {}, t(`${name} has the phone`, `${san(name)}の画面`)), done),
        controls,
      ];
    }
    const isFree = !stage.playing && !pending.length;
    const [next, why] = (isFree && this.#next()) || [];
    const press = (/** @type {Companion} */ seat) =>
      button(".small.armed", isFree && (() => this.#handTo(seat)), seat.name, {
        key: seat.id,
        class: seat.id === next?.id && "primary",
        "aria-label": t(`I am ${seat.name}`, `${seat.name}です`),
      });
    return h(
      "div.passing",
      {},
      h(
        "p",
        { "aria-live": "polite" },
        h(
          "strong",
          {},
          next
            ? t(`Hand the phone to ${next.name}`, `${san(next.name)}に渡してください`)
            : t("Everybody may look", "みんなで見てよい画面です"),
        ),
        h("small", {}, why && why + t(" ", ""), t("Press your own name.", "本人が名前を押します。")),
      ),
      h("div.row", {}, this.#seats.map(press)),
    );
  }
}

/** For each seat, the last deal at which its player had the phone. @returns {Record<string, string>} */
const looked = () => tab.get("looked", {});
