import type { Api, Shapes } from "../types.js";

/** What a card can be, in one word game or another. */
export type Identity = Api["CardGuessedEvent" | "DuetGuess"]["identity"];
export type Said = Pick<Api["CurrentClue"], "word" | "count">;
export type Count = Said["count"];
export type ReviewedClue = Api["ReviewedClue" | "DuetReviewedClue"];
export type AnalysedClue = Api["AnalysedClue"];

export interface WordGame extends Shapes {
  table: Api["CodenamesTable" | "DuetTable"];
  review: { clues: ReviewedClue[] };
  analysis: { clues: AnalysedClue[] };
  draft: { typed: string; count: Count | null; intent: number[]; pick: number | null; refusal: string };
}
