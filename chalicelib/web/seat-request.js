// The ways to get a seat: joining a lobby, and seat requests for latecomers and for players who lost their seat.

import { asProblem, matchPath, now, post } from "./api.js";
import { keepTicket, lastSeatIn, visit } from "./device.js";
import { h } from "./dom.js";
import { listing } from "./folders.js";
import { folded, marked, san, t } from "./language.js";
import { goTo, noteJoined, reopen } from "./place.js";
import { button, field, fold, nameField, ownName, tell } from "./widgets.js";

/** @import { Place } from "./place.js" */
/** @import { Player, Room, Ticket, View } from "./types.js" */
/** @typedef {Record<string, string>} Absent For each seat that a computer has taken over, whose it was. */

const STALE_MS = 3_600_000;
const NAMES_OFFERED = 12;

let requesting = false;
export const isRequestingSeat = () => requesting;
/** Why the last name was refused. It is shown for as long as that name is in the field, and nobody comes or goes. */
let refusal = { name: "", at: "", text: "" };

/** @param {() => Promise<Ticket>} ask @param {Room | null} [room] as this page knows it */
async function requestOnce(ask, room) {
  if (requesting) return;
  requesting = true;
  const from = location.hash;
  try {
    const ticket = await ask();
    keepTicket(ticket);
    refusal = { name: "", at: "", text: "" };
    if (location.hash !== from) return;
    if (room?.match_id === ticket.match_id) noteJoined(room);
    goTo(ticket.room_id ? `room=${ticket.room_id}` : `match=${ticket.match_id}`);
  } finally {
    requesting = false;
  }
}

/** Joins the lobby. In a room, that opens the next one if need be. @param {Place} place @param {{ name: string, abandon?: true }} body */
export function join(place, body) {
  const token = place.room ? lastSeatIn(place.room.room_id)?.tokens[0] : undefined;
  const ask = (/** @type {string | undefined} */ proof) => post(`${place.path}/players`, body, proof);
  // The token is needed only to keep a seat that was carried over. If it is refused, the room's link is enough to join.
  const askWithout = (/** @type {unknown} */ error) =>
    token && asProblem(error).status === 401 ? ask(undefined) : Promise.reject(error);
  return requestOnce(() => ask(token).catch(askWithout), place.room);
}

/**
 * Joins a room's next lobby. If that fails, the invitation page offers the other ways in.
 * @param {Place} place @param {string} name
 */
export const playOn = (place, name) =>
  join(place, { name }).catch((error) => {
    tell(asProblem(error).message);
    goTo(place.address);
  });

/** @param {View} view @param {string} name @param {string} [replaces] */
export const request = (view, name, replaces) =>
  requestOnce(() => post(`${matchPath(view.match_id)}/requests`, { name, replaces }));

/** Whether a lobby's seat has been left for so long that a join can take it. @param {Player} player */
export const isStale = ({ computer, in_chat, seen_at }) => !computer && !in_chat && now() - Date.parse(seen_at ?? "") >= STALE_MS;

/**
 * Computers and stale seats do not count, since they make way for people.
 * @param {View} view @param {number} [more] people who come first
 */
export const isFull = ({ game, players }, more = 0) =>
  players.filter((player) => !player.computer && !isStale(player)).length + more >= listing(game).max_players;

/** The people whom the room knows, less those who are in its lobby. @param {Place} place @param {View | null} lobby */
export function knownNames({ room }, lobby) {
  const seated = lobby?.players ?? [];
  const regulars = (room?.standings ?? [])
    .filter((row) => !row.computer && !row.bot)
    .sort((one, other) => other.played - one.played);
  const names = [
    ...seated.filter(isStale).map(({ name }) => name),
    ...(room?.expected ?? []),
    ...regulars.map(({ name }) => name),
  ];
  const taken = seated.filter((player) => !isStale(player)).map(({ name }) => folded(name));
  return names
    .filter((name, place) => ![...taken, ...names.slice(0, place).map(folded)].includes(folded(name)))
    .slice(0, NAMES_OFFERED);
}

/** @param {Place} place */
const fullHouse = ({ room }) =>
  h(
    "p.aside",
    { role: "status" },
    t("The table is full. You can join as soon as somebody leaves. ", "いまは満員です。だれかが抜ければ、すぐに参加できます。"),
    room
      ? t(
          "Or stay here to watch, and join the next match when this one ends.",
          "このまま待つと観戦でき、試合が終われば次の募集に入れます。",
        )
      : t("Or stay here to watch.", "このまま待てば、観戦できます。"),
  );

const lockedOut = () =>
  h(
    "p.aside",
    {},
    t(
      "🔒 The host has locked this table. Unless you played the last match on this device, the host will be asked.",
      "🔒 参加がロックされています。この端末で前の試合に出ていない人は、ホストの承認が必要です。",
    ),
  );

