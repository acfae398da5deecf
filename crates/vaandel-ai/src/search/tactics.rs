//! What forced lines say about the moves at the root.
//!
//! In a rollout the enemy plays by the policy, and so misses every trap that the policy misses.
//! People do not.

use vaandel_brain::{Knowledge, Memory, PIECE_VALUES, material};
use vaandel_rules::{Bitboard, Fight, FightResult, Move, Position, Rank, Side, Square, View};

use crate::forced::{First, Proof, Solver, Target};

/// Shown pieces from this rank up are looked after.
const LEAST_GUARDED: Rank = Rank::Major;
/// The utility that a forced loss costs, for each point of material.
const COST_PER_POINT: f32 = 0.022;
const COST_OF_THE_FLAG: f32 = 2.0;
/// What is left of a cost for each ply that the enemy must find, and if the enemy has to gamble itself.
const COST_DISCOUNT: f32 = 0.99;
const ENEMY_GAMBLE_DISCOUNT: f32 = 0.3;
/// One proof gets this share of the nodes that are left, or enough for the short lines. Against a
/// scout on an open board, showing one move sound would take them all, and leave the rest unseen.
const PROOF_SHARE: usize = 6;
const LEAST_NODES: usize = 2_000;
/// The enemy can aim at the flag when it is one of this few pieces, or seems this likely.
/// Otherwise defending it would give it away.
const FEW_CANDIDATES: usize = 6;
const TELLING_FLAG_CHANCE: f32 = 0.3;
/// Well ahead, the value network sees a win whatever is played, and the margin's hurry then favours
/// a gamble. So with this much more material, and until the game has been quiet for long, a high
/// piece pays this utility for each point that it can expect to lose on a likely bomb.
const CLEAR_LEAD: f32 = 1.25;
const LONG_QUIET: usize = 60;
const LIKELY_BOMB: f32 = 0.2;
const BOMB_COST_PER_POINT: f32 = 0.008;
/// After this many escapes in a row, a chase that no rule ends is taken to be endless.
const ENDLESS_ESCAPES: usize = 20;
/// To flee from an endless chase is to settle for a draw, and counts for at most this score. It
/// is well above a draw's, so that only a side that wins anyway gives the piece up, and nobody
/// gains by chasing.
const ENDLESS_FLIGHT_SCORE: f32 = 0.9;
/// Short of that score the piece counts this many times over: rollouts of a chase look drawn, and
/// contempt would make any gamble seem better.
const SACRIFICE_WEIGHT: f32 = 3.0;

/// What speaks against a move, beyond its rollouts.
#[derive(Clone, Copy, PartialEq)]
pub(super) struct Drawback {
    /// In utility.
    pub(super) cost: f32,
    /// The cost of giving up a piece that is chased without end.
    sacrifice: f32,
    highest_score: f32,
}

impl Drawback {
    pub(super) const NONE: Self = Self { cost: 0.0, sacrifice: 0.0, highest_score: 1.0 };

    /// The utility that it takes off a move whose rollouts came to `score`.
    pub(super) fn penalty(self, score: f32) -> f32 {
        let sacrifice = if score > ENDLESS_FLIGHT_SCORE { 0.0 } else { self.sacrifice };
        self.cost + sacrifice + 2.0 * (score - self.highest_score).max(0.0)
    }

    pub(super) fn is_better_than(self, other: Self) -> bool {
        self.cost < other.cost
            || self.sacrifice < other.sacrifice
            || self.highest_score > other.highest_score
    }
}

/// Whether the view's player, who is to move, keeps having to flee from one enemy under rules that
/// let this go on for ever. It is a good moment to offer a draw.
pub fn is_chased_without_end(view: &View) -> bool {
    view.position().turn() == view.side() && hounded(view, &Memory::of(view)).is_some()
}

/// The piece that is being chased without end.
fn hounded(view: &View, memory: &Memory) -> Option<Square> {
    let (position, side) = (view.position(), view.side());
    let (flight, threat) = position.last_move(side).zip(position.last_move(!side))?;
    let endless = !view.rules().chase() && memory.escapes(side) >= ENDLESS_ESCAPES;
    (endless && threat.to.neighbours().contains(flight.to)).then_some(flight.to)
}

fn unmoved_and_unshown(position: &Position, side: Side) -> Bitboard {
    let unshown = position.pieces(side).filter(|&(_, piece)| position.shown_rank(piece).is_none());
    unshown.map(|(square, _)| square).collect::<Bitboard>() & !position.moved()
}

pub(super) struct Tactics<'a> {
    view: &'a View,
    knowledge: &'a Knowledge,
    nodes_left: usize,
    /// The player's own, each with what losing it costs.
    targets: Vec<(Target, f32)>,
    hounded: Option<Square>,
}

impl<'a> Tactics<'a> {
    pub(super) fn new(view: &'a View, knowledge: &'a Knowledge, nodes: usize) -> Self {
        let (position, side) = (view.position(), view.side());
        let hounded = hounded(view, knowledge.memory());
        let few_candidates = unmoved_and_unshown(position, side).len() <= FEW_CANDIDATES;
        let target = |(square, piece)| match (view.army().rank(piece)?, position.shown_rank(piece))
        {
            (Rank::Flag, shown) => {
                let seems_so =
                    || knowledge.chances(piece)[Rank::Flag.index()] > TELLING_FLAG_CHANCE;
                (shown.is_some() || few_candidates || seems_so())
                    .then_some((Target::Flag(side), COST_OF_THE_FLAG))
            }
            (rank, Some(_)) if (LEAST_GUARDED..=Rank::Marshal).contains(&rank) => {
                Some((Target::Piece(square), COST_PER_POINT * PIECE_VALUES[rank.index()] as f32))
            }
            _ => None,
        };
        let targets = position.pieces(side).filter_map(target).collect();
        Self { view, knowledge, nodes_left: nodes, targets, hounded }
    }

