//! The closer look at one move: is there a reason against it, and a move that is really better?

use vaandel_rules::{FightResult, Move, Ply, Rank, View};

use super::judge::{Appraisal, Judge, Rollout, outcomes};
use super::opportunity::opportunity;
use super::reason::Reason;
use crate::outlook::Outlook;

/// The least winning chance that a turning point costs, unless it gives the game away by force.
pub(super) const NOTABLE: f32 = 0.04;
/// How much of that must be to expect, when the rest was the luck of a fight.
const FORESEEABLE: f32 = 0.025;
/// A reason that rests on odds needs rollouts to find this much of a gap too.
const WITNESSED_GAP: f32 = 0.015;
/// A proved loss is a sacrifice if rollouts like it this much better.
const SACRIFICE_GAP: f32 = 0.04;
/// Of two moves that are about as good, the one that needs no luck is easier to learn from.
const GAMBLE_HANDICAP: f32 = 0.02;
/// A defence makes the loss of the game this much less certain, at the least.
const REPRIEVE: f32 = 0.25;
/// A way to the flag that the enemy is less likely to take counts only by what it costs.
const LIKELY_PUNISHED: f32 = 0.22;
/// With less of a chance there is nothing left to give away.
const ALIVE: f32 = 0.005;
/// The same where the only defence is to hope for a lucky attack.
const WORTH_A_RACE: f32 = 0.02;

/// A move with a reason against it, and a better one.
#[derive(Clone, Debug)]
pub(super) struct Mistake {
    /// A flaw of the played move, or an opportunity that the better one takes.
    pub(super) reason: Reason,
    pub(super) is_missed_opportunity: bool,
    pub(super) played: Ply,
    pub(super) better: Appraisal,
    /// The chance after the played move, as it turned out.
    pub(super) chance_after: f32,
    /// What it could be expected to cost, so without its luck.
    pub(super) gap: f32,
}

impl Mistake {
    pub(super) fn cost(&self) -> f32 {
        self.better.chance - self.chance_after
    }

    fn is_notable(&self) -> bool {
        self.gap >= FORESEEABLE && self.cost() >= NOTABLE
    }
}

pub(super) struct Examination<'a> {
    pub(super) judge: Judge,
    pub(super) outlook: &'a Outlook<'a>,
    pub(super) played: Ply,
    /// The player's view after the move.
    pub(super) after: &'a View,
    pub(super) rollouts: &'a [Rollout],
}

/// Whether `other` is free of `flaw`, and of any that is nearly as bad.
pub(super) fn avoids(other: &Appraisal, flaw: &Reason) -> bool {
    let is_minor = |it: &Reason| {
        flaw.loses_the_game()
            || !it.is_proved && it.subject != flaw.subject && it.stake <= flaw.stake / 2.0
    };
    other.doom == 0.0 && other.flaw.as_ref().is_none_or(is_minor)
}

