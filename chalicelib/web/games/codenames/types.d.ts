import type { Api, ShapesOf } from "../../types.js";
import type { WordGame } from "../../wordgames/types.js";

export type Team = keyof Api["Sides"];
export type Identity = Api["CardGuessedEvent"]["identity"];
export type Role = NonNullable<Api["CodenamesSeat"]["role"]>;
export type Clue = Api["PastClue"];

export interface Codenames extends ShapesOf<"codenames"> {
  draft: WordGame["draft"];
}
