// Plays a match of each game through a client that is generated from the OpenAPI document. In this folder:
//
//   npx openapi-typescript ../../openapi.yaml -o naisho.ts && npx tsc && node play.js http://127.0.0.1:8000

import createClient from "openapi-fetch";
import type { components, paths } from "./naisho.js";

type Schemas = components["schemas"];
type Ticket = Schemas["Ticket"];

const api = createClient<paths>({ baseUrl: process.argv[2] ?? "http://127.0.0.1:8000" });

function accepted<Answer>({ data, error }: { data?: Answer; error?: Schemas["Problem"] }): Answer {
  if (data === undefined) throw new Error(error?.detail);
  return data;
}

const seat = ({ match_id, token }: Ticket) => ({
  params: { path: { match_id } },
  headers: { Authorization: `Bearer ${token}` },
});
const look = async (ticket: Ticket) => accepted(await api.GET("/v1/matches/{match_id}", seat(ticket)));
const send = (ticket: Ticket, body: Schemas["Action"]) => api.POST("/v1/matches/{match_id}/actions", { ...seat(ticket), body });

async function waitForTurn(ticket: Ticket, after: number) {
  const { params, headers } = seat(ticket);
  return accepted(await api.GET("/v1/matches/{match_id}/wait", { params: { ...params, query: { after, until: "turn" } }, headers }));
}

async function playTimeBomb(ticket: Ticket, { legal_actions, secret }: Schemas["TimeBombView"]) {
  // A prompt is filled in...
  const claim = legal_actions.find((action) => action.type === "claim");
  if (claim && secret) accepted(await send(ticket, { ...claim, defuse: secret.hand.defuse, boom: secret.hand.boom > 0 }));
  // ...and any other legal action is posted as it is.
  const cut = legal_actions.find((action) => action.type === "cut");
  if (cut) accepted(await send(ticket, cut));
}

async function playCodenames(ticket: Ticket, { legal_actions, secret, table }: Schemas["CodenamesView"]) {
  const move = legal_actions.find((action) => action.type === "clue" || action.type === "guess");
  if (!move || !table) return;
  if (move.type === "guess") {
    accepted(await send(ticket, move));
    return;
  }
  const card = table.cards.findIndex(({ identity }, number) => identity === null && secret?.key[number] === table.turn);
  // An error narrows by its code, too.
  const { error } = await send(ticket, { ...move, word: table.cards[card]?.word ?? "", count: 1 });
  if (error?.code === "invalid_clue") console.log(`  refused: ${error.rule}`);
  accepted(await send(ticket, { ...move, word: "whatever", count: "unlimited", intent: [card] }));
}

async function playDuet(ticket: Ticket, { legal_actions, secret }: Schemas["CodenamesDuetView"]) {
  const move = legal_actions.find((action) => action.type === "clue" || action.type === "guess");
  if (!move || !secret) return;
  const agents = secret.key.filter((identity) => identity === "agent").length;
  accepted(await send(ticket, move.type === "clue" ? { ...move, word: "whatever", count: agents } : move));
}

async function playWordWolf(ticket: Ticket, { legal_actions, secret }: Schemas["WordWolfView"]) {
  const move = legal_actions.find((action) => action.type === "vote" || action.type === "answer");
  if (!move || !secret) return;
  accepted(await send(ticket, { type: "say", message: `Mine has ${secret.word.length} letters.` }));
  accepted(await send(ticket, move.type === "answer" ? { ...move, word: secret.word } : move));
}

function tell(event: Schemas["Event"]): string | undefined {
  switch (event.type) {
    case "opened":
      if (event.game === "codenames") return `words in ${event.options.language}`;
      return event.game === "timebomb" ? `spy: ${event.options.spy}` : undefined;
    case "wire_cut":
      return `${event.by} cut ${event.wire}`;
    case "card_guessed":
      return `${event.team} found ${event.identity}`;
    case "said":
      return `${event.player} said ${event.message}`;
    default:
      return undefined;
  }
}

async function play(body: Schemas["NewMatch"]) {
  const host = accepted(await api.POST("/v1/matches", { body }));
  const params = { path: { match_id: host.match_id } };
  const tickets = [host];
  for (const name of ["Ben", "Chika", "Dan"]) {
    tickets.push(accepted(await api.POST("/v1/matches/{match_id}/players", { params, body: { name } })));
  }
  accepted(await send(host, { type: "configure", options: body.game === "wordwolf" ? { talk_seconds: 600 } : { turn_seconds: 600 } }));
  accepted(await send(host, { type: "start" }));

  for (let table = await look(host); table.status === "playing"; table = await look(host)) {
    const ticket = tickets.find(({ player_id }) => player_id === table.waiting_for[0]) ?? host;
    const view = await waitForTurn(ticket, table.version - 1);
    if (view.game === "timebomb") await playTimeBomb(ticket, view);
    if (view.game === "codenames") await playCodenames(ticket, view);
    if (view.game === "duet") await playDuet(ticket, view);
    if (view.game === "wordwolf") await playWordWolf(ticket, view);
  }

  const replay = accepted(await api.GET("/v1/matches/{match_id}/replay", { params: { ...params, query: { as: "all" } } }));
  for (const line of replay.frames.flatMap(({ events }) => events.flatMap((event) => tell(event) ?? []))) {
    console.log(`  ${line}`);
  }
  const reviewed = replay.game === "timebomb" ? replay.review?.claims : replay.game === "codenames" ? replay.review?.clues : [];
  console.log(`${replay.game} ${replay.match_id}: ${replay.outcome?.winner} won, ${reviewed?.length} reviewed`);
}

await play({ game: "timebomb", name: "Aki", options: { spy: true } });
await play({ game: "codenames", name: "Aki", options: { language: "en", extra_words: ["tea", { word: "氷", readings: ["こおり"] }] } });
await play({ game: "duet", name: "Aki", options: { turns: 6 } });
await play({ game: "wordwolf", name: "Aki", options: { wolves: 1 } });
