//! What a player can do with a turning point: see its lines, and look for the better move.

use vaandel_rules::{Bitboard, Move, Ply, Rank, View};

use super::examination::{Mistake, avoids};
use super::judge::{Appraisal, Judge, outcomes};
use super::reason::{Reason, follow, square_of, suppose};
use crate::Remark;
use crate::outlook::Outlook;

/// A move is as good as another within this much winning chance.
const AS_GOOD: f32 = 0.04;
/// How many of the enemy's moves are answered in the line after the better move.
const REPLIES: usize = 2;
/// A reply in that line may be an attack that is this likely to win.
const SAFE: f32 = 0.9;

/// One ply of a line that might have been played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Step {
    /// The ply.
    pub ply: Ply,
    /// The rank that it takes an unshown enemy to have, which need not be its real one.
    pub supposed: Option<Rank>,
}

/// What the coach says to one move of a player who tries again.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Answer {
    /// Whether it is as good as the better move.
    pub is_good: bool,
    /// The player's winning chance after it.
    pub chance: f32,
    /// What is wrong with it. A move that is merely weaker has none.
    pub remark: Option<Remark>,
    /// The move, and what punishes it.
    pub line: Vec<Step>,
}

/// The lines and answers of one turning point. All but `hindsight` rests on what its side knew.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub struct Lesson {
    /// How many plies came before the side's move. All lines begin there.
    pub position: usize,
    /// The played move, and what punishes it. Empty for bad luck.
    pub played: Vec<Step>,
    /// The better move, and what may follow. Empty for bad luck.
    pub better: Vec<Step>,
    /// How the better move would have failed as the pieces really stood. It names hidden ranks.
    pub hindsight: Option<Remark>,
    /// One for each legal move.
    pub answers: Vec<Answer>,
}

impl Lesson {
    pub(super) const fn bare(position: usize) -> Self {
        let answers = Vec::new();
        Self { position, played: Vec::new(), better: Vec::new(), hindsight: None, answers }
    }
}

fn steps(view: &View, line: &[Ply]) -> Vec<Step> {
    let step = |(index, &ply): (usize, &Ply)| {
        let (enemy, rank) = match ply.fight {
            Some(fight) if ply.side == view.side() => (ply.target, Some(fight.defender)),
            Some(fight) => (Some(ply.piece), Some(fight.attacker)),
            None if ply.side == view.side() || ply.mv.is_step() => (None, None),
            None => (Some(ply.piece), Some(Rank::Scout)),
        };
        let known = follow(view, &line[..index]).and_then(|it| it.position().shown_rank(enemy?));
        Step { ply, supposed: rank.filter(|_| known.is_none()) }
    };
    line.iter().enumerate().map(step).collect()
}

pub(super) struct Teacher<'a> {
    pub(super) judge: Judge,
    pub(super) outlook: &'a Outlook<'a>,
}

