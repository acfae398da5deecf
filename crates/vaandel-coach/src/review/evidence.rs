//! The evidence about one side's play, and what may be concluded from it.
//!
//! Every move gets a glance. The suspects get a closer look, and those that still look bad a third.
//! Each look throws new dice, so a move that was picked out by noise is cleared by the next.

use vaandel_ai::Candidate;
use vaandel_rules::{Move, PieceId, Ply, Side};

use crate::{Remark, TurningPoint, Verdict};

/// The least winning chance that a turning point costs.
const NOTABLE: f32 = 0.05;
/// What a mistake must cost to be shown without a reason.
const NOTABLE_UNEXPLAINED: f32 = 0.1;
/// What a blunder costs.
const GRAVE: f32 = 0.15;
/// How many standard errors a gap must be. The better move is the best of several, which
/// flatters it, so the usual two are too few.
const SIGNIFICANT: f32 = 2.5;
/// The same missed chance, within this many plies, is one mistake.
const ECHO: usize = 12;
const MAX_MISTAKES: usize = 3;
const MAX_MISFORTUNES: usize = 2;

/// How a played move compared with the computer's choice in one search.
#[derive(Clone, Copy, Debug)]
pub(super) struct Look {
    pub(super) best: Move,
    gap: f32,
    error: f32,
}

impl Look {
    pub(super) fn new(played: Move, candidates: &[Candidate]) -> Self {
        let own = candidates.iter().find(|candidate| candidate.mv == played);
        match candidates.first().zip(own) {
            Some((best, own)) => Self::of(best.mv, best.win_chance - own.win_chance, own.error),
            None => Self::of(played, 0.0, 0.0),
        }
    }

    pub(super) const fn of(best: Move, gap: f32, error: f32) -> Self {
        Self { best, gap, error }
    }
}

/// One of the side's moves, with the looks at it, shallowest first.
pub(super) struct Case {
    /// How many plies came before it.
    pub(super) index: usize,
    pub(super) played: Move,
    pub(super) looks: Vec<Look>,
    /// The piece that should have moved, once a closer look has named it.
    pub(super) wanted_piece: Option<PieceId>,
    /// Why it was worse than the best move of the third look.
    pub(super) remark: Option<Remark>,
}

impl Case {
    pub(super) fn latest(&self) -> Look {
        *self.looks.last().expect("a case opens with a look")
    }

    /// Whether the two teach one lesson: close together, they call for the same move or piece.
    fn echoes(&self, other: &Self) -> bool {
        let same_piece = self.wanted_piece.is_some() && self.wanted_piece == other.wanted_piece;
        self.index.abs_diff(other.index) <= ECHO
            && (same_piece || self.latest().best == other.latest().best)
    }
}

/// A fight lost against the odds.
pub(super) struct Misfortune {
    /// How many plies came before it.
    pub(super) index: usize,
    pub(super) ply: Ply,
    pub(super) remark: Remark,
}

/// All that is gathered about one side. None of it depends on the other side's secrets.
pub(super) struct Evidence {
    side: Side,
    pub(super) chances: Vec<f32>,
    pub(super) cases: Vec<Case>,
    pub(super) misfortunes: Vec<Misfortune>,
}

impl Evidence {
    pub(super) const fn new(side: Side) -> Self {
        Self { side, chances: Vec::new(), cases: Vec::new(), misfortunes: Vec::new() }
    }

    /// How far the side's chance fell in the `plies` plies from `index` on.
    fn fall(&self, index: usize, plies: usize) -> f32 {
        self.chances[index] - self.chances[(index + plies).min(self.chances.len() - 1)]
    }

    /// What a move cost by its latest look. It cannot be more than the chance that was left.
    fn cost(&self, case: &Case) -> f32 {
        case.latest().gap.min(self.chances[case.index])
    }

