// What the page reads from the API, and what it asks of a game. `npm run check` generates the API's types from openapi.yaml.

import type { components } from "../../build/openapi.js";
import type { Tag } from "./dom.js";

declare global {
  /** From index.html: reloads the page after a file has failed to load. It settles only if it has given up. */
  function startOver(): Promise<void>;
}

export type Child = Tag | string | number | false | null | undefined | Child[];

export type Api = components["schemas"];
export type Event = Api["Event"];
export type Commit = Api["PublicCommit"];
export type Change = Api["Change"];
export type SeatRequest = Api["OpenRequest"];
export type Analysis = Pick<Api["Analysis"], "chances" | "story" | "turning_point">;
export type Room = Api["Room"];
export type Screen = Api["ShownScreen"];
export type Part = Screen["parts"][0];

/** `T`, with some of its fields given other types. */
type With<T, Fields> = Omit<T, keyof Fields> & Fields;

export interface Page {
  /** A bare page has no masthead. */
  bare?: boolean;
  title(): string;
  draw(): Child;
  close?(): void;
}

/** The parts of the API that differ from game to game. */
export interface Shapes {
  table: unknown;
  secret: unknown;
  reveal: unknown;
  review: unknown;
  analysis: unknown;
  seat: unknown;
  /** What a player has chosen or typed at this step, and not yet sent. */
  draft: Record<string, unknown>;
  /** What a player has chosen for a whole deal, which lasts through other people's moves. */
  memo: Record<string, unknown>;
}

type Of<Name extends "View" | "Replay" | "Analysis", Id> = Extract<Api[Name], { game: Id }>;

/** The shapes of the game with this id. Only its drawing reads them, and only once there is a table. */
export interface ShapesOf<Id extends Api["View"]["game"]> extends Shapes {
  table: NonNullable<Of<"View", Id>["table"]>;
  secret: NonNullable<Of<"View", Id>["secret"]>;
  reveal: NonNullable<Of<"View", Id>["reveal"]>;
  review: NonNullable<Of<"Replay", Id>["review"]>;
  analysis: Of<"Analysis", Id>;
  seat: NonNullable<Of<"View", Id>["players"][0]["seat"]>;
}

export interface Action {
  type: string;
  [field: string]: unknown;
}

export type Player<S extends Shapes = Shapes> = With<Api["View"]["players"][0], { seat: S["seat"] | null }>;

export type View<S extends Shapes = Shapes> = With<
  Api["View"],
  {
    options: Record<string, string | number | boolean | null>;
    players: Player<S>[];
    table: S["table"];
    secret: S["secret"] | null;
    reveal: S["reveal"] | null;
    legal_actions: Action[];
  }
>;

export type Ticket = With<Api["Ticket"], { view: View }>;
export type Frame<S extends Shapes = Shapes> = With<Api["Frame"], { view: View<S> }>;
export type Replay<S extends Shapes = Shapes> = With<
  Api["Replay"],
  {
    players: Player<S>[];
    review: S["review"] | null;
    analysis?: Analysis;
    frames: Frame<S>[];
    /** The page adds these: each frame's screen, by viewpoint. */
    screens?: Record<string, Screen[]>;
  }
>;

export type Name = (player: string) => string;

/** A review's way into its replay. */
export interface Moments {
  /** The version on show. */
  at: number;
  /** Who held each seat at a version. */
  namesAt(version: number): Name;
  /** A button that leads to a version, or to the event at that place in its commit. It is marked while that is on show. */
  link(classes: string, version: number, label: Child, place?: number): Child;
}

export interface Pace {
  /** How long the event stays on show. The default is the time of a mere caption, times `weight`. */
  ms?: number;
  weight?: number;
  /** A pause before the table changes. Its `teaser` is said in place of the caption, which would give the outcome away. */
  suspense?: { ms: number; teaser(name: Name): string };
}