    /// The first move of a quickest forced win, if one is found in `nodes`. Of several it is the
    /// earliest in `liked`, since the solver would as soon try a bomb with a marshal as a miner.
    pub(super) fn winning_move(view: &View, liked: &[Move], nodes: usize) -> Option<Move> {
        let (mut solver, flag) =
            (Solver::new(view).with_node_limit(nodes), Target::Flag(!view.side()));
        let Proof::Forced(line) = solver.prove(flag) else { return None };
        let found = line.first()?.mv;
        let mut solver = solver.with_plies(line.len() - 1).with_node_limit(nodes);
        let wins = |&mv: &Move| mv == found || solver.plies_to_win(First::Move(mv), flag).is_some();
        liked.iter().copied().find(wins)
    }

    /// `None` once the nodes have run out.
    pub(super) fn drawback(&mut self, mv: Move) -> Option<Drawback> {
        let target = self.view.position().piece_at(mv.to);
        let cost = match target.filter(|_| self.view.rank_at(mv.to).is_none()) {
            None => self.cost(First::Move(mv), false),
            // A gamble costs what its outcomes do, each by its chance.
            Some(piece) => {
                let chances = self.knowledge.chances(piece);
                let outcomes = Rank::ALL.into_iter().zip(chances);
                let likely = outcomes.filter(|&(_, chance)| chance > 0.0);
                let costs =
                    likely.map(|(rank, chance)| chance * self.cost(First::Attack(mv, rank), false));
                costs.sum::<f32>() + self.needless_risk(mv, chances[Rank::Bomb.index()])
            }
        };
        // Running into the hunter must not look better than running from it.
        let fight = self.view.rank_at(mv.from).zip(self.view.rank_at(mv.to));
        let is_suicide = fight.is_some_and(|(own, enemy)| {
            Fight::new(self.view.rules(), own, enemy).result == FightResult::DefenderWins
        });
        let settles = self.hounded == Some(mv.from) && (target.is_none() || is_suicide);
        let highest_score = if settles { ENDLESS_FLIGHT_SCORE } else { 1.0 };
        let sacrifice = SACRIFICE_WEIGHT * self.cost(First::Move(mv), true);
        (cost > 0.0 || self.nodes_left > 0).then_some(Drawback { cost, sacrifice, highest_score })
    }

    fn needless_risk(&self, mv: Move, believed: f32) -> f32 {
        let (position, side) = (self.view.position(), self.view.side());
        // Beliefs can be sure and wrong about an unusual setup, so plain counting has half the say.
        let unmoved = unmoved_and_unshown(position, !side);
        let bombs = position.hidden_counts(!side)[Rank::Bomb.index()];
        let counted =
            f32::from(unmoved.contains(mv.to)) * bombs as f32 / unmoved.len().max(1) as f32;
        let bomb_chance = f32::midpoint(believed, counted);
        let [own, enemy] = [side, !side].map(|side| material(position, side) as f32);
        let can_wait = own > CLEAR_LEAD * enemy && position.quiet_plies() < LONG_QUIET;
        let at_risk = self.view.rank_at(mv.from).filter(|&rank| rank >= LEAST_GUARDED);
        let points = at_risk.map_or(0, |rank| PIECE_VALUES[rank.index()]) as f32;
        f32::from(can_wait && bomb_chance > LIKELY_BOMB)
            * bomb_chance
            * points
            * BOMB_COST_PER_POINT
    }

    /// That of the worst loss that can be forced after `first`: of the hounded piece, or of any other.
    fn cost(&mut self, first: First, of_hounded: bool) -> f32 {
        let (mut cost, hounded) = (0.0_f32, self.hounded.map(Target::Piece));
        for &(target, whole) in
            self.targets.iter().filter(|it| (Some(it.0) == hounded) == of_hounded)
        {
            let mut risk = |solver: Solver<'_>| {
                let nodes = (self.nodes_left / PROOF_SHARE).max(LEAST_NODES).min(self.nodes_left);
                let mut solver = solver.with_failing_gambles().with_node_limit(nodes);
                let plies = solver.plies_to_win(first, target);
                self.nodes_left -= nodes - solver.nodes_left();
                plies.map(|plies| whole * COST_DISCOUNT.powi(plies as i32))
            };
            let sure = risk(Solver::new(self.view));
            let mut bold = || risk(Solver::new(self.view).with_bold_enemy());
            cost = cost.max(sure.or_else(|| Some(ENEMY_GAMBLE_DISCOUNT * bold()?)).unwrap_or(0.0));
        }
        cost
    }
}

#[cfg(test)]
mod tests {
    use vaandel_brain::Evaluator;
    use vaandel_rules::{Game, Rules};

    use super::*;
    use crate::Weights;

    #[test]
    fn sound_moves_leave_nodes_to_find_a_short_loss_after_another() {
        // From h3 the major could no longer step between the scout and the flag.
        let start = "Fi1.Bj1.Bi2s.7h2ms.4d4ms_2f3ms.Fc10.Bb10.Bc9.Bd10_red".parse().unwrap();
        let view = Game::from_start(Rules::TOURNAMENT, &start).view(Side::Red);
        let evaluator = &mut Evaluator::new(Weights::built_in().brain());
        let knowledge = Knowledge::new(evaluator, view.position(), Memory::of(&view));
        let mut tactics = Tactics::new(&view, &knowledge, 100_000);
        let loses = ["d4-e4", "d4-c4", "d4-d3", "h2-h3"]
            .map(|mv| tactics.drawback(mv.parse().unwrap()).map(|it| it.cost > 1.0));
        assert_eq!(loses, [false, false, false, true].map(Some));
    }
}
