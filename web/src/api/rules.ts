// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh

import type { FightWinner, Rank, RuleSettings, Variant } from "./types";

export const LAKES: readonly string[] = ["c5","d5","g5","h5","c6","d6","g6","h6"];

export const RANKS: readonly Rank[] = ["X","9","8","7","6","5","4","3","2","1","B","F"];

export const VARIANTS: readonly Variant[] = ["classic","barrage","duel"];

export const ARMIES: Record<Variant, Partial<Record<Rank, number>>> = {"barrage":{"1":1,"2":2,"3":1,"9":1,"B":1,"F":1,"X":1},"classic":{"1":1,"2":8,"3":5,"4":4,"5":4,"6":4,"7":3,"8":2,"9":1,"B":6,"F":1,"X":1},"duel":{"1":1,"2":2,"3":2,"9":1,"B":2,"F":1,"X":1}};

export const PRESETS: Record<"basic" | "tournament", RuleSettings> = {"basic":{"attacker_wins_ties":false,"bombs_once":false,"chase":false,"quiet_limit":null,"scout_strike":true,"two_squares":null},"tournament":{"attacker_wins_ties":false,"bombs_once":false,"chase":true,"quiet_limit":200,"scout_strike":true,"two_squares":3}};

/** The strength of each level. They span the whole scale. */
export const LEVEL_STRENGTHS: readonly number[] = [1,5,9,13,20];

const FIXED: readonly Rank[] = ["B","F"];

const WINNERS: Record<string, FightWinner> = {"a":"attacker","d":"defender","n":"neither"};

const FIGHTS = [[["naaaaaaaaada","dnaaaaaaaada","ddnaaaaaaada","dddnaaaaaada","ddddnaaaaada","dddddnaaaada","ddddddnaaada","dddddddnaaaa","ddddddddnada","addddddddnda"],["naaaaaaaaana","dnaaaaaaaana","ddnaaaaaaana","dddnaaaaaana","ddddnaaaaana","dddddnaaaana","ddddddnaaana","dddddddnaaaa","ddddddddnana","addddddddnna"]],[["aaaaaaaaaada","daaaaaaaaada","ddaaaaaaaada","dddaaaaaaada","ddddaaaaaada","dddddaaaaada","ddddddaaaada","dddddddaaaaa","ddddddddaada","addddddddada"],["aaaaaaaaaana","daaaaaaaaana","ddaaaaaaaana","dddaaaaaaana","ddddaaaaaana","dddddaaaaana","ddddddaaaana","dddddddaaaaa","ddddddddaana","addddddddana"]]];

const STEPS = [[10,1,-1],[11,0,2,-1],[12,1,3],[13,2,4],[14,3,5,-1],[15,4,6,-1],[16,5,7],[17,6,8],[18,7,9,-1],[19,8,-1],[20,11,0],[21,10,12,1],[22,11,13,2],[23,12,14,3],[24,13,15,4],[25,14,16,5],[26,15,17,6],[27,16,18,7],[28,17,19,8],[29,18,9],[30,21,10],[31,20,22,11],[32,21,23,12],[33,22,24,13],[34,23,25,14],[35,24,26,15],[36,25,27,16],[37,26,28,17],[38,27,29,18],[39,28,19],[31,20],[30,32,21],[31,33,22],[32,34,23],[33,35,24],[34,36,25],[35,37,26],[36,38,27],[37,39,28],[38,29]];

export function isFixed(rank: Rank): boolean {
  return FIXED.includes(rank);
}

export function fightWinner(attacker: Rank, defender: Rank, settings: RuleSettings): FightWinner {
  const table = FIGHTS[Number(settings.attacker_wins_ties)][Number(settings.bombs_once)];
  return WINNERS[table[RANKS.indexOf(attacker)]?.[RANKS.indexOf(defender)]];
}

/** Whether some piece of a setup can move. The cells are in the order in which a setup is written. */
export function hasFirstMove(cells: readonly (Rank | null)[]): boolean {
  return cells.some((rank, cell) => rank && !isFixed(rank) && STEPS[cell].some((to) => !cells[to]));
}
