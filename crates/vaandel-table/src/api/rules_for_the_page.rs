//! Writes what the page must know of the rules while no game is open, as tables.

use serde::Serialize;
use serde_json::{Map, Value, json};
use vaandel_ai::{Level, Strength};
use vaandel_rules::{self as rules, Bitboard, Rules, Square};

use super::typescript::keep_fresh;
use super::{FightWinner, Rank, RuleSettings, Variant};
use crate::table::ranks_as_listed;

const IMPORTS: &str =
    "import type { FightWinner, Rank, RuleSettings, Variant } from \"./types\";\n";

const LOOKUPS: &str = r#"export function isFixed(rank: Rank): boolean {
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
"#;

fn constant(head: &str, value: impl Serialize) -> String {
    format!("{head} = {};\n", serde_json::to_string(&value).unwrap())
}

fn winner_letter(winner: FightWinner) -> char {
    json!(winner).as_str().unwrap().chars().next().unwrap()
}

/// A row for each rank that can attack, with a letter for each defender.
fn fights(ties: &str, bombs: &str) -> Vec<String> {
    let rules: Rules = format!("basic ties={ties} bombs={bombs}").parse().unwrap();
    let row = |attacker| {
        let result = |defender| rules::Fight::new(&rules, attacker, defender).result;
        ranks_as_listed().map(|defender| winner_letter(result(defender).into())).collect()
    };
    ranks_as_listed().filter(|rank| rank.is_movable()).map(row).collect()
}

/// For each cell of a setup, the cells one step away, with -1 for land beyond the setup.
fn steps() -> Vec<Vec<isize>> {
    let mut army = rules::Variant::Classic.pieces();
    let setup = rules::Setup::new(std::array::from_fn(|_| army.next())).unwrap();
    let cells: Vec<Square> = setup.pieces(rules::Side::Red).map(|(square, _)| square).collect();
    let cell = |square| cells.iter().position(|&it| it == square).map_or(-1, |it| it as isize);
    cells.iter().map(|from| (from.neighbours() & Bitboard::LAND).map(cell).collect()).collect()
}

fn armies() -> Map<String, Value> {
    let army = |variant: rules::Variant| {
        let present = ranks_as_listed().filter(|&rank| variant.count(rank) > 0);
        present.map(|rank| (rank.letter().to_string(), variant.count(rank))).collect()
    };
    rules::Variant::ALL.iter().map(|&variant| (variant.to_string(), army(variant))).collect()
}

#[test]
fn the_pages_rules_are_fresh() {
    let lakes = Square::all().filter(|&square| !Bitboard::LAND.contains(square));
    let lakes: Vec<_> = lakes.map(|square| square.to_string()).collect();
    let ranks: Vec<Rank> = ranks_as_listed().map(Into::into).collect();
    let fixed: Vec<Rank> =
        ranks_as_listed().filter(|rank| !rank.is_movable()).map(Into::into).collect();
    let variants: Vec<Variant> = rules::Variant::ALL.iter().map(|&it| it.into()).collect();
    let [basic, tournament] = [Rules::BASIC, Rules::TOURNAMENT].map(RuleSettings::from);
    let winners: Value = [FightWinner::Attacker, FightWinner::Defender, FightWinner::Neither]
        .into_iter()
        .map(|winner| (winner_letter(winner), json!(winner)))
        .collect();
    let fights = ["both", "attacker"].map(|ties| ["stay", "once"].map(|bombs| fights(ties, bombs)));
    let levels: Vec<_> = Level::ALL.iter().map(|&level| Strength::from(level).number()).collect();
    let parts = [
        IMPORTS.to_owned(),
        constant("export const LAKES: readonly string[]", lakes),
        constant("export const RANKS: readonly Rank[]", ranks),
        constant("export const VARIANTS: readonly Variant[]", variants),
        constant("export const ARMIES: Record<Variant, Partial<Record<Rank, number>>>", armies()),
        constant(
            "export const PRESETS: Record<\"basic\" | \"tournament\", RuleSettings>",
            json!({"basic": basic, "tournament": tournament}),
        ),
        constant(
            "/** The strength of each level. They span the whole scale. */\n\
             export const LEVEL_STRENGTHS: readonly number[]",
            levels,
        ),
        constant("const FIXED: readonly Rank[]", fixed),
        constant("const WINNERS: Record<string, FightWinner>", winners),
        constant("const FIGHTS", fights),
        constant("const STEPS", steps()),
        LOOKUPS.to_owned(),
    ];
    keep_fresh("rules.ts", parts);
}