/** Joins a lobby, or asks to join a locked one or a match in play. @param {Place} place @param {View | null} view @param {Absent} [absent] */
export function seatForm(place, view, absent = {}) {
  const [name, at] = [ownName(), `${view?.match_id} ${view?.players.length}`];
  const [lobby, inPlay] = ["lobby", "playing"].map((status) => (view?.status === status ? view : null));
  const seatOf = (/** @type {string} */ name) =>
    (lobby ?? inPlay)?.players.find((seat) => folded(absent[seat.id] ?? seat.name) === folded(name));
  const ownSeat = seatOf(name);
  const noteTaken = (/** @type {string} */ name) => {
    refusal = { name, at, text: inPlay && seatOf(name) ? "taken" : "" };
  };
  // Only the server knows whether this device passes the lock, or whether the lock has lapsed.
  const ask = (/** @type {unknown} */ error) =>
    lobby && asProblem(error).code === "locked" ? request(lobby, name) : Promise.reject(error);
  const onsubmit = async () => {
    noteTaken(name);
    try {
      if (!refusal.text) await (inPlay ? request(inPlay, name) : join(place, { name }).catch(ask));
    } catch (error) {
      const problem = asProblem(error);
      refusal = { name, at, text: problem.message };
      if (problem.code === "wrong_phase") reopen();
    }
  };
  const refused = refusal.name === name && refusal.at === at && refusal.text;
  const label = inPlay ? t("Ask to join", "参加をリクエスト") : t("Join", "参加する");
  const playing = inPlay?.players.flatMap(({ id, name, computer }) => absent[id] ?? (computer ? [] : name)) ?? [];
  return h(
    "form.stack",
    { onsubmit },
    lobby && (isFull(lobby) ? fullHouse(place) : lobby.locked && lockedOut()),
    nameField([...new Set([...playing, ...knownNames(place, lobby ?? inPlay)])].slice(0, NAMES_OFFERED), noteTaken),
    refused && view && ownSeat
      ? isThatYou(view, ownSeat, name)
      : [refused && h("p.faults", { role: "alert" }, refused), h("button.primary.wide", { "aria-disabled": requesting }, label)],
  );
}

/** @param {View} view @param {Player} seat @param {string} name */
function isThatYou(view, seat, name) {
  return [
    h(
      "p.faults",
      { role: "alert" },
      t(
        `${name} has a seat already. If that is you, get it back. If not, choose another name.`,
        `${san(name)}の席はもうあります。ご本人なら席に戻れます。別の方は、名前を変えてください。`,
      ),
    ),
    button(
      ".accent.wide.armed",
      !requesting && (() => request(view, name, seat.id)),
      t("That is me: get my seat back", "本人です：席に戻る"),
    ),
  ];
}

/**
 * The form that asks for an existing seat: after a lost phone, as a substitute, or in a computer's place.
 * @param {View} view @param {Absent} [absent]
 */
export function recovery(view, absent = {}) {
  // In a lobby a computer makes way by itself.
  const seats = view.players.filter(({ computer }) => !computer || view.status === "playing");
  const onsubmit = (/** @type {HTMLFormElement} */ form) => {
    const { id, name, computer } = /** @type {Player} */ (seats.find((seat) => seat.id === form.seat.value));
    const usual = computer ? (absent[id] ?? ownName()) : name;
    return request(view, form.substitute.value.trim() || usual, id);
  };
  const choice = (/** @type {Player} */ seat) =>
    h(
      "label.choice",
      { key: seat.id },
      h("input", { type: "radio", name: "seat", value: seat.id, required: true }),
      marked(seat),
      absent[seat.id] && t(` (for ${absent[seat.id]})`, `（${san(absent[seat.id])}の代わり）`),
    );
  const title = seats.some(({ computer }) => computer)
    ? t("Take over a seat, or a computer’s", "席を引き継ぐ・コンピュータと交代")
    : t("Take over a seat", "席を引き継ぐ");
  return fold(
    "recovery",
    title,
    h(
      "form.stack",
      { onsubmit },
      h("fieldset.tags", {}, h("legend.label", {}, t("Which seat?", "どの席ですか？")), seats.map(choice)),
      field(
        t("New name, if you are standing in", "代わりに入るなら、あなたの名前"),
        h("input", { name: "substitute", autocomplete: "off" }),
      ),
      h("button.wide", { "aria-disabled": requesting }, t("Ask for this seat", "この席をリクエスト")),
    ),
  );
}

/** Says why this device lost its seat, until the device has a seat again. @param {string} match */
export function parting(match) {
  const { parted, tokens } = visit(match);
  return parted && tokens.length === 0 && h("p.aside", { role: "status" }, parted);
}