impl Examination<'_> {
    pub(super) fn mistake(&self) -> Option<Mistake> {
        let actual = self.judge.outcome(self.outlook, self.played, self.after);
        let expected = match self.is_gamble(self.played.mv) {
            true => self.judge.appraise(self.outlook, self.played.mv)?,
            false => actual.clone(),
        };
        let missed = self.missed(&actual, &expected);
        if missed.as_ref().is_some_and(|it| it.reason.wins_the_game()) {
            return missed;
        }
        let flawed = self.flawed(&actual, &expected);
        if flawed.as_ref().is_some_and(|it| it.reason.loses_the_game()) {
            return flawed;
        }
        missed.into_iter().chain(flawed).max_by(|a, b| a.gap.total_cmp(&b.gap))
    }

    /// Whether rollouts find no move clearly better than the played one.
    pub(super) fn is_sound(&self) -> bool {
        self.rollouts.first().and_then(|best| self.lead(best.mv)).is_some_and(|it| it < FORESEEABLE)
    }

    fn is_gamble(&self, mv: Move) -> bool {
        self.outlook.enemies().contains(mv.to) && self.outlook.known_rank(mv.to).is_none()
    }

    /// How much better than the played move `mv` did in rollouts, if it was tried.
    fn lead(&self, mv: Move) -> Option<f32> {
        let chance = |mv: Move| self.rollouts.iter().find(|it| it.mv == mv).map(|it| it.chance);
        Some(chance(mv)? - chance(self.played.mv)?)
    }

    fn is_witnessed(&self, reason: &Reason, better: Move) -> bool {
        match self.lead(better) {
            Some(lead) if reason.is_proved => lead > -SACRIFICE_GAP,
            Some(lead) => lead >= WITNESSED_GAP,
            None => reason.is_proved,
        }
    }

    fn missed(&self, actual: &Appraisal, expected: &Appraisal) -> Option<Mistake> {
        let Self { judge, outlook, played, .. } = *self;
        let reason = opportunity(outlook, judge.depth)?;
        let mv = reason.line[0].mv;
        if mv == played.mv || reason.survives(self.after, judge.depth)? {
            return None;
        }
        let chance = judge.reward(outlook, &reason)?;
        let better = Appraisal { chance, ..judge.appraise(outlook, mv)? };
        let is_safe = better.doom == 0.0 || !reason.is_proved && better.doom < 1.0;
        let holds = reason.wins_the_game() || is_safe && self.is_witnessed(&reason, mv);
        let (chance_after, gap) = (actual.chance, chance - expected.chance);
        let mistake =
            Mistake { reason, is_missed_opportunity: true, played, better, chance_after, gap };
        (holds && mistake.is_notable()).then_some(mistake)
    }

    fn flawed(&self, actual: &Appraisal, expected: &Appraisal) -> Option<Mistake> {
        let reason = actual.flaw.clone()?;
        let is_won = self.played.fight.is_some_and(|it| it.result == FightResult::AttackerWins);
        // A gamble that paid off has no line that punishes it.
        if is_won && reason.line.len() == 1 {
            return None;
        }
        let is_fatal = reason.loses_the_game();
        let better = if is_fatal { self.defence(expected)? } else { self.improvement(&reason)? };
        // Even in a game that seems nearly lost, a way to fight on is worth more than none.
        let is_alive = better.chance >= if better.doom > 0.5 { WORTH_A_RACE } else { ALIVE };
        let is_given_away = is_fatal && reason.odds >= LIKELY_PUNISHED && is_alive;
        let most = if is_fatal { better.chance * (1.0 - reason.odds) } else { 1.0 };
        // An attack that might have saved the game is judged by its odds, as the better move is.
        let is_bet = expected.doom < actual.doom;
        if is_bet && expected.chance >= better.chance {
            return None;
        }
        let foreseen = if is_bet { expected.chance } else { expected.chance.min(most) };
        let (chance_after, gap) = (actual.chance.min(most), better.chance - foreseen);
        let played = self.played;
        let mistake =
            Mistake { reason, is_missed_opportunity: false, played, better, chance_after, gap };
        (is_given_away || mistake.is_notable()).then_some(mistake)
    }

    fn appraisals(&self, moves: impl Iterator<Item = Move>) -> impl Iterator<Item = Appraisal> {
        let others = moves.filter(|&mv| mv != self.played.mv);
        others.filter_map(|mv| self.judge.appraise(self.outlook, mv))
    }

    /// The move that keeps the flag best. It is a bluff or a gamble only if nothing else does.
    fn defence(&self, played: &Appraisal) -> Option<Appraisal> {
        let (view, quick) = (self.outlook.view, Judge { samples: 1, ..self.judge });
        let merit = |it: &Appraisal| (-it.doom, it.chance - self.handicap(it.ply.mv));
        let legal = view.legal_moves();
        let others = legal.iter().filter_map(|&mv| quick.appraise(self.outlook, mv));
        let defences =
            others.filter(|it| it.doom <= played.doom - REPRIEVE).map(|it| (merit(&it), it.ply.mv));
        let best =
            defences.max_by(|(a, _), (b, _)| a.0.total_cmp(&b.0).then(a.1.total_cmp(&b.1)))?;
        let defence = self.judge.appraise(self.outlook, best.1)?;
        // A race is shown with the flag that it hopes for, though another rank may be likelier.
        let mut plies = outcomes(self.outlook, best.1).map(|(_, ply, _)| ply);
        let hope = plies.find(|ply| ply.fight.is_some_and(|it| it.defender == Rank::Flag));
        let ply = hope.filter(|_| defence.doom > 0.0).unwrap_or(defence.ply);
        Some(Appraisal { ply, ..defence })
    }

    fn handicap(&self, mv: Move) -> f32 {
        f32::from(self.is_gamble(mv)) * GAMBLE_HANDICAP
    }

    /// The best of the computer's moves that avoid `flaw`, or else of all moves.
    fn improvement(&self, flaw: &Reason) -> Option<Appraisal> {
        let merit = |it: &Appraisal| {
            it.chance + self.lead(it.ply.mv).unwrap_or(0.0) - 2.0 * self.handicap(it.ply.mv)
        };
        let best = |moves: Vec<Move>| {
            let witnessed = moves.into_iter().filter(|&mv| self.is_witnessed(flaw, mv));
            let sound = self.appraisals(witnessed).filter(|it| avoids(it, flaw)).take(3);
            sound.max_by(|a, b| merit(a).total_cmp(&merit(b)))
        };
        best(self.rollouts.iter().map(|it| it.mv).collect()).or_else(|| {
            // What saves a piece happens near it.
            let mut moves = self.outlook.view.legal_moves().to_vec();
            let at = flaw.remark.at.unwrap_or(flaw.remark.square);
            moves.sort_by_key(|mv| mv.from.distance(at).min(mv.to.distance(at)));
            moves.truncate(10);
            best(moves)
        })
    }
}
