import { san, t } from "../../language.js";
import { board, notes } from "./board.js";
import { dealt, dock, statement } from "./dock.js";
import { holdUp, pace, prompt, summary } from "./narration.js";
import { roleName } from "./pieces.js";
import { review } from "./review.js";

/** @type {import("../../types.js").Drawing<import("./types.js").TimeBomb>} */
export default {
  guests(taken) {
    // Ota-san's name gets a 🤖 if a player would be called the same, as it does in the server's sentences.
    const forms = taken.flatMap((name) => [name, san(name)]).map((name) => name.normalize("NFKC").toLowerCase());
    let robot = "";
    while (forms.includes(`${robot}ota-san`) || forms.includes(`${robot}オオタさん`)) robot += "🤖";
    return { ota: robot + t("Ota-san", "オオタさん") };
  },
  solo: Array(5).fill(null),
  prompt,
  holdUp,
  forfeit: () => t("A wire will be cut at random.", "導線がランダムに1枚切られます。"),
  board,
  dock,
  dealt,
  notes,
  deal: ({ table }) => table.round,
  statement,
  pace,
  summary,
  sideName: roleName,
  review,
};