impl Teacher<'_> {
    /// The lines of a mistake, without answers.
    pub(super) fn lesson(&self, mistake: &Mistake) -> Lesson {
        let (view, reason) = (self.outlook.view, &mistake.reason);
        let (played, better) = match mistake.is_missed_opportunity {
            true => (vec![mistake.played], reason.line.clone()),
            false => (reason.line.clone(), self.defence(mistake.better.ply, reason)),
        };
        let mut played = steps(view, &played);
        // That one really happened.
        played[0].supposed = None;
        Lesson { played, better: steps(view, &better), ..Lesson::bare(view.history().len()) }
    }

    /// The better move, and how it goes on if the enemy of `flaw` comes on regardless.
    fn defence(&self, first: Ply, flaw: &Reason) -> Vec<Ply> {
        let mut line = vec![first];
        for _ in 0..REPLIES {
            let view = follow(self.outlook.view, &line);
            line.extend(view.and_then(|it| self.parried_approach(&it, flaw)).into_iter().flatten());
        }
        line
    }

    /// The hunter's step towards its prey, and the best reply near by that needs little luck.
    fn parried_approach(&self, view: &View, flaw: &Reason) -> Option<[Ply; 2]> {
        let hunter = flaw.line.last().filter(|it| it.side != view.side())?.piece;
        let position = view.position();
        let (from, prey) = (square_of(position, hunter)?, square_of(position, flaw.subject)?);
        let nearer = (from.neighbours() & position.vacant())
            .filter(|to| to.distance(prey) < from.distance(prey))
            .filter(|_| position.moved().contains(from) || view.rank_at(from).is_some());
        let mut approaches = nearer.filter_map(|to| suppose(view, Move::new(from, to), None));
        let (approach, view) = approaches.next()?;
        let outlook = (self.judge.search.outlook)(&view);
        let scene = (Bitboard::of(prey) | Bitboard::of(approach.mv.to)).neighbours();
        let legal = view.legal_moves();
        let near = legal.iter().filter(|mv| scene.contains(mv.to) || scene.contains(mv.from));
        let replies = near
            .filter(|mv| {
                !outlook.enemies().contains(mv.to)
                    || outlook.survival(outlook.mover(**mv), mv.to) >= SAFE
            })
            .filter_map(|&mv| self.judge.appraise(&outlook, mv))
            .filter(|it| avoids(it, flaw));
        Some([approach, replies.max_by(|a, b| a.chance.total_cmp(&b.chance))?.ply])
    }

    /// What to say to `mv` in place of a mistake. `standard` is the better move by the same judge.
    pub(super) fn answer(&self, mv: Move, mistake: &Mistake, standard: &Appraisal) -> Answer {
        let (view, reason) = (self.outlook.view, &mistake.reason);
        let good = |line: &[Ply]| Answer {
            is_good: true,
            chance: if mistake.is_missed_opportunity { &mistake.better } else { standard }.chance,
            remark: None,
            line: steps(view, line),
        };
        if mv == mistake.better.ply.mv {
            return good(&[mistake.better.ply]);
        }
        let tried = self.appraise(mv);
        let is_good = if mv == mistake.played.mv {
            false
        } else if mistake.is_missed_opportunity {
            let keeps = |(_, _, after): (f32, Ply, View)| {
                reason.survives(&after, self.judge.depth) == Some(true)
            };
            let is_safe = tried.doom <= standard.doom && tried.flaw.is_none();
            if reason.is_proved && outcomes(self.outlook, mv).all(keeps) {
                let is_free = tried.flaw.as_ref().is_none_or(|it| it.stake < reason.stake);
                if reason.wins_the_game() || is_free {
                    return good(&[tried.ply]);
                }
            }
            let margin = AS_GOOD.min(mistake.gap / 2.0);
            (is_safe || !reason.is_proved) && tried.chance >= mistake.better.chance - margin
        } else if reason.loses_the_game() {
            let is_level = tried.chance >= standard.chance - AS_GOOD;
            tried.doom <= standard.doom && (tried.flaw.is_none() || is_level)
        } else {
            let is_free = tried.flaw.as_ref().is_none_or(|it| it.subject != reason.subject);
            tried.doom == 0.0 && is_free && tried.chance >= standard.chance - AS_GOOD
        };
        self.verdict(tried, is_good)
    }

    /// What to say to `mv` in place of `standard`, which was sound.
    pub(super) fn alternative(&self, mv: Move, standard: &Appraisal) -> Answer {
        let tried = self.appraise(mv);
        let is_good = tried.doom <= standard.doom && tried.chance >= standard.chance - AS_GOOD;
        self.verdict(tried, is_good)
    }

    pub(super) fn appraise(&self, mv: Move) -> Appraisal {
        self.judge.appraise(self.outlook, mv).expect("a legal move has a likely outcome")
    }

    fn verdict(&self, tried: Appraisal, is_good: bool) -> Answer {
        let flaw = tried.flaw.filter(|_| !is_good);
        let line = steps(self.outlook.view, flaw.as_ref().map_or(&[tried.ply][..], |it| &it.line));
        Answer { is_good, chance: tried.chance, remark: flaw.map(|it| it.remark), line }
    }
}
