// The table: a lobby, a match in play, or its end.

import { h, redraw } from "../dom.js";
import { loadCatalogue, loadGame } from "../folders.js";
import { t } from "../language.js";
import { isOver, reopen } from "../place.js";
import { scoreSheet } from "../room/index.js";
import { expiry, sequel } from "../room/news.js";
import { keepFocus } from "../stage/keyboard.js";
import { caption } from "../stage/lines.js";
import { copyByHand } from "../stage/result.js";
import { button, fold } from "../widgets.js";
import { headline, news, tick } from "./banner.js";
import { briefing } from "./briefing.js";
import { chime, chimeSwitch } from "./chime.js";
import { clock, forfeit } from "./clock.js";
import { bringCompanions } from "./companions.js";
import { caveat, isBeingSet, nudging, playNow, settingUp } from "./computers.js";
import { ending } from "./ending.js";
import { abortButton, bidding, lockSwitch, openBid } from "./hosting.js";
import { invitation, screenLink } from "./invitation.js";
import { lobby } from "./lobby.js";
import { optionFields } from "./options.js";
import { sayHere } from "./presence.js";
import { requests, standingRequests, yourSeatIsAsked } from "./requests.js";
import { roster, youHost } from "./roster.js";
import { rules } from "./rules.js";
import { SharedPhone } from "./shared-phone.js";
import { Sitting } from "./sitting.js";
import { abandoning, aborting, keepGoing, wayOn, waysOn } from "./stuck.js";
import { isSaid, talk } from "./talk.js";
import { visitor } from "./visitor.js";
import { waiting } from "./waiting.js";

/** @import { Purpose } from "../arrival.js" */
/** @import { Place } from "../place.js" */
/** @import { Controls, Page, View } from "../types.js" */

const LOG_SHOWN = 200;

/** @param {Place} place @param {string | undefined} token @param {Purpose} purpose @returns {Promise<Page>} */
export async function openTable(place, token, purpose) {
  const view = /** @type {View} */ (place.view);
  const [game] = await Promise.all([loadGame(view.game), loadCatalogue()]);
  const sitting = new Sitting(game, view, token);
  const closed = new AbortController();
  for (const keepUp of [tick, keepGoing, sayHere]) keepUp(sitting, closed.signal);
  const phone = new SharedPhone(sitting);
  document.addEventListener("visibilitychange", redraw, closed);
  if (token) playNow(sitting);
  if (view.you) bringCompanions(place, view);
  // A spectator follows the room to its next match, but a player is asked first.
  const byRoomsLink = location.hash.startsWith("#room=");
  const moveOn = () => (byRoomsLink && !token && place.view?.match_id !== view.match_id ? reopen() : redraw());
  let called = "";
  return {
    title: () => [call(place, sitting), sitting.stage.game.title()].filter(Boolean).join(" | "),
    close() {
      closed.abort();
      place.close();
      sitting.close();
    },
    draw() {
      phone.update();
      if (token && isBeingSet(sitting.stage.view)) return settingUp(game);
      const calling = call(place, sitting);
      if (calling && !called) chime();
      called = calling;
      const { controls, latest } = sitting;
      const { status } = sitting.stage.view;
      if (place.room && isOver(sitting.stage.view)) place.follow(moveOn);
      return [
        h(
          "div.stack.doorstep",
          {},
          bidding(latest, controls),
          aborting(latest),
          purpose === "play" && abandoning(place, latest),
          latest.you ? requests(latest, controls) : token ? waiting(place, sitting) : visitor(place, sitting, purpose !== "play"),
          expiry(latest),
        ),
        h(
          "div",
          { key: status, mount: beginAtTheTop },
          status === "lobby" ? lobby(place, sitting, controls) : table(place, sitting, controls, phone),
        ),
        briefing(sitting.stage, phone.isShared),
        waysOn(sitting, controls),
        copyByHand(),
      ];
    },
  };
}

/**
 * The start and the end replace the whole page, so the focus moves to the new heading for screen readers.
 * @param {Element} page
 */
function beginAtTheTop(page) {
  scrollTo(0, 0);
  const heading = page.querySelector("h2[tabindex]");
  if (heading instanceof HTMLElement && document.activeElement === document.body) heading.focus({ preventScroll: true });
}

/** What the tab's title says to a player who is looking elsewhere. @param {Place} place @param {Sitting} sitting */
function call(place, { latest, stage, token }) {
  if (yourSeatIsAsked(latest)) return t("⚠ Your seat is asked for", "⚠ あなたの席にリクエスト");
  if (openBid(latest) && youHost(latest)) return t("⚠ Are you still hosting?", "⚠ ホストを続けますか？");
  if (token && sequel(place, latest.match_id)?.started === false) return t("● Next match", "● 次の試合");
  return stage.yourTurn ? t("● Your turn", "● あなたの番") : "";
}

/** @param {Place} place @param {Sitting} sitting @param {Controls} controls @param {SharedPhone} phone */
function table(place, sitting, controls, phone) {
  const { stage, lines } = sitting;
  const { game, view } = stage;
  const inPlay = view.status === "playing";
  const playing = view.you && inPlay ? controls : null;
  const scene = stage.scene(playing);
  const last = lines.at(-1);
  return h(
    "div.columns",
    {},
    h("h1.spoken", {}, game.title()),
    h(
      "div.play",
      { mount: keepFocus },
      inPlay ? banner(sitting, controls) : ending(place, sitting),
      h("div.spoken", { "aria-live": "polite" }, last && !news(sitting).includes(last) && caption(last)),
      view.table !== null && game.board(scene),
      playing &&
        h(
          "div.dock",
          { class: controls.pending.length > 0 && "sending" },
          phone.dock(scene.controls && game.dock(scene, controls)),
        ),
    ),
    h(
      "div.stack",
      {},
      standingRequests(sitting.latest, controls),
      caveat(view),
      !inPlay && place.room && scoreSheet(place.room),
      talk(sitting, scene.controls),
      view.table !== null && game.notes?.(scene),
      playing && chimeSwitch(),
      log(sitting),
      fold("rules", t("How to play", "遊び方"), rules(view)),
      inPlay
        ? fold(
            "table",
            t("Players and settings", "参加者と設定"),
            roster(game, { ...scene, view, controls: playing }),
            invitation(place),
            lockSwitch(view, controls),
            youHost(view) && optionFields(view, controls),
            h("div.row", {}, screenLink(place), abortButton(controls)),
          )
        : place.room &&
            fold("room", t("Invite to this room", "この部屋に招待する"), invitation(place), h("div.row", {}, screenLink(place))),
    ),
  );
}

/** @param {Sitting} sitting @param {Controls} controls */
function banner(sitting, controls) {
  const nudge = nudging(sitting, controls);
  return h(
    "div.banner",
    { class: sitting.stage.yourTurn && "yours" },
    headline(sitting, isSaid(sitting.lines.at(-1)) ? null : (nudge?.why ?? forfeit(sitting))),
    nudge?.button ?? wayOn(sitting),
    sitting.playingBack ? button(".small", () => sitting.skip(), t("Skip", "スキップ")) : clock(sitting),
  );
}

/** @param {Sitting} sitting */
function log({ lines }) {
  const items = lines
    .filter((line) => !isSaid(line))
    .slice(-LOG_SHOWN)
    .map((line) => h("li", { key: line }, caption(line)))
    .reverse();
  const title = t("What happened", "これまでの流れ");
  return h(
    "details.panel",
    { key: "log", open: matchMedia("(min-width: 900px)").matches },
    h("summary", {}, title),
    h("ol.log", { reversed: true, tabindex: 0, "aria-label": title }, items),
  );
}
