//! Sound setups with pieces left out. The setup model knows only whole armies, so this draws a
//! few, takes the pieces off each, and keeps the one that suffers least.

use std::iter::repeat_with;

use vaandel_rules::{Bitboard, Rank, Setup, Side, Square};

use super::{Lineup, Muster};

const MOST_DRAWS: usize = 16;
/// Red's own rows, on which a lineup is judged.
const HOME_ROWS: usize = 4;

/// What the gaps have done to a setup, the gravest first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Harm {
    /// A scout could take it with its first move.
    flag_in_sight: bool,
    /// Behind their own bombs, more than one in eight of the pieces that move.
    walled_in: bool,
    /// An enemy can walk up to it without a fight.
    flag_in_reach: bool,
    spy_in_sight: bool,
}

impl Muster {
    /// Sets these pieces up, given a source of sound setups of the whole army.
    pub(crate) fn line_up(self, mut draw: impl FnMut() -> Setup) -> Lineup {
        if self.left_out.is_empty() {
            return draw().into();
        }
        // Only a draw whose few movable pieces are all walled in is passed over.
        let mut playable = repeat_with(|| self.thin(draw())).filter_map(|it| Some((harm(it)?, it)));
        let mut best = playable.next().expect("the draws never end");
        for _ in 1..MOST_DRAWS {
            if best.0 == Harm::default() {
                break;
            }
            best = playable.next().filter(|next| next.0 < best.0).unwrap_or(best);
        }
        best.1
    }

    /// Takes off those farthest from the flag, which keeps its guard and its bombs.
    fn thin(self, setup: Setup) -> Lineup {
        let mut lineup = Lineup::from(setup);
        let flag = squares(lineup, |rank| rank == Rank::Flag);
        for spare in self.left_out.pieces() {
            let distance = |&at: &Square| flag.map(|flag| flag.distance(at)).sum::<usize>();
            if let Some(square) = squares(lineup, |rank| rank == spare).max_by_key(distance) {
                lineup.remove(square);
            }
        }
        lineup
    }
}

fn squares(lineup: Lineup, wanted: impl Fn(Rank) -> bool) -> Bitboard {
    lineup.pieces(Side::Red).filter(|&(_, rank)| wanted(rank)).map(|(square, _)| square).collect()
}

/// `None` when no piece can ever leave home.
fn harm(lineup: Lineup) -> Option<Harm> {
    let outside: Bitboard = Bitboard::LAND.filter(|square| square.row() >= HOME_ROWS).collect();
    let reached_through = |open: Bitboard| {
        let mut reached = outside;
        while reached.neighbours().meets(open & !reached) {
            reached |= reached.neighbours() & open;
        }
        reached
    };
    let (own, movable) = (squares(lineup, |_| true), squares(lineup, Rank::is_movable));
    let (flag, spy) =
        (squares(lineup, |rank| rank == Rank::Flag), squares(lineup, |rank| rank == Rank::Spy));
    let vacant = Bitboard::LAND & !own;
    let (in_sight, free) = (outside.sightlines(vacant), reached_through(vacant | movable));
    free.meets(movable).then(|| Harm {
        flag_in_sight: in_sight.meets(flag),
        walled_in: (movable & !free).len() * 8 > movable.len(),
        flag_in_reach: reached_through(vacant).neighbours().meets(flag),
        spy_in_sight: in_sight.meets(spy),
    })
}
