// The public API. A command is written down before it is sent, and sent again with the same key until it is answered.

import { tab } from "./device.js";
import { redraw } from "./dom.js";
import { language, t } from "./language.js";

/** @typedef {{ path: string, body: unknown, key: string, at: number, whose?: string }} Command `whose` names a companion. */

const TIMEOUT_MS = 15_000;
const MAX_PAUSE_MS = 5000;
/** For this long, the server answers a repeated create or join with the same seat. */
const KEY_LIFE_MS = 3_600_000;

export const connection = { lost: false };
let clockError = 0;
/** Commands go one at a time, so that they arrive in the order in which they were given. @type {Promise<unknown>} */
let lastCommand = Promise.resolve();

/** An error to tell the player about. One that nobody catches is shown as a notice. */
export class Problem extends Error {
  /** @param {{ detail: string, status?: number, code?: string, errors?: { field: string, message: string }[] }} problem */
  constructor({ detail, status = 0, code = "", errors = [] }) {
    // `detail` begins with the field's name in the API, which means nothing to a player.
    super(errors.length ? [labelOf(errors[0].field), errors[0].message].filter(Boolean).join(t(": ", "：")) : detail);
    this.status = status;
    this.code = code;
    this.errors = errors;
  }

  /** Whether the server has asked for a wait that is too long to retry after without telling the player. */
  barred = false;

  get passing() {
    if (this.barred) return false;
    return this.code === "unreachable" || [429, 502, 503, 504].includes(this.status);
  }

  /** Whether the match is gone or cannot be drawn. Opening the address afresh tells the player which. */
  get endsThePage() {
    return this.status === 404 || this.code === "not_loaded";
  }
}

/** @param {string} field */
const labelOf = (field) => ({ name: t("Name", "名前"), word: t("Clue", "ヒント") })[field];

/** Returns a caught error if it is a `Problem`, and throws any other again, as a bug in the page. @param {unknown} error */
export function asProblem(error) {
  if (error instanceof Problem) return error;
  throw error;
}

/** The server's time, since deadlines are its own and a phone's clock may be wrong. */
export const now = () => Date.now() + clockError;

/** @param {number} ms @returns {Promise<void>} */
export const sleep = (ms) => new Promise((wake) => setTimeout(wake, ms));

/** @param {string} id */
export const matchPath = (id) => `matches/${encodeURIComponent(id)}`;

/** @param {string} id */
export const roomPath = (id) => `rooms/${encodeURIComponent(id)}`;

/** @param {string} path @param {string} [token] */
export const get = (path, token) => call(path, token);

/** A POST that changes nothing, and so is neither written down nor sent again. @param {string} path @param {unknown} body */
export const ask = (path, body) => call(path, undefined, { body });

/**
 * Every page of a paged route.
 * @param {string} path
 * @param {Record<string, string>} query
 */
export async function getPages(path, query) {
  const pages = [];
  for (let after = query.after ?? "0"; after !== null; after = pages.at(-1).next) {
    pages.push(await get(`${path}?${new URLSearchParams({ ...query, after, limit: "500" })}`));
  }
  return pages;
}

/**
 * @param {string} path @param {unknown} body @param {string} [token]
 * @param {string} [whose] a companion on this device, whose command must never be sent again with anybody else's token
 */
export function post(path, body, token, whose) {
  // The key is not from `randomUUID`, which browsers do not offer on a plain http address.
  const key = [...crypto.getRandomValues(new Uint32Array(4))].map((part) => part.toString(16).padStart(8, "0")).join("");
  const command = { path, body, key, at: Date.now(), whose };
  tab.set("outbox", [...outbox(), command]);
  return deliver(command, token);
}

/** The commands to this path that were still unanswered when the page was reloaded. @param {string} path @param {string} [whose] */
export const unanswered = (path, whose) =>
  outbox().filter((command) => command.path.split("?")[0] === path && command.whose === whose);

/** @param {string} path @param {string} [token] @param {string} [whose] */
export const resend = (path, token, whose) => unanswered(path, whose).map((command) => deliver(command, token));

function outbox() {
  return tab.get("outbox", /** @type {Command[]} */ ([])).filter((command) => Date.now() - command.at < KEY_LIFE_MS);
}

/** @param {Command} command @param {string} [token] */
function deliver(command, token) {
  const answer = lastCommand.then(() => insist(command, token));
  const strike = () =>
    tab.set(
      "outbox",
      outbox().filter(({ key }) => key !== command.key),
    );
  lastCommand = answer.then(strike, strike);
  return answer;
}

/** @param {Command} command @param {string} [token] */
async function insist(command, token) {
  for (let pause = 500; ; pause = Math.min(pause * 2, MAX_PAUSE_MS)) {
    try {
      return await call(command.path, token, command);
    } catch (error) {
      if (!asProblem(error).passing) throw error;
      await sleep(pause * (1 + Math.random() / 2));
    }
  }
}

/** @param {string} path @param {string} [token] @param {Partial<Command>} [command] */
async function call(path, token, command) {
  const request = new Request(`v1/${path}`, {
    method: command ? "POST" : "GET",
    body: command?.body ? JSON.stringify(command.body) : null,
    cache: "no-cache",
    signal: AbortSignal.timeout(TIMEOUT_MS),
    headers: {
      "Accept-Language": language(),
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(command && { "Content-Type": "application/json" }),
      ...(command?.key && { "Idempotency-Key": command.key }),
    },
  });
  const response = await fetch(request).catch(() => null);
  const answer = await response?.json().catch(() => null);
  const problem = response?.ok && answer ? null : explain(response, answer);
  connection.lost = problem?.passing ?? false;
  redraw();
  if (problem) throw problem;
  // The Date header has whole seconds and arrives late, so only a large error of the clock is corrected.
  const error = Date.parse(response?.headers.get("Date") ?? "") + 500 - Date.now();
  clockError = Math.abs(error) > 2500 ? error : 0;
  return answer;
}

/** @param {Response | null} response @param {{ detail?: string } | null} answer */
function explain(response, answer) {
  const detail = t("The server cannot be reached.", "サーバーにつながりません。");
  if (!response || response.ok) return new Problem({ detail, code: "unreachable" });
  const problem = new Problem({ detail, ...answer, status: response.status });
  problem.barred = response.status === 429 && Number(response.headers.get("Retry-After")) > MAX_PAUSE_MS / 1000;
  return problem;
}
