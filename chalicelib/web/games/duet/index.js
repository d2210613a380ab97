import { t } from "../../language.js";
import { reviewBy } from "../../wordgames/review.js";
import { board, dock, notes } from "./board.js";
import { forfeit, holdUp, pace, prompt, summary } from "./narration.js";
import { clueLine, seatLabel, seatPicker } from "./sides.js";

/** @type {import("../../types.js").Drawing<import("./types.js").Duet>} */
export default {
  seatPicker,
  seatLabel,
  prompt,
  forfeit,
  holdUp,
  board,
  dock,
  notes,
  pace,
  summary,
  sideName: (side) => (side === "players" ? t("Success", "任務成功") : t("Failure", "任務失敗")),
  review: reviewBy((clue, { reveal }) => ({ line: clueLine(clue), key: reveal?.keys[clue.side], agent: "agent" })),
};
