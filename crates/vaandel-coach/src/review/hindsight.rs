//! Whether the better move would have failed as the pieces really stood. This is the only part of
//! a review that looks at hidden ranks.

use vaandel_ai::forced::Target;
use vaandel_rules::{FightResult, Game, Move, Placement, Ply, Rank, Side, Start, View};

use super::examination::Mistake;
use super::reason::square_of;
use super::threat::{Depth, forced};
use crate::outlook::Outlook;
use crate::{Remark, RemarkCode as Code};

/// So many plies are played again, for the repetition rules to have their counts.
const RUN_UP: usize = 12;

/// `game` stands just before the mistake.
pub(super) fn hindsight(
    game: &Game,
    outlook: &Outlook<'_>,
    mistake: &Mistake,
    depth: Depth,
) -> Option<Remark> {
    let (mut game, mut actual) = (game.clone(), game.clone());
    actual.try_play(mistake.played.mv).ok()?;
    let ply = game.try_play(mistake.better.ply.mv).ok()?;
    if mistake.reason.wins_the_game() {
        return None;
    }
    // A flag that fell after either move has nothing to do with a lesson about something else.
    let matters = |_: &Remark| {
        mistake.reason.remark.piece == Rank::Flag || lost_flag(&actual, ply.side, depth).is_none()
    };
    failed_attack(outlook, ply, mistake.reason.remark.code)
        .or_else(|| lost_flag(&game, ply.side, depth).filter(matters))
        .or_else(|| lost_piece(&game, outlook, ply, mistake))
}

fn failed_attack(outlook: &Outlook<'_>, ply: Ply, lesson: Code) -> Option<Remark> {
    let (fight, target) = (ply.fight?, ply.mv.to);
    let say = |code: Code| Remark::new(code, fight.attacker, target).against(fight.defender);
    if outlook.known_rank(target).is_some() || fight.defender == Rank::Flag {
        None
    } else if lesson == Code::MissedFlag {
        Some(say(Code::BetterMissesFlag).with_chance(outlook.chance(target, Rank::Flag)))
    } else {
        let chance = outlook.survival(fight.attacker, target);
        (fight.result != FightResult::AttackerWins)
            .then(|| say(Code::BetterLosesFight).with_chance(chance))
    }
}

/// The view that `side` would have if it had been shown the whole enemy army.
fn all_seeing(game: &Game, side: Side) -> Option<View> {
    let from = game.history().len().saturating_sub(RUN_UP);
    let start = Start::from_world(game.rewound(from).world()).ok()?;
    let shown = start.pieces().map(|it| Placement { shown: it.shown || it.side != side, ..it });
    let mut open = Game::from_start(*game.rules(), &Start::new(shown, start.turn()).ok()?);
    game.history()[from..].iter().try_for_each(|ply| open.try_play(ply.mv).map(drop)).ok()?;
    Some(open.view(side))
}

fn lost_flag(game: &Game, side: Side, depth: Depth) -> Option<Remark> {
    let view = all_seeing(game, side)?;
    let line = forced(depth.for_flag(&view).with_bold_enemy(), Target::Flag(side))?;
    let mut end = game.clone();
    let last = line.iter().try_fold(None, |_, ply| end.try_play(ply.mv).ok().map(Some))??;
    let enemy = last.fight.filter(|it| it.defender == Rank::Flag)?.attacker;
    let from = square_of(game.position(), last.piece)?;
    Some(Remark::new(Code::BetterLosesFlag, Rank::Flag, from).against(enemy))
}

/// The piece that moved, or the one that was to be saved, stands beside a hidden stronger one.
fn lost_piece(game: &Game, outlook: &Outlook<'_>, ply: Ply, mistake: &Mistake) -> Option<Remark> {
    let blow = |&mv: &Move| {
        let blow = game.world().clone().try_play(mv).ok()?;
        let fight = blow.fight.filter(|it| it.result == FightResult::AttackerWins)?;
        let is_about = [ply.piece, mistake.reason.subject].contains(&blow.target?);
        let is_hidden = game.position().shown_rank(blow.piece).is_none() && mv.is_step();
        let remark = Remark::new(Code::BetterLosesPiece, fight.defender, mv.from);
        let remark = remark.against(fight.attacker).standing_on(mv.to);
        (is_about && is_hidden).then(|| remark.with_chance(outlook.risk(fight.defender, mv.from)))
    };
    game.legal_moves().iter().find_map(blow)
}
