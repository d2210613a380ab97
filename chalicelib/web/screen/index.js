// The big screen, for a television: a spectator's view that nobody has to touch. It is never given a token.

import { h, redraw } from "../dom.js";
import { listing, loadCatalogue, loadGame, mascot } from "../folders.js";
import { list, marked, say, t } from "../language.js";
import { isOver, reopen } from "../place.js";
import { standings } from "../room/index.js";
import { namesIn } from "../stage/lines.js";
import { nameplate } from "../stage/nameplate.js";
import { headline, tick } from "../table/banner.js";
import { clock, isDue } from "../table/clock.js";
import { code, qrCode } from "../table/invitation.js";
import { Sitting } from "../table/sitting.js";
import { saidSoFar } from "../table/talk.js";

/** @import { Place } from "../place.js" */
/** @import { Child, Game, Page, View } from "../types.js" */

const STANDINGS_SHOWN = 8;
const TALK_SHOWN = 4;

/** @param {Place} place @returns {Promise<Page>} */
export async function openScreen(place) {
  const first = place.view;
  const [game] = await Promise.all([first && loadGame(first.game), loadCatalogue()]);
  const sitting = first && game && new Sitting(game, first, undefined, { listed: false });
  const closed = new AbortController();
  if (sitting) tick(sitting, closed.signal);
  stayAwake(closed.signal);
  const moveOn = () => (place.view?.match_id === first?.match_id ? redraw() : reopen());
  return {
    bare: true,
    title: () => t("Big screen", "大画面"),
    close() {
      closed.abort();
      place.close();
      sitting?.close();
    },
    draw() {
      // The room is followed only once the end has been shown, because the new standings would give it away.
      if (!sitting || isOver(sitting.stage.view)) place.follow(moveOn);
      if (!sitting) return layout(title(h("img.emblem", { src: mascot, alt: "" }), "naisho"), invitation(place));
      const { game, view } = sitting.stage;
      const said = saidSoFar(sitting, TALK_SHOWN);
      const talk = said && h("section.panel", {}, said);
      if (view.status === "lobby") return layout([lobby(game, view), talk], invitation(place));
      const scene = sitting.stage.scene(null);
      const board = view.table !== null && game.board(scene);
      if (isOver(view))
        return layout([verdict(game, view), board], place.room ? invitation(place) : view.table !== null && game.notes?.(scene));
      const banner = h("div.banner", {}, headline(sitting, timeIsUp(view)), clock(sitting));
      return layout([banner, board], [talk, h("div.stack.asides", {}, game.notes?.(scene)), latecomers(place)]);
    },
  };
}

/** @param {Child} main @param {Child} side */
const layout = (main, side) =>
  h("div.screen", {}, h("h1.spoken", {}, t("Big screen", "大画面")), h("div.play", {}, main), h("div.stack.wing", {}, side));

/** @param {Child} emblem @param {string} name @param {Child[]} more */
const title = (emblem, name, ...more) => h("div.marquee", {}, emblem, h("div", {}, h("h2", {}, name), more));

/** @param {Game} game @param {View} view */
function lobby(game, { game: id, players }) {
  const seat = (/** @type {View["players"][0]} */ player) =>
    h(
      "li",
      { key: player.id },
      h("strong", {}, nameplate(marked(player))),
      player.host && h("span.tag.gold", {}, t("host", "ホスト")),
      player.seat !== null && game.seatLabel?.(player.seat),
    );
  return [
    title(game.emblem(), game.title(), h("p.soft", {}, say(listing(id).pitch))),
    h("h2", {}, t(`Players (${players.length})`, `参加者（${players.length}人）`)),
    h("ul.gathered", { class: players.length > 12 && "throng" }, players.map(seat)),
  ];
}

/** @param {Game} game @param {View} view */
function verdict(game, view) {
  const { title, reason } = /** @type {NonNullable<View["verdict"]>} */ (view.verdict);
  const winners = view.outcome?.winners.map(namesIn(game, view)) ?? [];
  return h(
    "div.banner.yours",
    {},
    h(
      "div.headline",
      {},
      h("h2.prompt", {}, say(title)),
      h("p.news.outcome", {}, nameplate(say(reason) + (winners.length > 0 ? ` 🏆 ${list(winners)}` : ""))),
    ),
  );
}

/** @param {Place} place */
function invitation(place) {
  const { room } = place;
  return [
    h("section.panel.beacon", {}, h("h2", {}, t("Scan to join", "スマホで読み取って参加")), qrCode(place), code(place)),
    room && room.standings.length > 0 && h("section.panel", {}, standings(room, "", STANDINGS_SHOWN)),
  ];
}

/** The screen has no controls, so it says where the one that is needed is. @param {View} view */
const timeIsUp = ({ deadline }) =>
  isDue(deadline)
    ? t(
        "Time is up. Any player can tap “Call time” on their phone.",
        "時間切れです。どなたかのスマホで「時間切れ」を押すと、先へ進みます。",
      )
    : null;

/** @param {Place} place */
const latecomers = (place) =>
  h(
    "section.panel.latecomers",
    {},
    qrCode(place),
    h("div", {}, h("h3", {}, t("Just arrived?", "途中参加はこちら")), code(place)),
  );

/** A laptop on a television's cable would go to sleep in mid-match. @param {AbortSignal} signal */
function stayAwake(signal) {
  const ask = async () => {
    // A browser may refuse the lock, and releases it whenever the page is hidden.
    const lock = await navigator.wakeLock?.request("screen").catch(() => null);
    if (signal.aborted) lock?.release();
    else signal.addEventListener("abort", () => lock?.release());
  };
  document.addEventListener("visibilitychange", () => document.hidden || ask(), { signal });
  ask();
}
