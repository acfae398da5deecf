//! What the enemy can do to the player, right after the player's move.

use std::iter::once;

use vaandel_ai::forced::{Proof, Solver, Target};
use vaandel_rules::{Fight, FightResult, Move, PieceId, Ply, Rank, Side, Square, View};

use super::reason::{
    Reason, gravest, is_last_miner, is_two_squares_trap, square_of, suppose, worth_now,
};
use crate::outlook::{FLAG_WORTH, Outlook, worth};
use crate::{Remark, RemarkCode as Code};

/// A piece worth less is not looked after.
const LEAST_WORTH: f32 = worth(Rank::Lieutenant);
/// The two-squares trap takes this long to close.
const TRAP_PLIES: usize = 9;
/// An enemy that has not been shown a piece attacks it about this often.
const DARING: f32 = 0.5;
/// An unshown neighbour is feared from this chance of being stronger, or of being the spy.
const LIKELY_STRONGER: f32 = 0.3;
const LIKELY_SPY: f32 = 0.1;
/// The same for its being able to take the flag.
const LIKELY_STRIKE: f32 = 0.15;
/// How lost a game counts as when only the enemy's fear of an unshown piece can save it, and when
/// only an attack can that is at least `LEAST_HOPE` likely to find the enemy's flag.
const DOOM_BUT_FOR_A_BLUFF: f32 = 0.5;
const DOOM_BUT_FOR_LUCK: f32 = 0.7;
const LEAST_HOPE: f32 = 0.12;
const FEW_PLACES: usize = 8;

/// How hard forced lines are looked for.
#[derive(Clone, Copy)]
pub(super) struct Depth {
    pub(super) flag_plies: usize,
    /// For each piece. A flag gets more.
    pub(super) nodes: usize,
}

impl Depth {
    pub(super) fn for_flag(self, view: &View) -> Solver<'_> {
        Solver::new(view).with_plies(self.flag_plies).with_node_limit(4 * self.nodes)
    }

    /// A piece is hunted only if the hunter can know that it is worth the trouble.
    pub(super) fn for_piece(self, view: &View, at: Square) -> Option<Solver<'_>> {
        let (position, rank) = (view.position(), view.rank_at(at)?);
        let piece = position.piece_at(at)?;
        let value = worth_now(position, piece.side(), rank);
        let is_hunted = value >= worth(Rank::Major) && position.shown_rank(piece).is_some();
        let plies = if is_hunted { TRAP_PLIES } else { 1 };
        (rank.is_movable() && value >= LEAST_WORTH)
            .then(|| Solver::new(view).with_plies(plies).with_node_limit(self.nodes))
    }
}

pub(super) fn forced(solver: Solver<'_>, target: Target) -> Option<Vec<Ply>> {
    match solver.with_sober_defence().prove(target) {
        Proof::Forced(line) => Some(line),
        _ => None,
    }
}

/// The worst that can follow the last ply of `after`. The beliefs are those from before it.
pub(super) fn threat(outlook: &Outlook<'_>, after: &View, depth: Depth) -> Option<Reason> {
    let ply = *after.history().last().filter(|_| after.outcome().is_none())?;
    let scene = Scene { outlook, after, ply };
    scene.lost_game(depth).or_else(|| {
        let pieces = after.position().pieces(after.side());
        let dangers = pieces.filter_map(|(at, piece)| {
            scene.lost_piece(at, piece, depth).or_else(|| scene.ambush(at, piece))
        });
        gravest(dangers.chain(scene.open_line()))
    })
}

/// The line by which the view's player loses, whatever they do and whatever the hidden ranks. Only
/// a bold enemy attacks pieces on the way that it has not been shown.
fn defeat(view: &View, depth: Depth, is_bold: bool) -> Option<Vec<Ply>> {
    let solver = depth.for_flag(view).with_unshown_attackers();
    forced(if is_bold { solver.with_bold_enemy() } else { solver }, Target::Flag(view.side()))
}

/// How many squares could hold the flag of `side`, for all that its enemy has seen.
fn hiding_places(view: &View, side: Side) -> usize {
    let position = view.position();
    let suspects = position.pieces(side).filter(|&(at, piece)| {
        position.shown_rank(piece).is_none() && !position.moved().contains(at)
    });
    let is_shown = position.hidden_counts(side)[Rank::Flag.index()] == 0;
    if is_shown { 1 } else { suspects.count() }
}

/// How likely the enemy is to go for the right square.
fn aim(view: &View) -> f32 {
    (2.0 / (1 + hiding_places(view, view.side())) as f32).sqrt().clamp(0.4, 1.0)
}

impl Reason {
    /// How surely the game is lost by force, from 0 to 1.
    pub(super) fn doom(&self) -> f32 {
        if self.loses_the_game() { self.stake / FLAG_WORTH } else { 0.0 }
    }

