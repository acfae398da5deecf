//! What was unlucky about a fight.

use vaandel_rules::{FightResult, Ply, Rank};

use crate::outlook::Outlook;
use crate::{Remark, RemarkCode as Code};

/// A risk above this rounds to even odds or worse, which no player can call bad luck.
const LONG_ODDS: f32 = 0.495;

/// Says what was unlucky about `ply` for the player whose outlook it was just before: a piece lost
/// against the odds, to an enemy that had not been shown.
pub(crate) fn misfortune(outlook: &Outlook<'_>, ply: &Ply) -> Option<Remark> {
    let (view, fight, mv) = (outlook.view, ply.fight?, ply.mv);
    let attacked = ply.side == view.side();
    let enemy_square = if attacked { mv.to } else { mv.from };
    let lost = (fight.result == FightResult::AttackerWins) != attacked;
    if !lost || fight.attacker == fight.defender || outlook.known_rank(enemy_square).is_some() {
        return None;
    }
    let (remark, risk) = if attacked {
        let say = |code: Code| Remark::new(code, fight.attacker, mv.to);
        let loss = 1.0 - outlook.survival(fight.attacker, mv.to);
        match fight.defender {
            _ if loss > LONG_ODDS => return None,
            Rank::Bomb => (say(Code::UnluckyBomb), outlook.chance(mv.to, Rank::Bomb)),
            enemy => (say(Code::UnluckyAttack).against(enemy), loss),
        }
    } else {
        let say = |code: Code| Remark::new(code, fight.defender, mv.from).against(fight.attacker);
        match fight.defender {
            // Any neighbour can take the flag, and only a miner attacks a bomb and lives.
            Rank::Flag if mv.is_step() => return None,
            Rank::Flag => (say(Code::UnluckyFlag), outlook.chance(mv.from, Rank::Scout)),
            Rank::Bomb => return None,
            piece if mv.is_step() => (say(Code::UnluckyAmbush), outlook.risk(piece, mv.from)),
            _ => (say(Code::UnluckyAmbush), outlook.chance(mv.from, Rank::Scout)),
        }
    };
    (risk <= LONG_ODDS).then(|| remark.with_chance(risk))
}

#[cfg(test)]
mod tests {
    use vaandel_rules::{Game, Rules, Side};

    use super::*;

    /// As Red: scouts a4 and j3, marshal e4, miner f4, general i4 and flag j4. As Blue: flag a7,
    /// general b7, miner e7, marshal f7, bomb i7, scouts j7 and a8, and spy b8.
    const ARMIES: [&str; 2] = [
        "2...X3..9F/........12/........../B.........",
        "2B..X3..9F/........12/........../..........",
    ];

    /// What Red is told about the last of these moves.
    fn told(moves: &str) -> Option<String> {
        let [red, blue] = ARMIES.map(|army| army.parse().unwrap());
        let mut game = Game::new(Rules::BASIC, &red, &blue).unwrap();
        let mut said = None;
        for mv in moves.split(' ') {
            let view = game.view(Side::Red);
            let ply = game.try_play(mv.parse().unwrap()).unwrap();
            said = misfortune(&Outlook::by_counting(&view), &ply);
        }
        said.map(|remark| format!("{} {}", remark.code.name(), remark.percent.unwrap()))
    }

    #[test]
    fn a_loss_against_the_odds_is_bad_luck() {
        for (moves, said) in [
            ("i4-i5 b8-c8 i5-i6 c8-b8 i6-i7", "unlucky-bomb 13"),
            (
                "i4-h4 b8-c8 h4-g4 c8-b8 f4-f3 b8-c8 g4-f4 c8-b8 f4-f5 b8-c8 f5-f6 c8-b8 f6-f7",
                "unlucky-attack 38",
            ),
            ("f4-f5 f7-f6 a4-a3 f6-f5", "unlucky-ambush 33"),
            ("a4-a3 j7-j4", "unlucky-flag 25"),
        ] {
            assert_eq!(told(moves).as_deref(), Some(said), "{moves}");
        }
    }

    #[test]
    fn a_win_a_trade_or_a_likely_loss_is_not() {
        for moves in
            ["e4-e5 e7-e6 e5-e6", "f4-f5 e7-e6 f5-e5 e6-e5", "a4-a5 b8-c8 a5-b5 c8-b8 b5-b7"]
        {
            assert_eq!(told(moves), None, "{moves}");
        }
    }
}
