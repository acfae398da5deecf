//! Saying what happened, and why.

use vaandel_rules::{Ending, Fight, FightResult, Outcome, Ply, Rank, Rules, Side};

use crate::board::Numbering;

/// `own` is the player's side.
pub fn ply(ply: &Ply, own: Side, numbering: Numbering) -> String {
    let is_own = ply.side == own;
    let opening = format!("{} {}", if is_own { "You play" } else { "The computer plays" }, ply.mv);
    let Some(fight) = ply.fight else { return format!("{opening}.") };
    let name = |is_own: bool, rank: Rank| {
        let number =
            if rank.is_movable() { format!(" ({})", numbering.label(rank)) } else { String::new() };
        format!("{} {}{number}", if is_own { "your" } else { "its" }, rank.name())
    };
    let (attacker, defender) = (name(is_own, fight.attacker), name(!is_own, fight.defender));
    format!("{opening}: {attacker} {} {defender}.{}", verb(fight), reason(fight))
}

fn verb(fight: Fight) -> &'static str {
    match (fight.defender, fight.result) {
        (Rank::Bomb, FightResult::AttackerWins) => "clears",
        (Rank::Bomb, _) => "is destroyed by",
        (_, FightResult::AttackerWins) => "takes",
        (_, FightResult::DefenderWins) => "loses to",
        (_, FightResult::BothLose) => "meets",
    }
}

/// Explains the fights that the ranks alone do not.
fn reason(fight: Fight) -> &'static str {
    match (fight.attacker, fight.defender, fight.result) {
        (_, Rank::Bomb, FightResult::DefenderWins) => " The bomb stays; only a miner clears it.",
        (_, Rank::Bomb, FightResult::BothLose) => " Under these rules the bomb goes too.",
        (_, _, FightResult::BothLose) => " Equal ranks both leave the board.",
        (Rank::Spy, Rank::Marshal, _) => " The spy beats the marshal when it attacks.",
        (attacker, defender, _) if attacker == defender => {
            " Under these rules the attacker wins a tie."
        }
        _ => "",
    }
}

pub fn outcome(outcome: Outcome, own: Side) -> String {
    let won = outcome.winner.map(|winner| winner == own);
    let verdict = won.map_or("A draw", |won| if won { "You win" } else { "You lose" });
    let reason = match (outcome.ending, won) {
        (Ending::Flag, Some(true)) => "you took the flag",
        (Ending::Flag, _) => "the computer took your flag",
        (Ending::NoMoves, Some(true)) => "the computer has no move left",
        (Ending::NoMoves, Some(false)) => "you have no move left",
        (Ending::NoMoves, None) => "neither side can move",
        (Ending::Resignation, Some(true)) => "the computer resigned",
        (Ending::Resignation, _) => "you resigned",
        (Ending::QuietLimit, _) => "there was no fight for too long",
        (other, _) => other.name(),
    };
    format!("{verdict}: {reason}.\nResult: {} ({})", outcome.result(), outcome.ending)
}

pub fn rules(rules: &Rules, numbering: Numbering) -> String {
    let [marshal, scout, spy] =
        [Rank::Marshal, Rank::Scout, Rank::Spy].map(|it| numbering.label(it));
    let choose = |on: bool, yes: &'static str, no: &'static str| if on { yes } else { no };
    let strike =
        choose(rules.scout_strike(), "and may end on an enemy", "but attacks only a neighbour");
    let tie = choose(rules.attacker_wins_ties(), "the attacker wins a tie", "equals both leave");
    let bomb = choose(rules.bombs_stay(), "and stays", "and goes with it");
    let mut lines = vec![
        "Take the enemy flag, or leave the enemy without a move.".to_owned(),
        "A piece moves one square along a row or column, never into a lake. Bombs and flags stay put."
            .to_owned(),
        format!("A scout ({scout}) runs any distance in a straight line, {strike}."),
        format!("Move onto an enemy to attack. The stronger rank wins; {tie}."),
        format!("The marshal ({marshal}) is strongest, but the spy ({spy}) beats it by attacking."),
        format!("A bomb destroys its attacker {bomb}, but a miner clears it."),
    ];
    lines.extend(rules.two_squares().map(|limit| {
        format!("A piece may cross between the same two squares {limit} times in a row at most.")
    }));
    lines.extend(rules.chase().then(|| "A chase may not repeat a position.".to_owned()));
    lines.extend(rules.quiet_limit().map(|limit| format!("{limit} plies without a fight draw.")));
    lines.join("\n")
}