export interface Controls<S extends Shapes = Shapes> {
  /** The entry of `legal_actions` with this type and these fields. */
  offer(type: string, fields?: Record<string, unknown>): Action | undefined;
  send(action: Action): Promise<void>;
  /** The actions that have been sent, and not yet answered. */
  pending: Action[];
  /** The move among the pending actions. No other move is offered until it is answered. */
  underway: Action | undefined;
  /** The view that the offers come from. The one on show may still be on its way there. */
  present: View<S>;
  draft: Partial<S["draft"]>;
  memo: Partial<S["memo"]>;
  token?: string;
}

export interface Scene<S extends Shapes = Shapes> {
  view: View<S>;
  name: Name;
  /** The event being shown, if any. */
  showing: { event: Event; teasing: boolean } | null;
  /** `null` for a spectator, and in a replay. */
  controls: Controls<S> | null;
  /** Only an all-seeing replay has the review. */
  review?: S["review"] | null;
}

/** An entry of `/v1/games`. */
export type Listing = With<Api["GameSummary"], { options_schema: { properties: Record<string, Schema> } }>;

/** As much of a JSON Schema as an input is made from. */
export interface Schema {
  title?: string;
  description?: string;
  type?: string;
  minimum?: number;
  maximum?: number;
  minLength?: number;
  enum?: unknown[];
  const?: unknown;
  items?: Schema;
  anyOf?: Schema[];
  "x-labels"?: Record<string, string>;
  "x-in-play"?: boolean;
  "x-clock"?: boolean;
}

export interface Option {
  name: string;
  label: string;
  hint?: string;
}

/** The default export of `games/<id>.js`: enough to choose a game by. */
export interface Cover {
  title(): string;
  emblem(): Child;
  /** Names the second seat of the drawing's `solo`, if "Play now" offers that one too. */
  otherSolo?(): string;
}

/** Talk about one's own hand, which others' moves may overtake. */
export interface Statement {
  type: string;
  /** What to tell the player if the server finds that it no longer means what they chose. */
  lapsed(): string;
}

/** The default export of `games/<id>/index.js`. It draws what it is given, and decides nothing. */
export interface Drawing<S extends Shapes = Shapes> {
  /** Names for the seats that are not in `players`. */
  guests?(taken: string[]): Record<string, string>;
  seatPicker?(scene: Scene<S>): Child;
  seatLabel?(seat: S["seat"]): Child;
  /** Whether only one player can have this seat. */
  seatsOne?(seat: S["seat"]): boolean;
  /** The seats of "Play now", the person's first and then their other choice. `null` is any seat. The default is the smallest table. */
  solo?: (S["seat"] | null)[];

  /** Whose turn it is, and what for. */
  prompt(scene: Scene<S>): string;
  /** What calling time would do now. */
  forfeit(view: View<S>): string;
  /** Why a computer is waiting, or what a nudge would make it do. */
  holdUp?(view: View<S>): string;
  board(scene: Scene<S>): Child;
  dock(scene: Scene<S>, controls: Controls<S>): Child;
  /** What the player has been dealt in secret, for the card that opens a match. `inFull` is set for a device's first. */
  dealt?(scene: Scene<S>, inFull: boolean): Child;
  notes?(scene: Scene<S>): Child;

  /** This number changes when the cards are dealt again within a match. */
  deal?(view: View<S>): number;
  statement?: Statement;
  /** How an event is shown, if it deserves more than a caption. In a replay, each such event has a stop of its own. */
  pace(event: Event, table: S["table"]): Pace | undefined;

  /** The result as lines of text, to paste into a chat. */
  summary(view: View<S>, name: Name): string[];
  /** Names a side of the analysis's `chances`. */
  sideName?(side: string): string;
  /** The analysis comes later than the replay, and an older file has none. */
  review(replay: Replay<S>, moments: Moments, analysis: S["analysis"] | null): Child;
}

export type Game = Cover & Drawing;
