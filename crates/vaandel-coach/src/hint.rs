//! Help with the position on the board.

use vaandel_ai::assess;
use vaandel_rules::{Move, Rank, Square, View};

use crate::Remark;
use crate::merits::{merits, weightiest};
use crate::outlook::Outlook;

/// The simulated plies behind one hint.
const WORK: usize = 20_000;

/// A good move, and what it is for.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Hint {
    /// The move.
    pub mv: Move,
    /// The player's expected score after it, a draw counting half.
    pub win_chance: f32,
    /// What it is for.
    pub remark: Remark,
}

/// The move that the computer would play in the player's place. `None` when there is no move.
pub fn hint(view: &View, seed: u64) -> Option<Hint> {
    suggest(&Outlook::new(view), seed)
}

/// As [`hint`], for a player without memory aids. The move is the same, but its sentence rests only
/// on the board and on each side's last move: not on older fights, nor on what has moved before.
pub fn hint_without_aids(view: &View, seed: u64) -> Option<Hint> {
    suggest(&Outlook::without_aids(view), seed)
}

fn suggest(outlook: &Outlook<'_>, seed: u64) -> Option<Hint> {
    let best = *assess(outlook.view, None, WORK, seed).first()?;
    let remark = weightiest(merits(outlook, best.mv))?;
    Some(Hint { mv: best.mv, win_chance: best.win_chance, remark })
}

/// Where the computer would look for the enemy's flag: each square where it may stand, with
/// chances that add up to 1. Empty once the flag is taken.
pub fn flag_map(view: &View) -> Vec<(Square, f32)> {
    let outlook = Outlook::new(view);
    if let Some(shown) = outlook.enemies().find(|&at| outlook.known_rank(at) == Some(Rank::Flag)) {
        return vec![(shown, 1.0)];
    }
    let chances = outlook.enemies().map(|square| (square, outlook.chance(square, Rank::Flag)));
    let possible: Vec<(Square, f32)> = chances.filter(|&(_, chance)| chance > 0.0).collect();
    let total: f32 = possible.iter().map(|(_, chance)| chance).sum();
    possible.into_iter().map(|(square, chance)| (square, chance / total)).collect()
}

#[cfg(test)]
mod tests {
    use vaandel_rules::{Game, Rules, Side};

    use super::*;

    /// Red: scouts a4 and j3, marshal e4, miner f4, general i4, spy i3, flag j4 and bomb a1.
    const RED: &str = "2...X3..9F/........12/........../B.........";
    /// Blue: flag a7, general b7, miner e7, marshal f7, bomb i7, scouts j7 and a8, and spy b8.
    const BLUE: &str = "2B..X3..9F/........12/........../..........";

    /// Red's sentence for each of its moves after `moves`.
    fn sentences(blue: &str, moves: &str, outlook: fn(&View) -> Outlook<'_>) -> Vec<String> {
        let (red, blue) = (RED.parse().unwrap(), blue.parse().unwrap());
        let mut game = Game::new(Rules::BASIC, &red, &blue).unwrap();
        for mv in moves.split(' ') {
            game.try_play(mv.parse().unwrap()).unwrap();
        }
        let view = game.view(Side::Red);
        let say = |mv: &Move| format!("{mv} {}", weightiest(merits(&outlook(&view), *mv)).unwrap());
        view.legal_moves().iter().map(say).collect()
    }

    fn without_aids(blue: &str, moves: &str) -> Vec<String> {
        sentences(blue, moves, |view| Outlook::without_aids(view))
    }

    #[test]
    fn without_aids_a_rank_is_named_only_while_its_fight_is_on_show() {
        let fight = "f4-f5 e7-e6 f5-e5 e6-e5";
        let swapped = "2B..X9..3F/........12/........../..........";
        let fresh = without_aids(swapped, fight);
        assert!(fresh.contains(&"e4-e5 The marshal can take the general on e5.".into()));
        let later = without_aids(swapped, &format!("{fight} a4-a3 b8-c8"));
        assert!(later.contains(&"e4-e5 Attack e5 with the marshal.".into()), "{later:?}");
    }

    #[test]
    fn without_aids_the_wording_betrays_no_older_fight_or_move() {
        let last = "a4-a3 b8-c8";
        // Each pair of games leaves the same board. In the first, the general met a bomb or a marshal.
        let fight = format!(
            "f4-f5 b8-b9 f5-f6 b9-b8 e4-e5 a8-a9 i4-i5 a9-a8 i5-i6 b8-b9 i6-i7 b9-b8 \
            j3-j2 b8-b9 i3-i4 b9-b8 i4-i5 b8-b9 i5-i6 b9-b8 {last}"
        );
        let marshal_on_i7 = "2X..B3..9F/........12/........../..........";
        let walk = |wait: [&str; 2]| format!("e4-e5 {} e5-e6 {} {last}", wait[0], wait[1]);
        let (stirred, still) = (walk(["f7-f8", "f8-f7"]), walk(["b8-b9", "b9-b8"]));
        assert_eq!(without_aids(BLUE, &fight), without_aids(marshal_on_i7, &fight));
        assert_eq!(without_aids(BLUE, &stirred), without_aids(BLUE, &still));

        let with_aids = |blue, moves| sentences(blue, moves, |view| Outlook::by_counting(view));
        assert_ne!(with_aids(BLUE, &fight), with_aids(marshal_on_i7, &fight));
        assert_ne!(with_aids(BLUE, &stirred), with_aids(BLUE, &still));
    }
}
