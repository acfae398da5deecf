//! Putting a winning chance on a move: the network's estimate, at the end of what can be forced.

use vaandel_ai::{assess, win_chance};
use vaandel_rules::{Move, Ply, Rank, Side, View};

use super::attack::rash_attack;
use super::reason::{Reason, follow, gravest, movable_pieces, suppose};
use super::threat::{Depth, threat};
use crate::outlook::Outlook;
use crate::{RemarkCode as Code, branch};

/// A rank that is less likely than this is left out of an attack's outcomes.
const NEGLIGIBLE: f32 = 0.02;

/// How a move did when it was played out in imagined worlds.
#[derive(Clone, Copy, Debug)]
pub(super) struct Rollout {
    pub(super) mv: Move,
    pub(super) chance: f32,
}

/// All that a review asks of the networks. Tests put something of known quality here.
#[derive(Clone, Copy)]
pub(super) struct Search {
    /// The promising moves and the given one, best first, for some work and a seed.
    pub(super) rollouts: fn(&View, Move, usize, u64) -> Vec<Rollout>,
    pub(super) win_chance: fn(&View, u64) -> f32,
    pub(super) outlook: fn(&View) -> Outlook<'_>,
}

pub(super) const COMPUTER: Search = Search {
    rollouts: |view, mv, work, seed| {
        let candidates = assess(view, Some(mv), work, seed).into_iter();
        candidates.map(|it| Rollout { mv: it.mv, chance: it.win_chance }).collect()
    },
    win_chance,
    outlook: |view| Outlook::new(view),
};

/// What a move is worth, by what its player knows.
#[derive(Clone, Debug)]
pub(super) struct Appraisal {
    /// The move, as it most likely turns out.
    pub(super) ply: Ply,
    pub(super) chance: f32,
    /// How surely the game is lost by force after it, from 0 to 1.
    pub(super) doom: f32,
    pub(super) flaw: Option<Reason>,
}

#[derive(Clone, Copy)]
pub(super) struct Judge {
    pub(super) search: Search,
    /// One for all positions, so that estimates differ by the game and not by the dice.
    pub(super) seed: u64,
    /// How many estimates are averaged.
    pub(super) samples: u64,
    pub(super) depth: Depth,
}

impl Judge {
    /// The winning chance of the view's player, blind to forced lines.
    pub(super) fn estimate(&self, view: &View) -> f32 {
        let sample = |job: u64| (self.search.win_chance)(view, branch(self.seed, job));
        let mean = || (0..self.samples).map(sample).sum::<f32>() / self.samples as f32;
        result(view).unwrap_or_else(mean)
    }

    /// The chance `plain` of the view `after` a move, once `threat` is reckoned with.
    pub(super) fn under(&self, threat: &Reason, after: &View, plain: f32) -> f32 {
        let end = || follow(after, &threat.line[1..]).map_or(plain, |end| self.estimate(&end));
        let end = if threat.loses_the_game() { 0.0 } else { end() };
        plain - threat.odds * (plain - end).max(0.0)
    }

    /// The chance that comes of seizing `opportunity`.
    pub(super) fn reward(&self, outlook: &Outlook<'_>, opportunity: &Reason) -> Option<f32> {
        if opportunity.wins_the_game() {
            Some(1.0)
        } else if opportunity.is_proved {
            Some(self.estimate(&follow(outlook.view, &opportunity.line)?))
        } else {
            Some(self.appraise(outlook, opportunity.line[0].mv)?.chance)
        }
    }

    /// One way that a move can turn out: the last ply of `after`.
    pub(super) fn outcome(&self, outlook: &Outlook<'_>, ply: Ply, after: &View) -> Appraisal {
        let (threat, plain) = (threat(outlook, after, self.depth), self.estimate(after));
        let chance = threat.as_ref().map_or(plain, |it| self.under(it, after, plain));
        let doom = match &threat {
            Some(threat) => threat.doom(),
            None => f32::from(result(after) == Some(0.0)),
        };
        let flaw = gravest(threat.into_iter().chain(rash_attack(outlook, ply)));
        Appraisal { ply, chance, doom, flaw }
    }

    /// A legal move, over all the ways that it can turn out.
    pub(super) fn appraise(&self, outlook: &Outlook<'_>, mv: Move) -> Option<Appraisal> {
        let share = |odds: f32| {
            let nodes = (self.depth.nodes as f32 * odds.sqrt()) as usize;
            Self { depth: Depth { nodes, ..self.depth }, ..*self }
        };
        let outcomes: Vec<(f32, Appraisal)> = outcomes(outlook, mv)
            .map(|(odds, ply, after)| (odds, share(odds).outcome(outlook, ply, &after)))
            .collect();
        let total: f32 = outcomes.iter().map(|(odds, _)| odds).sum();
        let mean = |part: fn(&Appraisal) -> f32| {
            outcomes.iter().map(|(odds, it)| odds * part(it)).sum::<f32>() / total
        };
        let (chance, doom) = (mean(|it| it.chance), mean(|it| it.doom));
        let ply = outcomes.iter().max_by(|a, b| a.0.total_cmp(&b.0))?.1.ply;
        // The line of a flaw shows the outcome that is to be feared.
        let fear = |(odds, it): &&(f32, Appraisal)| odds * (1.01 - it.chance);
        let feared = &outcomes.iter().max_by(|a, b| fear(a).total_cmp(&fear(b)))?.1;
        let mut flaw = feared.flaw.clone();
        if let Some(flaw) = flaw.as_mut().filter(|it| it.remark.code == Code::UnguardedFlag) {
            let code = if outcomes.len() > 1 { Code::FlagLeftToLuck } else { Code::UnguardedFlag };
            flaw.remark = flaw.remark.recoded(code);
        }
        Some(Appraisal { ply, chance, doom, flaw })
    }
}

/// Each way that a legal move is at all likely to turn out, with its chance.
pub(super) fn outcomes<'a>(
    outlook: &'a Outlook<'_>,
    mv: Move,
) -> impl Iterator<Item = (f32, Ply, View)> + 'a {
    let attacks = outlook.enemies().contains(mv.to);
    let fights = Rank::ALL.into_iter().filter(move |_| attacks);
    let fights = fights.map(move |it| (outlook.chance(mv.to, it), Some((outlook.mover(mv), it))));
    let all = fights.chain((!attacks).then_some((1.0, None)));
    all.filter(|&(odds, _)| odds >= NEGLIGIBLE).filter_map(move |(odds, shown)| {
        suppose(outlook.view, mv, shown).map(|(ply, after)| (odds, ply, after))
    })
}

/// The score of a game that is over. An imagined view does not notice by itself that a side has
/// no move left.
fn result(view: &View) -> Option<f32> {
    let (position, side) = (view.position(), view.side());
    let can_move = |side: Side| {
        let may_move = |&at: &_| view.rank_at(at).is_none_or(Rank::is_movable);
        let mut pieces = position.occupied(side).filter(may_move);
        movable_pieces(position, side) > 0
            && pieces.any(|at| at.neighbours().meets(!position.occupied(side)))
    };
    match (view.outcome(), can_move(side), can_move(!side)) {
        (Some(outcome), ..) => Some(outcome.score(side)),
        (None, true, true) => None,
        (None, own, enemy) => Some(0.5 + (f32::from(own) - f32::from(enemy)) / 2.0),
    }
}
