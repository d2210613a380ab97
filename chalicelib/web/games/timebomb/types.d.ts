import type { Api, ShapesOf } from "../../types.js";

export type Hand = Api["Hand"];
export type Wire = keyof Hand;
export type Role = keyof Api["RolePool"];
export type Claim = Api["StandingClaim"];
export type Odds = Api["WireOdds"];
export type AnalysedCut = Api["AnalysedCut"];

export interface TimeBomb extends ShapesOf<"timebomb"> {
  draft: { aim: { target: string; card: number } };
  memo: { boom: boolean; looked: boolean };
}
