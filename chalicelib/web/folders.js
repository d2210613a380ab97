// Loading on demand: the folders beyond the top level, which the server sends as one file, and its list of games.

import { get, Problem } from "./api.js";
import { h } from "./dom.js";
import { language, letters, t } from "./language.js";

/** @import { Cover, Game, Listing } from "./types.js" */

/** @type {{ root: string, games: string[] }} */
const { root, games } = JSON.parse(document.getElementById("files")?.textContent ?? "");

/** @type {{ language: string, games: Listing[] }} */
let catalogue = { language: "", games: [] };
/** Callers that ask for the catalogue at once share one request. @type {Promise<void> | undefined} */
let fetching;

export const mascot = `${root}icon.svg`;

/** Whether a game has no drawing of its own, and so is drawn from the server's `screen`. @param {string} id */
export const isPlain = (id) => !games.includes(id);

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
  while (catalogue.language !== language()) {
    fetching ??= fetchCatalogue();
    await fetching;
  }
  return catalogue.games;
}

async function fetchCatalogue() {
  try {
    catalogue = { language: language(), games: (await get("games")).games };
  } finally {
    fetching = undefined;
  }
}

/** A game's entry in the catalogue, which must have been loaded. @param {string} id */
export const listing = (id) => /** @type {Listing} */ (catalogue.games.find((game) => game.id === id));

/** @param {string} id @returns {Promise<Cover>} */
export async function loadCover(id) {
  if (!isPlain(id)) return (await import(`./games/${id}.js`)).default;
  await loadCatalogue();
  // A replay file may be of a game that this server does not have.
  const title = () => listing(id)?.title ?? id;
  return { title, emblem: () => initialOnCards(title()) };
}

/** @param {string} title */
const initialOnCards = (title) =>
  h(
    "svg.emblem",
    { viewBox: "0 0 64 64", "aria-hidden": true },
    h("rect.indigo", { x: 7, y: 9, width: 34, height: 46, rx: 5, transform: "rotate(-12 24 32)" }),
    h("rect.paper", { x: 21, y: 10, width: 36, height: 47, rx: 5 }),
    h("text.vermilion", { x: 39, y: 43 }, letters(title)[0]),
  );

/** This holds every game's cover once `loadCovers` has settled. @type {Map<string, Cover>} */
export const covers = new Map();

export async function loadCovers() {
  for (const { id } of await loadCatalogue()) covers.set(id, await loadCover(id));
}

/** @param {string} id @returns {Promise<Game>} */
export async function loadGame(id) {
  const [cover, drawing] = await Promise.all([loadCover(id), load(isPlain(id) ? "plain" : `games/${id}`)]);
  return { ...cover, ...drawing.default };
}
