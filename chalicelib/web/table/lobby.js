// The lobby: invite, take seats, set the options, start.

import { visits } from "../device.js";
import { h, redraw } from "../dom.js";
import { covers, loadCovers } from "../folders.js";
import { folded, list, san, t } from "../language.js";
import { scoreSheet } from "../room/index.js";
import { isFull, knownNames } from "../seat-request.js";
import { paragraph } from "../stage/lines.js";
import { button, confirmed, fold, panel, select } from "../widgets.js";
import { companions } from "./companions.js";
import { addComputer, caveat } from "./computers.js";
import { abortButton, bidButton, hostName, lockSwitch } from "./hosting.js";
import { invitation, screenLink } from "./invitation.js";
import { optionFields } from "./options.js";
import { absent } from "./presence.js";
import { standingRequests } from "./requests.js";
import { roster, youHost } from "./roster.js";
import { rules } from "./rules.js";
import { overdue } from "./stuck.js";
import { talk } from "./talk.js";
import { withWordLists } from "./word-list.js";

/** @import { Place } from "../place.js" */
/** @import { Line } from "../stage/lines.js" */
/** @import { Controls, Game, Player, Room, View } from "../types.js" */
/** @import { Sitting } from "./sitting.js" */

/** The first screen has the game, the invitation, the players and Start. The rest is folded. @param {Place} place @param {Sitting} sitting @param {Controls} controls */
export function lobby(place, sitting, controls) {
  const { stage, lines } = sitting;
  const { game, view } = stage;
  const scene = stage.scene(view.you ? controls : null);
  const hosting = youHost(view);
  const leave = controls.offer("leave");
  const opening = lines[0]?.event;
  const away = absent(sitting).filter(({ id }) => id !== view.you);
  const count = view.players.length - away.length;
  const toCome = place.room && expected(place.room, view, lines);
  const sheet = place.room && scoreSheet(place.room);
  return h(
    "div.lobby",
    {},
    h(
      "div.lobby-title",
      {},
      game.emblem(),
      h(
        "div",
        {},
        h("h1", { class: hosting && "spoken" }, game.title()),
        hosting && gameField(view, game, controls),
        h("p.soft", { "aria-live": "polite" }, paragraph(lines.slice(-1))),
      ),
    ),
    h("section.panel", {}, h("h2.spoken", {}, t("Invite your friends", "友だちを招待")), invitation(place)),
    panel(
      t(`Players (${count})`, `参加者（${count}人）`) + (view.locked ? t(" 🔒 locked", " 🔒 ロック中") : ""),
      roster(game, scene, { away, known: knownNames(place, view) }),
      !hosting && toCome,
      opening?.type === "opened" && leftOut(opening.left_out, view),
      addComputer(game, view, controls),
      companions(place, view),
      caveat(view),
    ),
    h(
      "div.stack",
      {},
      standingRequests(sitting.latest, controls),
      game.seatPicker?.(scene),
      talk(sitting, scene.controls),
      settings(view, controls),
      fold("rules", t("How to play", "遊び方"), rules(view)),
      sheet && fold("sheet", t("Scores and replays", "成績とリプレイ"), sheet),
      fold(
        "more",
        hosting ? t("Lock, big screen, leaving", "ロック・大画面・退出") : t("Big screen, leaving", "大画面・退出"),
        lockSwitch(view, controls),
        h(
          "div.row",
          {},
          screenLink(place),
          leave &&
            button(
              ".small.danger",
              confirmed(t("Leave this match?", "この試合から退出しますか？"), t("Leave", "退出する"), () => controls.send(leave)),
              t("Leave", "退出"),
            ),
          abortButton(controls),
        ),
      ),
    ),
    h("div.dock", {}, hosting ? [toCome, startButtons(view, controls, away)] : waiting(sitting, controls)),
  );
}

/** @param {View} view @param {Controls} controls */
function settings(view, controls) {
  const fields = optionFields(view, controls);
  const whose = !youHost(view) && h("p.soft", {}, t("The host chooses these.", "設定はホストが変更できます。"));
  return fields.length > 0 && fold("settings", t("Settings", "設定"), h("div.stack", {}, whose, fields));
}

/** Those who are away are left out, unless the host says that they are there. @param {View} view @param {Controls} controls @param {Player[]} away */
function startButtons(view, controls, away) {
  // When no start is offered, asking anyway gets the server to say what is missing.
  const start = controls.offer("start");
  const begin = (/** @type {Player[]} */ leftOut) => () => {
    const without = leftOut.length ? leftOut.map(({ id }) => id) : undefined;
    return withWordLists(view, controls, () => controls.send({ ...start, type: "start", without }));
  };
  const count = view.players.length - away.length;
  const label = count > 1 ? t(`Start with ${count} players`, `${count}人でスタート`) : t("Start", "スタート");
  const names = list(away.map(({ name }) => name));
  return [
    names &&
      h(
        "div.inline",
        {},
        h("small.expected.grow", {}, t(`Away, and left out: ${names}`, `不在のため外れる人：${names}`)),
        button(".quiet.armed", begin([]), t("Start with all", "全員でスタート")),
      ),
    button(".wide.armed", begin(away), label, { class: start && count > 1 && "primary" }),
  ];
}

/** @param {Sitting} sitting @param {Controls} controls */
function waiting(sitting, controls) {
  const { view } = sitting.stage;
  const host = hostName(view);
  const text = t(`Waiting for ${host} to start…`, `${san(host)}のスタートを待っています…`);
  return h("div.inline", {}, h("p.idle.grow", {}, text), overdue(sitting).length > 0 && bidButton(view, controls));
}

/** @param {string[]} names @param {{ name: string }[]} present */
const missing = (names, present) => names.filter((name) => !present.some((player) => folded(player.name) === folded(name)));

/**
 * Lists who has not come yet, so that the host does not start without somebody who is still reading the replay.
 * @param {Room} room @param {View} view @param {Line[]} lines
 */
function expected(room, view, lines) {
  const before = visits().find((each) => each.room === room.room_id && each.id !== view.match_id);
  // Whoever has come and then left, or been removed, is not waited for.
  const came = lines.flatMap(({ event }) =>
    event.type === "opened" ? event.players : event.type === "joined" ? { name: event.name } : [],
  );
  const people = [...room.expected, ...(before?.latecomers ?? [])];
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
  return select(
    known.map(([id, cover]) => [id, cover.title()]),
    chosen,
    choose,
    { name: "game", "aria-label": t("Game", "ゲーム"), mount: () => loadCovers().then(redraw) },
  );
}
