//! The one gate between a board and a client.
//!
//! A [`Sight`] holds the public position and only the armies that its receiver may see, so what
//! is built from it cannot hold a hidden rank.

use vaandel_rules::{
    self as rules, Army, FightResult, Move, MoveError, Ply, Position, Square, World,
};

use crate::api::{
    BySide, Fight, FightReason, Piece, PlayedMove, RankCount, RefusedMove, Side, move_text,
    square_text,
};

/// With memory aids off, how many plies keep their squares and ranks: one for each side, so that
/// nobody misses a move because the reply came quickly.
const PLIES_REMEMBERED: usize = 2;

pub struct Sight<'a> {
    position: &'a Position,
    history: &'a [Ply],
    armies: BySide<Option<&'a Army>>,
    aids: bool,
    over: bool,
}

impl<'a> Sight<'a> {
    pub fn new(
        world: &'a World,
        history: &'a [Ply],
        receiver: Option<Side>,
        aids: bool,
        over: bool,
    ) -> Self {
        let army = |side: Side| (over || receiver == Some(side)).then(|| world.army(side.into()));
        Self { position: world.position(), history, armies: BySide::from_fn(army), aids, over }
    }

    /// For the owner of `army`, with memory aids, where the other army does not exist.
    pub fn of_player(position: &'a Position, history: &'a [Ply], army: &'a Army) -> Self {
        let armies = BySide::from_fn(|side| (side == army.side().into()).then_some(army));
        Self { position, history, armies, aids: true, over: false }
    }

    pub fn pieces(&self) -> Vec<Piece> {
        let describe = |square: Square| {
            let piece = self.position.piece_at(square)?;
            let side = piece.side().into();
            let shown = self.position.shown_rank(piece).filter(|_| self.aids);
            Some(Piece {
                id: piece.index(),
                square: square_text(square),
                side,
                rank: self.armies[side].and_then(|army| army.rank(piece)).or(shown).map(Into::into),
                moved: self.aids && self.position.moved().contains(square),
                seen: shown.is_some(),
            })
        };
        let mut pieces = Vec::with_capacity(Square::all().count());
        pieces.extend(Square::all().filter_map(describe));
        pieces
    }

    /// The moves for a receiver who has the first `since`, and how many they leave out.
    pub fn moves(&self, since: usize) -> (usize, Vec<PlayedMove>) {
        let plies = self.history.len();
        let since = since.min(plies);
        let (from, forgotten) = match (self.aids, self.over) {
            (true, _) => (since, 0),
            // Sending the old moves again, now bare or now whole, overwrites them.
            (false, false) => {
                (since.saturating_sub(PLIES_REMEMBERED), plies.saturating_sub(PLIES_REMEMBERED))
            }
            (false, true) => (0, 0),
        };
        let describe = |(index, ply): (usize, &Ply)| PlayedMove {
            notation: if index >= forgotten { move_text(ply.mv) } else { "" },
            side: ply.side.into(),
            fight: ply.fight.map(|fight| describe_fight(fight, index >= forgotten)),
        };
        (from, self.history.iter().enumerate().skip(from).map(describe).collect())
    }

    pub fn graveyard(&self) -> BySide<Vec<RankCount>> {
        BySide::from_fn(|side| {
            let totals = self.position.initial_counts(side.into());
            graveyard(
                |rank| totals[rank.index()],
                |rank| self.position.remaining(side.into(), rank),
            )
        })
    }

    pub fn quiet_plies(&self) -> usize {
        self.position.quiet_plies()
    }
}

pub fn describe_fight(fight: rules::Fight, remembered: bool) -> Fight {
    use rules::Rank::{Bomb, Flag, Marshal, Spy};
    let reason = match (fight.attacker, fight.defender, fight.result) {
        (_, Flag, _) => FightReason::FlagTaken,
        (_, Bomb, FightResult::AttackerWins) => FightReason::MinerClearsBomb,
        (_, Bomb, FightResult::DefenderWins) => FightReason::BombStays,
        (_, Bomb, FightResult::BothLose) => FightReason::BombSpent,
        (Spy, Marshal, _) => FightReason::SpyTakesMarshal,
        (_, _, FightResult::BothLose) => FightReason::Tie,
        (attacker, defender, _) if attacker == defender => FightReason::AttackerWinsTie,
        _ => FightReason::HigherRank,
    };
    Fight {
        attacker: remembered.then(|| fight.attacker.into()),
        defender: remembered.then(|| fight.defender.into()),
        winner: fight.result.into(),
        reason: remembered.then_some(reason),
    }
}

/// The moves that only a repetition rule forbids. For the side to move alone, whose own ranks
/// decide which pieces could make them.
pub fn refused_moves(world: &World) -> Vec<RefusedMove> {
    let army = world.army(world.position().turn());
    let steps =
        army.movable().flat_map(|from| from.neighbours().map(move |to| Move::new(from, to)));
    let runs = army.scouts().flat_map(|from| {
        let in_line = move |to: &Square| to.row() == from.row() || to.column() == from.column();
        let far = Square::all().filter(in_line).filter(move |&to| from.distance(to) > 1);
        far.map(move |to| Move::new(from, to))
    });
    let refusal = |mv: Move| match world.check(mv) {
        Err(error @ (MoveError::TwoSquares | MoveError::Chase)) => {
            Some(RefusedMove { notation: move_text(mv), code: error.into() })
        }
        _ => None,
    };
    steps.chain(runs).filter_map(refusal).collect()
}

/// The ranks in the order in which players list them.
pub fn ranks_as_listed() -> impl Iterator<Item = rules::Rank> {
    let fighters = rules::Rank::ALL.into_iter().rev().filter(|rank| rank.is_movable());
    fighters.chain([rules::Rank::Bomb, rules::Rank::Flag])
}

pub fn graveyard(
    total: impl Fn(rules::Rank) -> usize,
    remaining: impl Fn(rules::Rank) -> usize,
) -> Vec<RankCount> {
    ranks_as_listed()
        .filter(|&rank| total(rank) > 0)
        .map(|rank| {
            let total = total(rank);
            RankCount { rank: rank.into(), total, lost: total - remaining(rank) }
        })
        .collect()
}
