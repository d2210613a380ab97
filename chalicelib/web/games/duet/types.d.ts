import type { Api, ShapesOf } from "../../types.js";
import type { WordGame } from "../../wordgames/types.js";

export type Side = Api["DuetSeat"]["side"];
export type Identity = Api["DuetGuess"]["identity"];
export type Clue = Api["DuetClue"];

export interface Duet extends ShapesOf<"duet"> {
  draft: WordGame["draft"];
}
