//! Plain minimax on the real board, for the checker. It knows only the rules.

use vaandel_rules::{Move, PieceId, Rank, Side, Square, World};

/// The longest line that the coach speaks of.
const MOST_PLIES: usize = 12;
const MOST_POSITIONS: usize = 60_000;

/// The claim that `hunter` takes `prey` or wins the game, whatever the other side does.
pub struct Hunt<'a> {
    pub hunter: Side,
    /// `None` for the flag.
    pub prey: Option<PieceId>,
    /// Whether attacks on unshown pieces count as a defence.
    pub allows_gambles: bool,
    /// Moves to try first. They change no result.
    pub hints: &'a [Move],
}

impl Hunt<'_> {
    /// `None` when the search was too large to finish.
    pub fn succeeds(&self, world: &World) -> Option<bool> {
        let mut budget = MOST_POSITIONS;
        for plies in 0..=MOST_PLIES {
            if self.wins(world, plies, &mut budget)? {
                return Some(true);
            }
        }
        Some(false)
    }

    fn goal(&self, world: &World) -> Option<Square> {
        let is_goal = |&(at, piece): &(Square, PieceId)| match self.prey {
            Some(prey) => piece == prey,
            None => world.rank_at(at) == Some(Rank::Flag),
        };
        world.position().pieces(!self.hunter).find(is_goal).map(|(at, _)| at)
    }

    fn wins(&self, world: &World, plies: usize, budget: &mut usize) -> Option<bool> {
        *budget = budget.checked_sub(1)?;
        let position = world.position();
        if let Some(outcome) = world.outcome() {
            return Some(outcome.winner == Some(self.hunter));
        }
        let Some(goal) = self.goal(world) else { return Some(true) };
        let (army, is_hunting) = (world.army(self.hunter), position.turn() == self.hunter);
        let turns = (plies + usize::from(is_hunting)) / 2;
        let is_ending = world.army(!self.hunter).movable().len() <= 4;
        let is_within = |at: Square, steps: usize| {
            is_ending || at.distance(goal) <= steps || army.scouts().contains(at)
        };
        if plies == 0 || !army.movable().any(|at| is_within(at, turns)) {
            return Some(false);
        }
        let mut moves = world.legal_moves().to_vec();
        if is_hunting {
            moves.retain(|mv| is_within(mv.from, turns + 2));
            moves.sort_by_key(|mv| (mv.to != goal, !self.hints.contains(mv), mv.to.distance(goal)));
        } else {
            let is_unshown = |piece: PieceId| position.shown_rank(piece).is_none();
            moves.retain(|mv| {
                self.allows_gambles || !position.piece_at(mv.to).is_some_and(is_unshown)
            });
            let takes_flag = |mv: &Move| world.rank_at(mv.to) == Some(Rank::Flag);
            moves.sort_by_key(|mv| (!takes_flag(mv), mv.from.distance(goal)));
        }
        for mv in moves {
            let mut next = world.clone();
            next.play_unchecked(mv);
            if self.wins(&next, plies - 1, budget)? == is_hunting {
                return Some(is_hunting);
            }
        }
        Some(!is_hunting)
    }
}
