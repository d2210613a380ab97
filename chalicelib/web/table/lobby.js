// The lobby: invite, take seats, set the options, start.

import { now } from "../api.js";
import { visit } from "../device.js";
import { h, redraw } from "../dom.js";
import { covers, loadCovers } from "../folders.js";
import { folded, list, san, t } from "../language.js";
import { scoreSheet, wasComputer } from "../room/index.js";
import { isFull } from "../seat-request.js";
import { paragraph } from "../stage/lines.js";
import { button, confirmed, field, panel, select } from "../widgets.js";
import { companions } from "./companions.js";
import { addComputer, caveat } from "./computers.js";
import { abortButton, bidButton, hostName } from "./hosting.js";
import { invitation, screenLink } from "./invitation.js";
import { optionFields } from "./options.js";
import { roster, youHost } from "./roster.js";
import { rules } from "./rules.js";
import { withWordLists } from "./word-list.js";

/** @import { Place } from "../place.js" */
/** @import { Line } from "../stage/lines.js" */
/** @import { Controls, Game, Room, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** Whoever played longer ago than this is not expected. */
const JUST_NOW_MS = 3_600_000;

/** @param {Place} place @param {Sitting} sitting @param {Controls} controls */
export function lobby(place, { stage, lines }, controls) {
  const { game, view } = stage;
  const scene = stage.scene(view.you ? controls : null);
  const count = view.players.length;
  const hosting = youHost(view);
  const leave = controls.offer("leave");
  const opening = lines[0]?.event;
  const absent = place.room && expected(place.room, view, lines);
  // After a room's first match everybody has the link.
  const inviteFirst = hosting && !place.room?.matches.length;
  const howToPlay = panel(t("How to play", "遊び方"), rules(view));
  const inviting = panel(t("Invite your friends", "友だちを招待"), invitation(place));
  return h(
    "div.lobby",
    {},
    h(
      "div.lobby-title",
      {},
      game.emblem(),
      h("div", {}, h("h1", {}, game.title()), h("p.soft", { "aria-live": "polite" }, paragraph(lines.slice(-1)))),
    ),
    h(
      "div.stack",
      {},
      inviteFirst && inviting,
      game.seatPicker?.(scene),
      panel(
        t(`Players (${count})`, `参加者（${count}人）`),
        roster(game, scene),
        !hosting && absent,
        opening?.type === "opened" && leftOut(opening.left_out, view),
        addComputer(game, view, controls),
        companions(place, view),
        caveat(view),
      ),
      !inviteFirst && inviting,
    ),
    h(
      "div.stack",
      {},
      !hosting && howToPlay,
      panel(
        t("Settings", "設定"),
        hosting ? gameField(view, game, controls) : h("p.soft", {}, t("The host chooses these.", "設定はホストが変更できます。")),
        optionFields(view, controls),
      ),
      hosting && howToPlay,
      place.room && scoreSheet(place.room),
      h(
        "div.row",
        {},
        screenLink(place),
        leave &&
          button(
            ".danger",
            confirmed(t("Leave this match?", "この試合から退出しますか？"), t("Leave", "退出する"), () => controls.send(leave)),
            t("Leave", "退出"),
          ),
        abortButton(controls),
      ),
    ),
    h("div.dock", {}, hosting ? [absent, startButton(view, controls)] : waiting(view, controls)),
  );
}

/** @param {View} view @param {Controls} controls */
function startButton(view, controls) {
  // When no start is offered, asking anyway gets the server to say what is missing.
  const start = controls.offer("start");
  const label =
    view.players.length > 1
      ? t(`Start with ${view.players.length} players`, `${view.players.length}人でスタート`)
      : t("Start", "スタート");
  const begin = () => withWordLists(view, controls, () => controls.send(start ?? { type: "start" }));
  return button(".wide", begin, label, { class: start && "primary" });
}

/** @param {View} view @param {Controls} controls */
function waiting(view, controls) {
  const host = hostName(view);
  const text = t(`Waiting for ${host} to start…`, `${san(host)}のスタートを待っています…`);
  return h("div.inline", {}, h("p.idle.grow", {}, text), bidButton(view, controls));
}

/** @param {string[]} names @param {{ name: string }[]} present */
const missing = (names, present) => names.filter((name) => !present.some((player) => folded(player.name) === folded(name)));

/**
 * Lists who has not come yet, so that the host does not start without somebody who is still reading the replay.
 * @param {Room} room @param {View} view @param {Line[]} lines
 */
function expected(room, view, lines) {
  const [last] = room.matches;
  if (!last || now() - Date.parse(last.ended_at) > JUST_NOW_MS) return null;
  // Whoever has come and then left, or been removed, is not waited for.
  const came = lines.flatMap(({ event }) =>
    event.type === "opened" ? event.players : event.type === "joined" ? { name: event.name } : [],
  );
  const people = [...last.players.filter((name) => !wasComputer(room, name)), ...(visit(last.match_id).latecomers ?? [])];
  const names = list(missing([...new Set(people)], [...view.players, ...came]));
  const text = isFull(view)
    ? t(`No seat is left for: ${names}`, `満員です。入っていない人：${names}`)
    : t(`Not here yet: ${names}`, `まだ来ていない人：${names}`);
  return names && h("small.expected", {}, text);
}

/** @param {string[]} latecomers @param {View} view */
function leftOut(latecomers, view) {
  const names = list(missing(latecomers, view.players));
  return names && h("p.aside", {}, t(`No seat was left for: ${names}`, `席が足りず、入れなかった人：${names}`));
}

/** @param {View} view @param {Game} game @param {Controls} controls */
function gameField(view, game, controls) {
  const known = covers.size ? [...covers] : [/** @type {const} */ ([view.game, game])];
  const chosen = controls.pending.findLast((action) => action.game)?.game ?? view.game;
  const choose = (/** @type {unknown} */ id) => controls.send({ type: "configure", game: id, keep_options: true });
  return field(
    t("Game", "ゲーム"),
    select(
      known.map(([id, cover]) => [id, cover.title()]),
      chosen,
      choose,
      { name: "game", mount: () => loadCovers().then(redraw) },
    ),
  );
}
