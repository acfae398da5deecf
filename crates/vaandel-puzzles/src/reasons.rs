//! Why a solution works and why a move fails, read off the moves that were played.

use vaandel_rules::{Bitboard, Fight, FightResult, Ply, Rank, Side, View};

use crate::Goal;
use crate::node::{Node, Target};

/// What a solution comes to.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Idea {
    /// Blue is left without a move.
    NoMoves,
    /// Red gives up a piece on the way.
    Sacrifice,
    /// A miner clears a bomb on the way to the flag.
    ClearBomb,
    /// Red removes a defender on the way to the flag.
    RemoveGuard,
    /// A scout runs to the flag.
    ScoutRun,
    /// Red gets to the flag without a fight.
    Route,
    /// The two-squares rule forbids the target to step back.
    TwoSquares,
    /// Several pieces hunt the target.
    Pincer,
    /// One piece hunts it.
    Corner,
    /// Red defends by attacking.
    Strike,
    /// Red's pieces cover the way to the flag.
    Guard,
    /// The target alone moves.
    Flee,
    /// Another piece moves to save it.
    Help,
}

/// Why a move does not work.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Fault {
    /// It attacks a hidden piece that may be too strong.
    Gamble,
    /// The target falls, but Red does not come out ahead.
    NoGain,
    /// Blue's answer wins the game.
    Counterblow,
    /// Blue's answer removes a piece.
    Captured,
    /// Blue's answer moves the target out of the trap.
    Escapes,
    /// Blue has another answer that holds.
    Defended,
    /// It would take one move more than the limit.
    TooSlow,
    /// Red has lost the game, or now loses what it was to keep, by force.
    Lost,
}

/// The fight of `ply`, if `side` lost its piece in it.
fn loss(ply: &Ply, side: Side) -> Option<Fight> {
    let spared =
        if ply.side == side { FightResult::AttackerWins } else { FightResult::DefenderWins };
    ply.fight.filter(|fight| fight.result != spared)
}

impl Idea {
    pub(crate) fn of(view: &View, goal: Goal) -> Self {
        let target = goal.piece.and_then(|square| view.initial_position().piece_at(square));
        let own: Vec<_> = view.history().iter().filter(|ply| ply.side == Side::Red).collect();
        let fights = || own.iter().filter_map(|ply| ply.fight);
        if goal.attacker == Side::Blue {
            return match target {
                _ if fights().next().is_some() => Self::Strike,
                None => Self::Guard,
                Some(target) if own.iter().all(|ply| ply.piece == target) => Self::Flee,
                Some(_) => Self::Help,
            };
        }
        let position = view.position();
        let is_outranked = |fight: Fight| fight.result != FightResult::BothLose;
        let sacrifices =
            view.history().iter().filter_map(|ply| loss(ply, Side::Red)).any(is_outranked);
        if position.remaining(Side::Blue, Rank::Flag) == 0 {
            let cleared = |is_it: fn(Rank) -> bool| {
                own.iter().filter_map(|ply| loss(ply, Side::Blue)).any(|it| is_it(it.defender))
            };
            return match own.last() {
                _ if sacrifices => Self::Sacrifice,
                _ if cleared(Rank::is_movable) => Self::RemoveGuard,
                _ if cleared(|rank| rank == Rank::Bomb) => Self::ClearBomb,
                Some(last) if !last.mv.is_step() => Self::ScoutRun,
                _ => Self::Route,
            };
        }
        let Some(target) = target else { return Self::NoMoves };
        if position.pieces(Side::Blue).any(|(_, piece)| piece == target) {
            return Self::NoMoves;
        }
        let mut was_stopped = false;
        view.retrace(|ply, position| {
            let Some(last) = position.last_move(Side::Blue) else { return };
            was_stopped |= ply.side == Side::Red
                && position.piece_at(last.to) == Some(target)
                && last.is_step()
                && position.vacant().contains(last.from)
                && !position
                    .moves_of(Bitboard::of(last.to), Bitboard::EMPTY)
                    .contains(&last.reversed());
        });
        match own.iter().any(|ply| ply.piece != own[0].piece) {
            _ if was_stopped => Self::TwoSquares,
            _ if sacrifices => Self::Sacrifice,
            true => Self::Pincer,
            false => Self::Corner,
        }
    }
}

impl Fault {
    /// Of the move from `before` to `after`, which Blue may have answered with `reply`.
    pub(crate) fn of(before: &Node, after: &Node, reply: Option<&Node>) -> Self {
        let is_gamble =
            |ply: Ply| before.ranks(ply.mv.to).count() > 1 && loss(&ply, Side::Red).is_some();
        if after.ply.is_some_and(is_gamble) {
            return Self::Gamble;
        }
        if before.attacker == Side::Blue || after.result.is_some() {
            return Self::Lost;
        }
        let Some((reply, answer)) = reply.and_then(|it| Some((it, it.ply?))) else {
            return Self::NoGain;
        };
        let has_lost = reply.position.remaining(Side::Red, Rank::Flag) == 0;
        match after.target {
            _ if has_lost => Self::Counterblow,
            Target::Fallen => Self::NoGain,
            _ if loss(&answer, Side::Red).is_some() => Self::Captured,
            Target::Piece(square) if square == answer.mv.from => Self::Escapes,
            _ => Self::Defended,
        }
    }
}
