// What this device remembers: its language, its player's name, its seats and its rooms.

/** @import { Ticket, View } from "./types.js" */
/** @typedef {{ id: string, name: string, token: string }} Companion A further player on this device. */
/** @typedef {{ name: string, token?: string }} Coming A companion who is joining, with their token of the match before. */
/**
 * @typedef {object} Visit
 * @property {string} id
 * @property {string[]} tokens the newest first, so that a bad link cannot cost a good seat
 * @property {string} [name] that of its seat
 * @property {Companion[]} [companions]
 * @property {Coming[]} [coming]
 * @property {string[]} [briefed] the seats that have had their opening card
 * @property {string} [room]
 * @property {string} [request] the seat request that its newest token is for
 * @property {string} [previous] the match from which a rematch led here
 * @property {string} [parted] why its seat or request ended, if that was not by its own wish
 * @property {string} [barred] why the rematch is closed to it
 * @property {string[]} [latecomers] who was waiting for the next match
 * @property {{ game: string, status: View["status"], names: string[], at: number }} [seen]
 */

/** A visit counts as tonight's for so long. */
export const EVENING_MS = 6 * 3_600_000;

const VISITS_KEPT = 50;
const OLDER_ROOMS_KEPT = 20;

/** In another site's frame the page is only a replay's board, and keeps away from what the device remembers. */
export const embedded = document.documentElement.dataset.kind === "embedded";

/** Web storage for JSON, which falls back on memory where a browser blocks it or it is full. */
class Shelf {
  /** @type {Map<string, string>} */
  #unsaved = new Map();
  #storage;

  /** @param {"localStorage" | "sessionStorage"} storage */
  constructor(storage) {
    this.#storage = () => (embedded ? null : window[storage]);
  }

  /** @template T @param {string} key @param {T} otherwise @returns {T} */
  get(key, otherwise) {
    try {
      return JSON.parse(this.#unsaved.get(key) ?? this.#storage()?.getItem(`naisho.${key}`) ?? "null") ?? otherwise;
    } catch {
      return otherwise;
    }
  }

  /** @param {string} key @param {unknown} value */
  set(key, value) {
    const json = JSON.stringify(value);
    try {
      this.#storage()?.setItem(`naisho.${key}`, json);
      this.#unsaved.delete(key);
    } catch {
      this.#unsaved.set(key, json);
    }
  }
}

export const device = new Shelf("localStorage");
export const tab = new Shelf("sessionStorage");

/** @returns {Visit[]} the latest first */
export const visits = () => device.get("visits", []);

/** @param {string} id @returns {Visit} */
export const visit = (id) => visits().find((each) => each.id === id) ?? { id, tokens: [] };

/** @param {string} id @param {Partial<Visit>} change */
function amend(id, change) {
  const all = [{ ...visit(id), ...change }, ...visits().filter((each) => each.id !== id)];
  // One busy room must not push the others off the list.
  const older = all.slice(VISITS_KEPT).filter((each) => each.room && each === all.find(({ room }) => room === each.room));
  device.set("visits", [...all.slice(0, VISITS_KEPT), ...older.slice(0, OLDER_ROOMS_KEPT)]);
}

/** @param {string} id @returns {string | undefined} */
export const tokenFor = (id) => visit(id).tokens[0];

/** @param {string} id @param {string} token */
export const keepToken = (id, token) => amend(id, { tokens: [...new Set([token, ...visit(id).tokens])] });

/** If the device's own seat is lost, a companion's takes its place. @param {string} id @param {string | undefined} token */
export function dropToken(id, token) {
  const tokens = visit(id).tokens.filter((each) => each !== token);
  const companions = visit(id).companions?.filter((each) => each.token !== token);
  const heir = tokens.length === 0 && companions?.shift();
  amend(id, { tokens: heir ? [heir.token] : tokens, companions });
}

/** @param {string} id @param {Coming[]} coming */
export const noteComing = (id, coming) => amend(id, { coming });

/** @param {Ticket} ticket */
export function keepCompanion({ match_id, token, view }) {
  const { id, name } = /** @type {View["players"][0]} */ (view.players.find((player) => player.id === view.you));
  const others = visit(match_id).companions?.filter((each) => each.id !== id) ?? [];
  amend(match_id, { companions: [...others, { id, name, token }] });
}

/** @param {string} id @param {string} seat */
export const noteBriefed = (id, seat) => amend(id, { briefed: [...(visit(id).briefed ?? []), seat] });

/** The latest visit to a room on which this device had a token. @param {string} room */
export const lastSeatIn = (room) => visits().find((each) => each.room === room && each.tokens.length > 0);

/** @param {string} gone a match, or a room */
export const forget = (gone) =>
  device.set(
    "visits",
    visits().filter(({ id, room }) => id !== gone && room !== gone),
  );

/** @param {string} id @param {string} room */
export const noteRoom = (id, room) => amend(id, { room });

/** A player who is removed from a rematch is not offered that rematch again. @param {string} id @param {string} why */
export function noteParting(id, why) {
  const { previous } = visit(id);
  if (previous) noteBarred(previous, why);
  amend(id, { parted: why });
}

/** @param {string} id @param {string} why */
export const noteBarred = (id, why) => amend(id, { barred: why });

/** @param {View} view */
export function noteVisit({ match_id, game, status, players, requests, you }) {
  const before = visit(match_id);
  const companions = before.companions?.flatMap((each) => {
    const player = players.find(({ id, computer }) => id === each.id && !computer);
    return player ? { ...each, name: player.name } : [];
  });
  const own = companions?.some(({ id }) => id === you) ? undefined : players.find(({ id }) => id === you);
  const name = own?.name ?? before.name;
  const names = players.filter(({ computer }) => !computer).map(({ name }) => name);
  const latecomers = requests.filter(({ replaces }) => replaces === null).map(({ name }) => name);
  amend(match_id, { name, companions, latecomers, seen: { game, status, names, at: Date.now() } });
}

/** @param {Ticket} ticket @param {string} [previous] */
export function keepTicket({ match_id, room_id, request_id, token, view }, previous) {
  keepToken(match_id, token);
  amend(match_id, { room: room_id ?? undefined, request: request_id ?? undefined, parted: undefined, previous });
  noteVisit(view);
}
