// One device's connection to a match. It keeps up with the server, animates what happened, and sends commands.

import { asProblem, get, getPages, matchPath, post, resend, unanswered } from "../api.js";
import { dropToken, keepTicket, noteParting, noteVisit, tab } from "../device.js";
import { redraw } from "../dom.js";
import { isPlain, listing, loadGame } from "../folders.js";
import { language } from "../language.js";
import { reopen } from "../place.js";
import { listen } from "../push.js";
import { linesOf, opening, shots } from "../stage/lines.js";
import { Stage } from "../stage/stage.js";
import { withdrawQuestion } from "../widgets.js";
import { state } from "./statements.js";

/** @import { Action, Commit, Controls, Game, Ticket, View } from "../types.js" */
/** @import { Line } from "../stage/lines.js" */

/** A phone that slept through more moves than this goes straight to the present. */
const MOVES_STAGED = 3;
/** How long a computer's claim, pass or the like stays on show. Its whole run of moves arrives at once. */
const COMPUTER_MS = 800;
/** These actions may end the device's token. Their answer says so more kindly than a 401 would, so no GET may overtake it. */
const PARTING = ["leave", "admit", "withdraw", "add_computer"];

export class Sitting {
  /** What has been shown so far. @type {Line[]} */
  lines = [];
  /** @type {Action[]} */
  pending = [];
  /** Every commit heard of, from the first, whether it has been shown or not. @type {Commit[]} */
  commits = [];
  /** Whether the stage is showing moves that computers made. */
  playingBack = false;
  /** Whether the device lists this match. The big screen must not write beside a player's tab, which could lose a token. */
  #listed;
  #told = 0;
  #catchingUp = false;
  #looking = false;
  #notified = 0;
  #closed = false;
  #stopListening = () => {};
  /** The language in which screens are asked for, if the game needs them. @type {string | undefined} */
  #screen;
  #path;
  /** The companion whose token is in use, on a shared phone. @type {string | undefined} */
  #companion;
  /** @type {Record<string, { at: string, fields: Record<string, unknown> }>} */
  #jottings = tab.get("jottings", {});

  /** @param {Game} game @param {View} view @param {string | undefined} token */
  constructor(game, view, token, { listed = true } = {}) {
    this.#listed = listed;
    /** The newest view known. The stage may still be showing how it came about. */
    this.latest = view;
    this.token = token;
    this.stage = new Stage(game, view);
    this.#path = matchPath(view.match_id);
    this.#listen();
    addEventListener("languagechange", this.#needScreen);
    const cutShort = unanswered(`${this.#path}/actions`).map(({ body }) => /** @type {Action} */ (body));
    const answers = token ? resend(`${this.#path}/actions`, token) : [];
    /** This settles once the commands that a reload interrupted are answered. */
    this.resent = Promise.all(answers.map((answer, place) => this.#await(cutShort[place], answer)));
    if (token) for (const answer of resend(`${this.#path}/rematch`, token)) this.#follow(answer);
    this.#take(view, token);
  }

  close() {
    this.#closed = true;
    this.#stopListening();
    removeEventListener("languagechange", this.#needScreen);
  }

  /** Changes to another of this device's seats. Its view follows. @param {string | undefined} token @param {string} [companion] */
  sitAs(token, companion) {
    if (token === this.token) return;
    this.token = token;
    this.#companion = companion;
    this.#look(Infinity);
  }

  get #screenWanted() {
    return isPlain(this.latest.game) ? language() : undefined;
  }

  #listen() {
    this.#stopListening();
    this.#screen = this.#screenWanted;
    const { token } = this;
    this.#stopListening = listen(this.latest.match_id, {
      token,
      changes: true,
      screen: this.#screen,
      after: () => this.commits.length,
      take: (pushed) => this.#take(pushed, token),
      notify: (version) => this.#look(version),
    });
  }

