// Loading on demand: the folders beyond the top level, which the server sends as one file, and its list of games.

import { get, Problem } from "./api.js";
import { language, t } from "./language.js";

/** @import { Cover, Game, Listing } from "./types.js" */

/** @type {{ root: string, games: string[] }} */
const { root, games } = JSON.parse(document.getElementById("files")?.textContent ?? "");

/** @type {{ language: string, games: Listing[] }} */
let catalogue = { language: "", games: [] };

export const mascot = `${root}icon.svg`;

/** The games that this page can draw. */
export const drawable = games;

/** @returns {Promise<never>} */
async function failed() {
  await startOver();
  const detail = t(
    "Part of the page did not load. Please reload.",
    "ページの一部を読み込めませんでした。再読み込みしてください。",
  );
  throw new Problem({ code: "not_loaded", detail });
}

/** The `index.js` of a folder. @param {string} folder */
export const load = (folder) => import(`./${folder}/index.js`).catch(failed);

/** What the server says of its games. It labels their options in one language at a time. */
export async function loadCatalogue() {
  while (catalogue.language !== language()) catalogue = { language: language(), games: (await get("games")).games };
  return catalogue.games;
}

/** A game's entry in the catalogue, which must have been loaded. @param {string} id */
export const listing = (id) => /** @type {Listing} */ (catalogue.games.find((game) => game.id === id));

/** @param {string} id @returns {Promise<Cover>} */
export async function loadCover(id) {
  if (!drawable.includes(id)) {
    throw new Problem({ detail: t("This page cannot draw that game.", "このページでは表示できないゲームです。") });
  }
  return (await import(`./games/${id}.js`)).default;
}

/** This holds every game's cover once `loadCovers` has settled. @type {Map<string, Cover>} */
export const covers = new Map();

export async function loadCovers() {
  const loaded = await Promise.all(drawable.map(loadCover));
  for (const [place, id] of drawable.entries()) covers.set(id, loaded[place]);
}

/** @param {string} id @returns {Promise<Game>} */
export async function loadGame(id) {
  const [cover, drawing] = await Promise.all([loadCover(id), drawable.includes(id) && load(`games/${id}`)]);
  return { ...cover, ...drawing.default };
}