    /// How much a proven mistake deserves to be shown. One that was punished comes first.
    fn interest(&self, case: &Case) -> Option<f32> {
        let (look, cost) = (case.looks.get(2)?, self.cost(case));
        let least = if case.remark?.code.is_vague() { NOTABLE_UNEXPLAINED } else { NOTABLE };
        let is_proven = cost >= least && look.gap >= SIGNIFICANT * look.error;
        is_proven.then(|| cost - least + self.fall(case.index, 2).max(0.0))
    }

    /// The misfortunes that mattered, costliest first, each with the side's last move up to it.
    fn costly_misfortunes(&self) -> Vec<(&Misfortune, Option<usize>)> {
        let cost = |misfortune: &Misfortune| self.fall(misfortune.index, 1);
        let mut costly: Vec<_> = self.misfortunes.iter().filter(|it| cost(it) >= NOTABLE).collect();
        costly.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        let cause = |index: usize| self.cases.iter().rposition(|case| case.index <= index);
        costly.into_iter().take(MAX_MISFORTUNES).map(|it| (it, cause(it.index))).collect()
    }

    /// Up to `limit` cases with the highest scores, leaving out echoes.
    fn shortlist(&self, limit: usize, score: impl Fn(&Case) -> Option<f32>) -> Vec<usize> {
        let scored = self.cases.iter().enumerate().filter_map(|(at, it)| Some((at, score(it)?)));
        let mut scored: Vec<(usize, f32)> = scored.collect();
        scored.sort_by(|a, b| b.1.total_cmp(&a.1));
        let mut chosen: Vec<usize> = Vec::new();
        for (at, _) in scored {
            let echoes = |&other: &usize| self.cases[at].echoes(&self.cases[other]);
            if chosen.len() < limit && !chosen.iter().any(echoes) {
                chosen.push(at);
            }
        }
        chosen
    }

    /// The cases that deserve a second look. What came of a move helps to pick it, as it would
    /// for any coach, but plays no part in the verdict.
    pub(super) fn suspects(&self, limit: usize) -> Vec<usize> {
        let mut suspects = self.shortlist(limit, |case| {
            let look = case.latest();
            let suspicion = look.gap - look.error / 2.0 + self.fall(case.index, 2).max(0.0) / 2.0;
            (suspicion >= NOTABLE / 4.0 && self.chances[case.index] >= NOTABLE).then_some(suspicion)
        });
        // Luck gets the blame only once the move behind it has been cleared.
        suspects.extend(self.costly_misfortunes().into_iter().filter_map(|(_, cause)| cause));
        suspects.sort_unstable();
        suspects.dedup();
        suspects
    }

    /// The cases that deserve a third look.
    pub(super) fn accused(&self, limit: usize) -> Vec<usize> {
        self.shortlist(limit, |case| {
            let look = case.looks.get(1)?;
            let weight = self.cost(case) + self.fall(case.index, 2).max(0.0) / 2.0;
            (look.gap >= NOTABLE * 0.7 && look.gap >= look.error).then_some(weight)
        })
    }

    pub(super) fn turning_points(&self) -> Vec<TurningPoint> {
        let side = self.side;
        let shown = self.shortlist(MAX_MISTAKES, |case| self.interest(case));
        let mistakes = shown.into_iter().filter_map(|at| {
            let case = &self.cases[at];
            let (best, cost) = (case.latest().best, self.cost(case));
            let verdict = if cost >= GRAVE { Verdict::Blunder } else { Verdict::Mistake };
            let (ply, mv, remark) = (case.index + 1, case.played, case.remark?);
            Some(TurningPoint { ply, side, mv, verdict, better: Some(best), cost, remark })
        });
        let sound = |at: usize| self.cases[at].latest().gap < NOTABLE;
        let luck = self.costly_misfortunes().into_iter().filter(|(_, at)| at.is_none_or(sound));
        let luck = luck.map(|(misfortune, _)| TurningPoint {
            ply: misfortune.index + 1,
            side,
            mv: misfortune.ply.mv,
            verdict: Verdict::BadLuck,
            better: None,
            cost: self.fall(misfortune.index, 1),
            remark: misfortune.remark,
        });
        mistakes.chain(luck).collect()
    }
}
