//! Spending the search's work on a game, a short step at a time.

use vaandel_ai::{assess, win_chance};
use vaandel_rules::{Game, Move, Ply, Side, View};

use super::Review;
use super::evidence::{Case, Evidence, Look, Misfortune};
use crate::luck::misfortune;
use crate::outlook::Outlook;
use crate::{branch, explain};

/// The simulated plies behind the first, second and third look at a move.
const WORK: [usize; 3] = [700, 6_000, 18_000];
/// A longer game shares the first looks of this many plies among all of its own.
const FULL_LENGTH: usize = 800;
/// The most third looks that one side gets.
const MAX_ACCUSED: usize = 4;

/// Where a review's numbers come from. Tests put a search of known quality here.
#[derive(Clone, Copy)]
pub(super) struct Search {
    pub(super) look: fn(&View, Move, usize, u64) -> Look,
    pub(super) win_chance: fn(&View, u64) -> f32,
    pub(super) outlook: fn(&View) -> Outlook<'_>,
}

const COMPUTER: Search = Search {
    look: |view, mv, work, seed| Look::new(mv, &assess(view, Some(mv), work, seed)),
    win_chance,
    outlook: |view| Outlook::new(view),
};

/// A review in the making. Each [`step`](Self::step) takes a fraction of a second, so that the
/// caller can show progress, share the processor or give up.
///
/// Work is counted, not timed: the same game and seed give the same review.
pub struct Reviewer {
    plies: Vec<Ply>,
    /// The game as far as the first looks have come.
    game: Game,
    seed: u64,
    effort: f32,
    pub(super) search: Search,
    evidence: [Evidence; 2],
    /// How many rounds of looks are complete.
    round: usize,
    /// The cases that wait for their look in the second or third round, and how many there were.
    queue: Vec<(Side, usize)>,
    queued: usize,
}

impl Reviewer {
    /// Prepares to review the moves of `game`, which need not be over.
    pub fn new(game: &Game, seed: u64) -> Self {
        Self {
            plies: game.history().to_vec(),
            game: game.rewound(0),
            seed,
            effort: 1.0,
            search: COMPUTER,
            evidence: Side::ALL.map(Evidence::new),
            round: 0,
            queue: Vec::new(),
            queued: 0,
        }
    }

    /// Searches this many times as long as usual, which can prove smaller mistakes.
    #[must_use]
    pub fn with_effort(self, effort: f32) -> Self {
        Self { effort, ..self }
    }

    /// How much is done, from 0 to 1. It never goes back.
    pub fn progress(&self) -> f32 {
        let looks = [self.plies.len(), 2 * self.max_suspects(), 2 * MAX_ACCUSED];
        let cost = |round: usize| (looks[round] * self.work(round)) as f32;
        let part = match self.round {
            0 => self.game.history().len() as f32 / self.plies.len().max(1) as f32,
            1 | 2 => 1.0 - self.queue.len() as f32 / self.queued as f32,
            _ => return 1.0,
        };
        let done = (0..self.round).map(cost).sum::<f32>() + part * cost(self.round);
        done / (0..3).map(cost).sum::<f32>()
    }

    /// Does a little more. False once there is nothing left to do.
    pub fn step(&mut self) -> bool {
        if self.round == 0 {
            self.glance();
        } else if let Some((side, case)) = self.queue.pop() {
            self.look_again(side, case);
        }
        let glanced = self.evidence[0].chances.len() > self.plies.len();
        while glanced && self.queue.is_empty() && self.round < WORK.len() {
            self.begin_next_round();
        }
        self.round < WORK.len()
    }

    /// Does whatever steps are left, and gives the review.
    pub fn finish(mut self) -> Review {
        while self.step() {}
        let [red, blue] = self.evidence;
        let mut cases: Vec<&Case> = red.cases.iter().chain(&blue.cases).collect();
        cases.sort_by_key(|case| case.index);
        let best_moves = cases.iter().map(|case| case.latest().best).collect();
        let mut turning_points = [red.turning_points(), blue.turning_points()].concat();
        turning_points.sort_by_key(|point| point.ply);
        Review { chances: [red.chances, blue.chances], best_moves, turning_points }
    }

    fn max_suspects(&self) -> usize {
        (self.plies.len() / 36).clamp(6, 20)
    }

    fn work(&self, round: usize) -> usize {
        let share = if round == 0 { FULL_LENGTH as f32 / self.plies.len() as f32 } else { 1.0 };
        ((WORK[round] as f32 * share.min(1.0) * self.effort) as usize).max(1)
    }

    fn look(&self, view: &View, played: Move) -> Look {
        let seed = branch(branch(self.seed, self.round as u64), view.history().len() as u64);
        (self.search.look)(view, played, self.work(self.round), seed)
    }

    /// Weighs the next position for both sides, and takes a first look at the move made there.
    fn glance(&mut self) {
        let index = self.game.history().len();
        let next = self.plies.get(index).copied();
        for side in Side::ALL {
            let view = self.game.view(side);
            let case = next.filter(|ply| ply.side == side).map(|ply| Case {
                index,
                played: ply.mv,
                looks: vec![self.look(&view, ply.mv)],
                wanted_piece: None,
                remark: None,
            });
            let evidence = &mut self.evidence[side.index()];
            // One seed for all positions, so that the curve moves with the game and not the dice.
            evidence.chances.push((self.search.win_chance)(&view, self.seed));
            evidence.cases.extend(case);
            let unlucky = |ply: Ply| {
                let remark = misfortune(&(self.search.outlook)(&view), &ply)?;
                Some(Misfortune { index, ply, remark })
            };
            evidence.misfortunes.extend(next.filter(|ply| ply.fight.is_some()).and_then(unlucky));
        }
        if let Some(ply) = next {
            self.game.try_play(ply.mv).expect("this move was played in this game");
        }
    }

    fn look_again(&mut self, side: Side, case: usize) {
        let Case { index, played, .. } = self.evidence[side.index()].cases[case];
        let view = self.game.rewound(index).view(side);
        let look = self.look(&view, played);
        let case = &mut self.evidence[side.index()].cases[case];
        case.looks.push(look);
        case.wanted_piece = view.position().piece_at(look.best.from);
        if case.looks.len() == WORK.len() {
            case.remark = explain(&view, played, look.best);
        }
    }

    fn begin_next_round(&mut self) {
        self.round += 1;
        for side in Side::ALL {
            let evidence = &self.evidence[side.index()];
            let cases = match self.round {
                1 => evidence.suspects(self.max_suspects()),
                2 => evidence.accused(MAX_ACCUSED),
                _ => Vec::new(),
            };
            self.queue.extend(cases.into_iter().map(|case| (side, case)));
        }
        self.queued = self.queue.len();
    }
}