  /** A view lacks its screen if it was asked for before the game or the language was known. */
  #needScreen = () => {
    if (this.#screen !== this.#screenWanted && !this.#closed) this.#listen();
    if (this.#screen && this.#screen !== this.latest.screen?.language) this.#look(Infinity);
  };

  /** The query that asks for the commits that have not been heard yet. */
  get #since() {
    return `after=${this.commits.length}&changes=true${this.#screen ? `&screen=${this.#screen}` : ""}`;
  }

  /** @returns {Controls} */
  get controls() {
    const { game, view: shown } = this.stage;
    const dealOf = (/** @type {View} */ view) => `${view.match_id} ${view.status} ${view.table && game.deal?.(view)}`;
    const isMove = (/** @type {Action} */ { type }) => type === "call_time" || listing(shown.game).moves.includes(type);
    // Offers come from the newest view, so that an animation delays no tap. If the board on show has been replaced, they come
    // from that board, because offers that vanished would give away the end.
    const present = shown.game === this.latest.game && dealOf(shown) === dealOf(this.latest) ? this.latest : shown;
    // A move cannot be called back, so no other may be chosen until it is answered.
    const underway = this.pending.find((action) => isMove(action) && action.step === present.step);
    const mayMove = present === this.latest && !underway && !this.#hasComputersToShow();
    const offers = present.legal_actions.filter((action) => !isMove(action) || mayMove);
    return {
      offer: (type, fields = {}) =>
        offers.find((action) => Object.entries({ type, ...fields }).every(([name, value]) => action[name] === value)),
      send: (action) => this.send(action),
      pending: this.pending,
      underway,
      present,
      draft: this.#jotted("draft", `${present.match_id} ${present.step} ${present.you}`),
      memo: this.#jotted("memo", `${dealOf(shown)} ${shown.you}`),
      token: this.token,
    };
  }

  /** While the board shows a computer's turn, it must not offer the player's own, which would also tell how that one ends. */
  #hasComputersToShow() {
    const { talk } = listing(this.latest.game);
    const theirs = this.commits.slice(this.#told).filter((commit) => byComputer(commit, this.latest));
    return linesOf(theirs).some((line) => this.stage.isBefore(line) && !talk.includes(line.event.type));
  }

  /** Returns fields that are kept across a reload, for as long as `at` stays the same. @param {string} name @param {string} at */
  #jotted(name, at) {
    if (this.#jottings[name]?.at !== at) this.#jottings[name] = { at, fields: {} };
    tab.set("jottings", this.#jottings);
    return this.#jottings[name].fields;
  }

  /** @param {Action} action */
  async send(action) {
    // An impatient second tap is not a second command.
    if (JSON.stringify(this.pending.at(-1)) === JSON.stringify(action)) return;
    const { statement } = this.stage.game;
    const [token, whose] = [this.token, this.#companion];
    const deliver = (/** @type {Action} */ body) => post(`${this.#path}/actions?${this.#since}`, body, token, whose);
    if (action.type === statement?.type) return this.#await(action, state(action, statement, this, deliver));
    // Talk about the board on show lets the computers' moves play on.
    const isOfThisBoard = action.type === "say" || action.step === this.latest.step;
    if (listing(this.stage.view.game).moves.includes(action.type) || !isOfThisBoard) this.skip();
    await this.#await(action, deliver(action));
  }

  /** Goes past the computers' moves to the present. */
  skip() {
    if (this.playingBack) this.stage.cut(this.stage.game, this.latest);
  }

  /** @param {Action} action @param {Promise<View>} answer */
  async #await(action, answer) {
    const { token } = this;
    this.pending.push(action);
    try {
      const view = await answer;
      if (action.type === "withdraw" || (this.latest.you && !view.you)) this.#standUp(token);
      else this.#take(view, token);
    } catch (error) {
      // A refusal often means that this page was behind.
      this.#look(Infinity);
      throw error;
    } finally {
      this.pending.splice(this.pending.indexOf(action), 1);
      this.#look(this.#notified);
      redraw();
    }
  }

  async rematch() {
    await this.#follow(post(`${this.#path}/rematch`, null, this.token));
  }

  /** @param {Promise<Ticket>} answer */
  async #follow(answer) {
    const ticket = await answer;
    keepTicket(ticket, this.latest.match_id);
    if (!this.#closed) location.hash = `match=${ticket.match_id}`;
  }

  /** @param {string | undefined} token */
  #standUp(token) {
    dropToken(this.latest.match_id, token);
    if (!this.#closed) reopen();
  }

  /** @param {number} version */
  async #look(version) {
    if (version <= this.latest.version) return this.#catchUp();
    this.#notified = Math.max(this.#notified, version);
    const parting = this.pending.some(({ type }) => PARTING.includes(type));
    if (this.#looking || this.#closed || parting) return;
    this.#looking = true;
    let { token } = this;
    try {
      while (this.#notified > this.latest.version) {
        this.#notified = 0;
        token = this.token;
        this.#take(await get(`${this.#path}?${this.#since}`, token), token);
      }
    } catch (error) {
      const problem = asProblem(error);
      if (problem.status === 401) {
        noteParting(this.latest.match_id, problem.message);
        this.#standUp(token);
      } else if (problem.endsThePage && !this.#closed) reopen();
    } finally {
      this.#looking = false;
    }
  }

  /** @param {View} view @param {string | undefined} token whose view it is */
  #take(view, token) {
    this.#hear(view.commits ?? []);
    if (token !== this.token) return void this.#look(view.version);
    if (view.version < this.latest.version) return;
    if (view.step !== this.latest.step) withdrawQuestion();
    if (this.#listed && view.version > this.#told) noteVisit(view);
    this.latest = view;
    this.#needScreen();
    // Talk, seats and options have nothing to stage, so they need not wait for their events.
    const { game, view: shown, playing } = this.stage;
    if (view.step === shown.step && view.game === shown.game && !playing) this.stage.cut(game, view);
    redraw();
    this.#catchUp();
  }

  /** Keeps the commits that continue the list. Answers may overlap it or leave a gap. @param {Commit[]} commits */
  #hear(commits) {
    // A command that an older page left unanswered is sent again as it was, and so may not have asked for changes.
    for (const commit of commits) if (commit.changes && commit.version === this.commits.length + 1) this.commits.push(commit);
  }

  async #catchUp() {
    if (this.#catchingUp) return;
    this.#catchingUp = true;
    try {
      while (this.#told < this.latest.version && !this.#closed) await this.#show(this.latest);
    } catch (error) {
      const problem = asProblem(error);
      if (problem.endsThePage && !this.#closed) reopen();
      else if (!problem.passing) throw problem;
    } finally {
      this.#catchingUp = false;
    }
  }

  /** @param {View} view */
  async #show(view) {
    const game = await loadGame(view.game);
    try {
      const after = this.commits.length;
      const pages = after < view.version ? await getPages(`${this.#path}/events`, { after: String(after), changes: "true" }) : [];
      this.#hear(pages.flatMap((page) => page.commits));
    } catch (error) {
      // The board is shown even though its events did not load. The next poll will fetch them.
      if (view.version > this.stage.view.version) this.stage.cut(game, view);
      throw error;
    }
    const lines = linesOf(this.commits.slice(this.#told, view.version));
    const shown = this.stage.view;
    const isComputers = (/** @type {Line} */ { version }) => byComputer(this.commits[version - 1], view);
    const fresh = this.commits.slice(shown.version, view.version);
    const moves = fresh.filter(
      (commit) => !byComputer(commit, view) && commit.step > (this.commits[commit.version - 2]?.step ?? 0),
    );
    const unseen = !document.hidden && moves.length <= MOVES_STAGED ? lines.filter(({ version }) => version > shown.version) : [];
    this.playingBack = unseen.some(isComputers);
    if (view.version > shown.version) {
      const before = shown.table ? shown : opening(view, unseen);
      await this.stage.play(game, before, shots(game, before, unseen, view), view, (line) =>
        isComputers(line) ? COMPUTER_MS : 0,
      );
    }
    // The same version may have come again meanwhile, with its screen.
    if (this.latest !== view && this.latest.version === view.version) this.stage.cut(game, this.latest);
    this.playingBack = false;
    this.lines.push(...lines);
    this.#told = view.version;
    redraw();
  }
}

/** @param {Commit} commit @param {View} view */
const byComputer = ({ actor }, { players }) => players.some(({ id, computer }) => computer && id === actor);
