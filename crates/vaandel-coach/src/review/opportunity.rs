//! What the player to move can win.

use vaandel_ai::forced::{Proof, Target};
use vaandel_rules::{Move, PieceId, Ply, Rank, Square, View};

use super::reason::{
    Reason, gravest, is_ahead, is_two_squares_trap, square_of, suppose, worth_now,
};
use super::threat::{Depth, forced};
use crate::outlook::{FLAG_WORTH, Outlook, worth};
use crate::{Remark, RemarkCode as Code};

/// A piece that is this likely to be the flag is worth an attack.
const LIKELY_FLAG: f32 = 1.0 / 3.0;

/// The most that there is to win. The first ply of its line is the move to make.
pub(super) fn opportunity(outlook: &Outlook<'_>, depth: Depth) -> Option<Reason> {
    let view = outlook.view;
    win(view, depth).or_else(|| {
        let enemies = view.position().pieces(!view.side());
        let prey = gravest(enemies.filter_map(|(at, piece)| prey(view, at, piece, depth)));
        prey.or_else(|| gravest(view.legal_moves().iter().filter_map(|&mv| bet(outlook, mv))))
    })
}

impl Reason {
    pub(super) fn wins_the_game(&self) -> bool {
        self.remark.code == Code::MissedWin || self.remark.enemy == Some(Rank::Flag)
    }

    /// Whether this opportunity has been taken, or is still there, after the last ply of `after`.
    /// `None` when the search could not tell.
    pub(super) fn survives(&self, after: &View, depth: Depth) -> Option<bool> {
        if after.history().last()?.target == Some(self.subject) && !self.is_proved {
            return Some(true);
        }
        if let Some(outcome) = after.outcome() {
            return Some(outcome.winner == Some(after.side()));
        }
        let target = match square_of(after.position(), self.subject) {
            _ if !self.is_proved => return Some(false),
            _ if self.wins_the_game() => Target::Flag(!after.side()),
            Some(at) => Target::Piece(at),
            None => return Some(true),
        };
        // A slightly slower way is as good.
        match depth.for_flag(after).with_plies(self.line.len() + 3).prove(target) {
            Proof::Forced(_) => Some(true),
            Proof::NotForced => Some(false),
            Proof::Unknown => None,
        }
    }
}

fn opening(view: &View, code: Code, first: Ply, square: Square) -> Option<Remark> {
    Some(Remark::new(code, view.rank_at(first.mv.from)?, square))
}

fn win(view: &View, depth: Depth) -> Option<Reason> {
    let line = forced(depth.for_flag(view), Target::Flag(!view.side()))?;
    let first = *line.first()?;
    let remark = match first.fight {
        Some(fight) if line.len() == 1 && view.rank_at(first.mv.to) == Some(Rank::Flag) => {
            Remark::new(Code::MissedCapture, fight.attacker, first.mv.to).against(Rank::Flag)
        }
        _ => opening(view, Code::MissedWin, first, first.mv.to)?.standing_on(first.mv.from),
    };
    let subject = line.iter().rev().find_map(|ply| ply.target).unwrap_or(first.piece);
    Some(Reason { remark, subject, line, odds: 1.0, stake: FLAG_WORTH, is_proved: true })
}

fn prey(view: &View, at: Square, subject: PieceId, depth: Depth) -> Option<Reason> {
    let line = forced(depth.for_piece(view, at)?, Target::Piece(at))?;
    let (enemy, first) = (view.rank_at(at)?, *line.first()?);
    line.last().filter(|last| last.target == Some(subject))?;
    let remark = if line.len() == 1 {
        opening(view, Code::MissedCapture, first, at)?
    } else {
        let is_classic = is_two_squares_trap(view, &line, subject);
        let code = if is_classic { Code::MissedTwoSquaresTrap } else { Code::MissedTrap };
        opening(view, code, first, at)?.standing_on(first.mv.from)
    };
    let stake = worth_now(view.position(), !view.side(), enemy);
    Some(Reason { remark: remark.against(enemy), subject, line, odds: 1.0, stake, is_proved: true })
}

/// An attack that is right by the odds: on a likely flag, or a trade for the side that is ahead.
fn bet(outlook: &Outlook<'_>, mv: Move) -> Option<Reason> {
    let (view, piece) = (outlook.view, outlook.mover(mv));
    let (subject, odds) = (view.position().piece_at(mv.to)?, outlook.chance(mv.to, Rank::Flag));
    let say = |code: Code| Remark::new(code, piece, mv.to);
    let is_trade = view.rank_at(mv.to) == Some(piece) && !view.rules().attacker_wins_ties();
    let (remark, shown, stake) = if odds >= LIKELY_FLAG {
        let stake = odds * FLAG_WORTH - (1.0 - outlook.survival(piece, mv.to)) * worth(piece);
        (say(Code::MissedFlag).with_chance(odds), Rank::Flag, stake)
    } else if is_trade && is_ahead(view.position(), view.side()) {
        (say(Code::MissedTradeWhenAhead), piece, worth(piece) / 4.0)
    } else {
        return None;
    };
    let line = vec![suppose(view, mv, Some((piece, shown)))?.0];
    Some(Reason { remark, subject, line, odds, stake, is_proved: false })
}
