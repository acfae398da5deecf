//! The evidence about one side's play, and which of it is worth showing.

use vaandel_rules::{Move, PieceId, Ply, Side};

use super::examination::{Mistake, NOTABLE};
use super::{Summary, TurningPoint, Verdict};
use crate::Remark;

/// What a blunder costs.
const GRAVE: f32 = 0.15;
/// Bad luck is worth a word when it costs this much, at a risk of at most this many percent.
const CRUEL: f32 = 0.08;
const LONG_ODDS: u8 = 33;
/// The same fault with the same piece, within this many plies, is one mistake.
const ECHO: usize = 12;
/// Among echoes the first is kept, unless a later one weighs this many times as much.
const CLEARLY_MORE: f32 = 1.3;
/// Games given away by force come on top of these.
const MAX_MISTAKES: usize = 4;
const MAX_GIVEAWAYS: usize = 4;
const MAX_MISFORTUNES: usize = 2;

/// Why a move deserves a closer look.
#[derive(Clone, Copy)]
pub(super) struct Suspicion {
    pub(super) subject: PieceId,
    /// About how much winning chance it lost.
    pub(super) weight: f32,
    pub(super) loses_the_game: bool,
}

/// One of the side's moves.
pub(super) struct Case {
    /// How many plies came before it.
    pub(super) index: usize,
    pub(super) played: Move,
    pub(super) best: Move,
    /// How far it fell short of `best` in rollouts.
    pub(super) shortfall: f32,
    pub(super) suspicion: Option<Suspicion>,
    pub(super) mistake: Option<Mistake>,
    /// Whether a closer look found nothing against it.
    pub(super) is_cleared: bool,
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

    /// How far the side's chance fell with the ply after `index`.
    fn fall(&self, index: usize) -> f32 {
        self.chances[index] - self.chances[index + 1]
    }

    /// The misfortunes that mattered, costliest first, each with the side's last move up to it.
    fn costly_misfortunes(&self) -> impl Iterator<Item = (&Misfortune, usize)> {
        let cost = |misfortune: &Misfortune| self.fall(misfortune.index);
        let is_cruel = |it: &&Misfortune| cost(it) >= CRUEL && it.remark.percent <= Some(LONG_ODDS);
        let mut costly: Vec<_> = self.misfortunes.iter().filter(is_cruel).collect();
        costly.sort_by(|a, b| cost(b).total_cmp(&cost(a)));
        let cause = |index: usize| self.cases.iter().rposition(|case| case.index <= index);
        costly.into_iter().filter_map(move |it| Some((it, cause(it.index)?))).take(MAX_MISFORTUNES)
    }

    /// The cases that deserve a closer look: at most `limit`, besides those that lose the game.
    pub(super) fn suspects(&self, limit: usize) -> Vec<usize> {
        let suspicions = self.cases.iter().enumerate();
        let suspicions = suspicions.filter_map(|(at, case)| Some((at, case.suspicion?)));
        let (fatal, others): (Vec<_>, Vec<_>) = suspicions.partition(|(_, it)| it.loses_the_game);
        let mut distinct: Vec<(usize, Suspicion)> = Vec::new();
        for (at, suspicion) in others.into_iter().filter(|(_, it)| it.weight >= NOTABLE * 0.8) {
            let echo = distinct.iter_mut().rfind(|(earlier, it)| {
                it.subject == suspicion.subject
                    && self.cases[at].index - self.cases[*earlier].index <= ECHO
            });
            match echo {
                Some(echo) if suspicion.weight > CLEARLY_MORE * echo.1.weight => {
                    *echo = (at, suspicion);
                }
                Some(_) => {}
                None => distinct.push((at, suspicion)),
            }
        }
        distinct.sort_by(|a, b| b.1.weight.total_cmp(&a.1.weight));
        distinct.truncate(limit);
        // Of a run of moves that each leave the flag to be taken, the last ones decide the game.
        let fatal = fatal.into_iter().rev().take(MAX_GIVEAWAYS);
        let mut suspects: Vec<usize> = fatal.chain(distinct).map(|(at, _)| at).collect();
        // Luck gets the blame only once the move behind it has been cleared.
        suspects.extend(self.costly_misfortunes().map(|(_, cause)| cause));
        suspects.sort_unstable();
        suspects.dedup();
        suspects
    }

    fn mistakes(&self) -> impl DoubleEndedIterator<Item = (usize, &Mistake)> {
        self.cases.iter().enumerate().filter_map(|(at, case)| Some((at, case.mistake.as_ref()?)))
    }

    /// Settles the mistakes, and writes what the closer looks found into the curve. So a turning
    /// point's cost is the fall of the curve, and never a second opinion.
    pub(super) fn settle(&mut self) {
        for at in 0..self.cases.len() {
            let next = self.cases.get(at + 1).map(|next| (next.played, next.mistake.is_some()));
            let case = &mut self.cases[at];
            // A bet that is made one turn later is as good, and no move is both praised and blamed.
            case.mistake.take_if(|it| match next {
                Some((mv, is_blamed)) if mv == it.better.ply.mv => {
                    is_blamed || !it.reason.is_proved
                }
                _ => false,
            });
            if let Some(mistake) = &case.mistake {
                case.best = mistake.better.ply.mv;
                self.chances[case.index] = mistake.better.chance;
                self.chances[case.index + 1] = mistake.chance_after;
            }
        }
    }

    /// The turning points, each with the case that its lesson is about.
    pub(super) fn turning_points(&self) -> Vec<(TurningPoint, usize)> {
        let side = self.side;
        let (fatal, mut others): (Vec<_>, Vec<_>) =
            self.mistakes().rev().partition(|(_, it)| it.reason.loses_the_game());
        others.sort_by(|a, b| b.1.gap.total_cmp(&a.1.gap));
        others.truncate(MAX_MISTAKES);
        let is_repeated = |&(at, it): &(usize, &Mistake)| {
            let next = self.cases.get(at + 1).and_then(|next| next.mistake.as_ref());
            next.is_some_and(|next| {
                next.reason.loses_the_game() && next.better.ply.mv == it.better.ply.mv
            })
        };
        let fatal = fatal.into_iter().filter(|it| !is_repeated(it)).take(MAX_GIVEAWAYS);
        let mistakes = fatal.chain(others).map(|(at, mistake)| {
            let Case { index, played: mv, .. } = self.cases[at];
            let (cost, remark) = (self.fall(index), mistake.reason.remark);
            let verdict =
                if mistake.gap.min(cost) >= GRAVE { Verdict::Blunder } else { Verdict::Mistake };
            let better = Some(mistake.better.ply.mv);
            (TurningPoint { ply: index + 1, side, mv, verdict, better, cost, remark }, at)
        });
        let luck = self.costly_misfortunes().filter(|&(_, at)| self.cases[at].is_cleared);
        let luck = luck.map(|(&Misfortune { index, ply, remark }, at)| {
            let (mv, verdict, cost) = (ply.mv, Verdict::BadLuck, self.fall(index));
            (TurningPoint { ply: index + 1, side, mv, verdict, better: None, cost, remark }, at)
        });
        mistakes.chain(luck).collect()
    }

    pub(super) fn summary(&self) -> Summary {
        let loss = |case: &Case| case.mistake.as_ref().map_or(case.shortfall, |it| it.gap);
        let mistakes = self.mistakes().map(|(_, it)| (it.reason.remark.code, it.gap));
        Summary::new(self.cases.iter().map(loss), mistakes)
    }
}
