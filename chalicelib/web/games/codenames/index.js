import { holdUp } from "../../wordgames/narration.js";
import { reviewBy } from "../../wordgames/review.js";
import { board, notes } from "./board.js";
import { dock } from "./dock.js";
import { forfeit, pace, prompt, summary } from "./narration.js";
import { clueLine, teamName } from "./pieces.js";
import { seatLabel, seatPicker } from "./seats.js";

/** @type {import("../../types.js").Drawing<import("./types.js").Codenames>} */
export default {
  seatPicker,
  seatLabel,
  seatsOne: ({ role }) => role === "spymaster",
  solo: [
    { team: "red", role: "operative" },
    { team: "red", role: "spymaster" },
    { team: "blue", role: "spymaster" },
    { team: "blue", role: "operative" },
  ],
  prompt,
  forfeit,
  holdUp,
  board,
  dock,
  notes,
  pace,
  summary,
  sideName: teamName,
  review: reviewBy((clue, { reveal }) => ({ line: clueLine(clue), key: reveal?.key, agent: clue.team })),
};
