// Where a replay's frames come from: the server, or a file.

import { getPages, matchPath, Problem } from "../api.js";
import { loadCatalogue, loadGame } from "../folders.js";
import { t } from "../language.js";
import { analystOf } from "../stage/analysis.js";
import { namesIn, paragraph } from "../stage/lines.js";
import { result } from "../stage/result.js";
import { Stage } from "../stage/stage.js";
import { addCaptions, withChanges } from "./older-files.js";
import { canShow, fetchScreens, framesAs, viewpointsOf } from "./screens.js";
import { stopsOf } from "./stops.js";
import { story } from "./story.js";

/** @import { Game, Replay } from "../types.js" */
/** @import { Stop } from "./stops.js" */
/**
 * @typedef {object} Reel
 * @property {Replay} replay the all-seeing one, whole
 * @property {Game} game
 * @property {(as: string) => Stop[]} stopsAs
 * @property {boolean} linkable
 */

const FORMAT = 1;
const LARGEST_FILE = 64 * 1024 * 1024;

/** @param {string} id @returns {Promise<Reel>} */
export async function fetchReel(id) {
  const pages = await getPages(`${matchPath(id)}/replay`, { changes: "true" });
  const replay = { ...pages[0], frames: pages.flatMap((page) => page.frames), next: null };
  const [game] = await Promise.all([loadGame(replay.game), fetchScreens(replay, "all")]);
  return { replay, game, stopsAs: (as) => stopsOf(game, framesAs(replay, as), as), linkable: true };
}

/** A file has its analysis in it, as its match may be on no server any more. @param {Reel} reel */
export const analysisOf = ({ replay, linkable }) => (linkable ? analystOf(replay.match_id).analysis : (replay.analysis ?? null));

/** @param {Reel} reel */
export async function download(reel) {
  const { replay, linkable } = reel;
  if (linkable) {
    await analystOf(replay.match_id).answered;
    if (!analysisOf(reel)) await analystOf(replay.match_id).ask();
    for (const as of viewpointsOf(replay)) await fetchScreens(replay, as);
  }
  const href = URL.createObjectURL(
    new Blob([JSON.stringify({ ...replay, analysis: analysisOf(reel) ?? undefined })], { type: "application/json" }),
  );
  Object.assign(document.createElement("a"), { href, download: `naisho-${replay.game}-${replay.match_id}.json` }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}

/** A game that this server lacks can still be shown, from the screens in its file. @param {Replay} replay */
async function isOfAGameToShow(replay) {
  if (typeof replay.game !== "string" || !/^[\w-]+$/.test(replay.game)) return false;
  return canShow(replay, "all") || (await loadCatalogue()).some(({ id }) => id === replay.game);
}

/** @param {File} file @returns {Promise<Reel>} */
export async function readReel(file) {
  const refuse = (/** @type {string} */ en, /** @type {string} */ ja) => new Problem({ detail: t(en, ja) });
  const replay = file.size > LARGEST_FILE ? null : await new Response(file).json().catch(() => null);
  if (!Array.isArray(replay?.frames) || typeof replay.format !== "number") {
    throw refuse(
      "That is not a naisho replay. Choose a file saved with “Download” in a replay.",
      "naisho のリプレイではありません。リプレイ画面の「ダウンロード」で保存したファイルを選んでください。",
    );
  }
  if (replay.format !== FORMAT || !(await isOfAGameToShow(replay))) {
    throw refuse(
      "That replay is from another version of naisho, and this one cannot show it.",
      "別のバージョンの naisho のリプレイなので、ここでは表示できません。",
    );
  }
  if (replay.as !== "all" || replay.next) {
    throw refuse(
      "That file holds only part of a replay. Save it again with “Download”.",
      "リプレイの一部しか入っていません。「ダウンロード」で保存し直してください。",
    );
  }
  if (!canShow(replay, "all")) {
    throw refuse(
      "That file lacks the screens that its game is drawn from. Save it again with “Download”.",
      "このゲームの表示に必要な画面が入っていません。「ダウンロード」で保存し直してください。",
    );
  }
  const game = await loadGame(replay.game);
  const stopsAs = (/** @type {string} */ as) => stopsOf(game, withChanges({ ...replay, frames: framesAs(replay, as) }, game), as);
  const reel = { replay, game, stopsAs, linkable: false };
  try {
    await addCaptions(replay.frames);
    rehearse(reel);
  } catch (error) {
    if (error instanceof Problem && error.passing) throw error;
    throw refuse("That replay file is damaged.", "リプレイのファイルが壊れています。");
  }
  return reel;
}

/** Draws a whole file unseen, which finds damage anywhere in it before a viewer does. @param {Reel} reel */
function rehearse({ replay, game, stopsAs }) {
  const { frames } = replay;
  frames.forEach(({ version, view }, place) => {
    if (version !== place + 1 || view.players.some(({ name }) => typeof name !== "string")) throw new RangeError();
  });
  for (const { shots, view } of ["all", ...Object.keys(replay.screens ?? {})].flatMap(stopsAs)) {
    paragraph(shots.map(({ line }) => line));
    if (!view.table) continue;
    game.prompt(new Stage(game, view).scene(null));
    for (const each of [view, ...shots.map((shot) => shot.view)]) game.board(new Stage(game, each).scene(null));
  }
  const { view } = frames[frames.length - 1];
  const name = namesIn(game, replay);
  result(game, view);
  if (replay.analysis) story(replay.analysis, () => null);
  for (const { sides } of replay.analysis ? replay.analysis.chances : [])
    for (const side of Object.keys(sides)) game.sideName?.(side);
  if (!view.table) return;
  game.summary(view, name);
  game.review(replay, { at: 1, namesAt: () => name, link: () => null }, replay.analysis ?? null);
}