    /// Whether this threat could not be met by any move in `before`, the view before its first ply.
    pub(super) fn is_inevitable(&self, before: &View, depth: Depth) -> bool {
        if self.loses_the_game() {
            let flag_plies = depth.flag_plies + 1;
            let is_bold = self.doom() == DOOM_BUT_FOR_A_BLUFF;
            return defeat(before, Depth { flag_plies, ..depth }, is_bold).is_some();
        }
        let at = square_of(before.position(), self.subject).filter(|_| self.is_proved);
        let hunt = |at: Square| {
            let solver = depth.for_piece(before, at)?.with_plies(TRAP_PLIES + 1);
            forced(solver.with_failing_gambles(), Target::Piece(at))
        };
        at.and_then(hunt).is_some()
    }
}

struct Scene<'a> {
    outlook: &'a Outlook<'a>,
    after: &'a View,
    ply: Ply,
}

impl Scene<'_> {
    fn own_flag(&self) -> Option<(Square, PieceId)> {
        let mut pieces = self.after.position().pieces(self.after.side());
        pieces.find(|&(at, _)| self.after.rank_at(at) == Some(Rank::Flag))
    }

    fn is_shown(&self, piece: PieceId) -> bool {
        self.after.position().shown_rank(piece).is_some()
    }

    /// Where the enemy now stands that takes `prey` at the end of `line`.
    fn taker(&self, line: &[Ply], prey: PieceId) -> Option<Square> {
        let last = line.last().filter(|last| last.target == Some(prey))?;
        square_of(self.after.position(), last.piece)
    }

    /// The best chance of the enemy's flag among the pieces that can be attacked next.
    fn hope(&self) -> f32 {
        let (army, vacant) = (self.after.army(), self.after.position().vacant());
        let in_reach = army.movable().neighbours() | army.scouts().sightlines(vacant);
        in_reach.map(|at| self.outlook.chance(at, Rank::Flag)).fold(0.0, f32::max)
    }

    fn lost_game(&self, depth: Depth) -> Option<Reason> {
        let (after, (at, flag)) = (self.after, self.own_flag()?);
        let target = Target::Flag(after.side());
        let (code, line, odds, doom) = if let Some(line) = defeat(after, depth, true) {
            match defeat(after, depth, false) {
                Some(line) => (Code::UnguardedFlag, line, 1.0, 1.0),
                None => (Code::UnguardedFlag, line, DARING, DOOM_BUT_FOR_A_BLUFF),
            }
        } else {
            let line = forced(depth.for_flag(after).with_failing_gambles(), target)?;
            self.taker(&line, flag)?;
            let hope = self.hope();
            // Beliefs can be sure and wrong, so with few places left for a flag, any will do.
            let is_open = hope > 0.0 && hiding_places(after, !after.side()) <= FEW_PLACES;
            let doom = if is_open || hope >= LEAST_HOPE { DOOM_BUT_FOR_LUCK } else { 1.0 };
            (Code::FlagLeftToLuck, line, 1.0 - hope, doom)
        };
        let (remark, odds) = match self.taker(&line, flag) {
            Some(from) => {
                let remark = Remark::new(code, Rank::Flag, from).against_known(after.rank_at(from));
                (remark, odds * aim(after))
            }
            None => (Remark::new(Code::LostByForce, Rank::Flag, at), odds),
        };
        let line = once(self.ply).chain(line).collect();
        let stake = doom * FLAG_WORTH;
        Some(Reason { remark, subject: flag, line, odds, stake, is_proved: true })
    }

    fn lost_piece(&self, at: Square, subject: PieceId, depth: Depth) -> Option<Reason> {
        let (after, position) = (self.after, self.after.position());
        let line = forced(depth.for_piece(after, at)?.with_failing_gambles(), Target::Piece(at))?;
        let (from, piece) = (self.taker(&line, subject)?, after.rank_at(at)?);
        let (enemy, is_at_once) = (after.rank_at(from), line.len() == 1);
        let hunted = |code: Code| Remark::new(code, piece, from).standing_on(at);
        let remark = if is_at_once && !line[0].mv.is_step() {
            enemy.map(|_| hunted(Code::OpenToScout))?
        } else if is_last_miner(position, after.side(), piece) {
            hunted(Code::LostLastMiner).against_known(enemy)
        } else if is_at_once && (enemy > Some(piece) || piece == Rank::Marshal) {
            self.beside(subject, piece, from)?
        } else if is_two_squares_trap(after, &line, subject) {
            hunted(Code::TwoSquaresTrap).against_known(enemy)
        } else {
            hunted(Code::Trapped).against_known(enemy)
        };
        let is_proved = self.is_shown(subject);
        let odds = if is_proved { 1.0 } else { DARING };
        let stake = odds * worth_now(position, after.side(), piece);
        let line = once(self.ply).chain(line).collect();
        Some(Reason { remark, subject, line, odds, stake, is_proved })
    }

    /// The sentence for standing beside `from`, by how the piece came to be there.
    fn beside(&self, subject: PieceId, piece: Rank, from: Square) -> Option<Remark> {
        let say = |codes: [Code; 3]| {
            let way = if self.ply.piece != subject { 0 } else { 1 + self.ply.fight.iter().len() };
            Remark::new(codes[way], piece, from)
        };
        Some(match self.after.rank_at(from) {
            _ if piece == Rank::Marshal => {
                let spy = Some(self.outlook.chance(from, Rank::Spy)).filter(|&it| it > 0.0)?;
                say([Code::MarshalBesideSpy, Code::SpyAmbush, Code::SpyAmbush]).with_chance(spy)
            }
            Some(enemy) => {
                say([Code::LeftBesideStronger, Code::SteppedBesideStronger, Code::TookGuardedPiece])
                    .against(enemy)
            }
            None => say([
                Code::LeftBesideLikelyStronger,
                Code::SteppedBesideLikelyStronger,
                Code::TookBesideLikelyStronger,
            ])
            .with_chance(self.stronger(piece, from).map(|(_, chance)| chance).sum()),
        })
    }

    /// The ranks that the enemy on `from` may have and that beat `piece`, ties aside.
    fn stronger(&self, piece: Rank, from: Square) -> impl Iterator<Item = (Rank, f32)> {
        let beats = move |rank: &Rank| {
            let result = Fight::new(self.after.rules(), *rank, piece).result;
            rank.is_movable() && *rank != piece && result == FightResult::AttackerWins
        };
        Rank::ALL.into_iter().filter(beats).map(move |it| (it, self.outlook.chance(from, it)))
    }

    /// An unshown neighbour that may well be stronger.
    fn ambush(&self, at: Square, subject: PieceId) -> Option<Reason> {
        let (after, position) = (self.after, self.after.position());
        let piece = after.rank_at(at).filter(|rank| rank.is_movable())?;
        let value = worth_now(position, after.side(), piece);
        let least = if piece == Rank::Marshal { LIKELY_SPY } else { LIKELY_STRONGER };
        let strike = |from: Square| {
            let risk: f32 = self.stronger(piece, from).map(|(_, chance)| chance).sum();
            if risk < least || value < worth(Rank::Captain) {
                return None;
            }
            let (likeliest, _) = self.stronger(piece, from).max_by(|a, b| a.1.total_cmp(&b.1))?;
            let (blow, _) = suppose(after, Move::new(from, at), Some((likeliest, piece)))?;
            let odds = risk * if self.is_shown(subject) { 1.0 } else { DARING };
            let (remark, line) = (self.beside(subject, piece, from)?, vec![self.ply, blow]);
            Some(Reason { remark, subject, line, odds, stake: odds * value, is_proved: false })
        };
        let neighbours = at.neighbours() & position.occupied(!after.side());
        gravest(neighbours.filter(|&from| after.rank_at(from).is_none()).filter_map(strike))
    }

    /// An unshown enemy that takes the flag at once if it is a scout, or a neighbour if it can move.
    fn open_line(&self) -> Option<Reason> {
        let (after, (at, subject)) = (self.after, self.own_flag()?);
        let strike = |from: Square| {
            let (mv, chance) = (Move::new(from, at), |rank: Rank| self.outlook.chance(from, rank));
            let is_able = |rank: &Rank| *rank == Rank::Scout || mv.is_step() && rank.is_movable();
            let able = Rank::ALL.into_iter().filter(is_able);
            let risk = Some(able.clone().map(chance).sum()).filter(|&it| it >= LIKELY_STRIKE)?;
            let likeliest = able.max_by(|&a, &b| chance(a).total_cmp(&chance(b)))?;
            let (blow, _) = suppose(after, mv, Some((likeliest, Rank::Flag)))?;
            let code = if mv.is_step() { Code::FlagBesideUnknown } else { Code::FlagOpenToScout };
            let remark = Remark::new(code, Rank::Flag, from).with_chance(risk);
            let (line, odds) = (vec![self.ply, blow], risk * aim(after));
            let stake = odds * FLAG_WORTH;
            Some(Reason { remark, subject, line, odds, stake, is_proved: false })
        };
        let suspects = after.position().occupied(!after.side()).filter(|&from| {
            (from.row() == at.row() || from.column() == at.column())
                && after.rank_at(from).is_none()
        });
        gravest(suspects.filter_map(strike))
    }
}
