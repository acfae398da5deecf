//! A look over the whole board from one player's side, made once for all of their moves.

use vaandel_rules::{Army, Bitboard, PieceId, Position, Rank, Square};

use super::distances::{Distances, Obstacle, WALL};
use super::situation::higher;
use crate::Knowledge;
use crate::knowledge::odds::Odds;

/// Kinds of goal that depend on who walks: add the walker's [`Rank::index`], less one.
pub(super) const PRIZE: usize = 0;
pub(super) const SAFE_TARGET: usize = 10;
pub(super) const PREDATOR: usize = 20;
pub(super) const ESCORT: usize = 30;
pub(super) const WARD: usize = 40;
/// Kinds of goal that are the same for every rank.
pub(super) const MOVED_STRANGER: usize = 50;
const STILL_STRANGER: usize = 51;
pub(super) const LIKELIEST_FLAG: usize = 52;
const LIKELY_FLAG: usize = 53;
const LIKELY_HIGH: usize = 54;
const INTRUDER: usize = 55;
pub(super) const HOME: usize = 56;
const ENEMY_MARSHAL: usize = 57;
const LIKELY_MINER: usize = 58;
const LAST_MOVER: usize = 59;
const OWN_GENERAL: usize = 60;
/// Only miners walk to this: the likeliest flag, by way of bombs.
pub(super) const BURIED_FLAG: usize = 61;
pub(super) const RANKED_KINDS: usize = 5;
pub(super) const COMMON_KINDS: usize = 11;

/// The enemy piece nearest the player's flag.
#[derive(Clone, Copy)]
pub(super) struct Intruder {
    pub(super) piece: PieceId,
    pub(super) distance: usize,
}

pub(super) struct Survey {
    /// For each rank: the enemy's higher pieces, the unshown among them, and the player's own.
    pub(super) enemy_higher: [usize; 12],
    pub(super) unshown_higher: [usize; 12],
    pub(super) own_higher: [usize; 12],
    pub(super) unshown_counts: [usize; 12],
    pub(super) strangers: Bitboard,
    /// Where an enemy that may well be a scout can strike, and where a scout sees a stranger.
    pub(super) under_fire: Bitboard,
    pub(super) lookouts: Bitboard,
    /// Whether bombs close off the player's flag.
    pub(super) sealed: bool,
    pub(super) flag_under_fire: bool,
    pub(super) best_flag_chance: u8,
    pub(super) intruder: Option<Intruder>,
}

/// A bit for each movable rank whose entry passes `test`, shifted to `kind`.
#[inline(always)]
fn ranks(kind: usize, entries: &[u8; 12], test: impl Fn(u8) -> bool) -> u64 {
    (0..10).fold(0, |bits, rank| bits | u64::from(test(entries[rank + 1])) << rank) << kind
}

#[inline(always)]
fn goal_if(holds: bool, kind: usize) -> u64 {
    u64::from(holds) << kind
}

fn enemy_obstacle(odds: &Odds, known: bool, moved: bool) -> Obstacle {
    let is = |rank: Rank| odds.is[rank.index()];
    let high = [Rank::Colonel, Rank::General, Rank::Marshal].map(|it| usize::from(is(it)));
    let mut goals = ranks(SAFE_TARGET, &odds.falls_to, |chance| chance > 230)
        | goal_if(!known && high.iter().sum::<usize>() > 85, LIKELY_HIGH)
        | goal_if(is(Rank::Marshal) > 100, ENEMY_MARSHAL)
        | goal_if(!known && !moved && is(Rank::Bomb) < 64, STILL_STRANGER);
    if moved || known {
        goals |= ranks(PREDATOR, &odds.beats, |chance| chance > 128)
            | ranks(PRIZE, &odds.gain.map(i8::cast_unsigned), |gain| gain.cast_signed() >= 15)
            | goal_if(!known, MOVED_STRANGER)
            | goal_if(is(Rank::Miner) > 64, LIKELY_MINER);
    }
    let toll = if is(Rank::Bomb) > 200 {
        WALL
    } else if moved {
        3
    } else {
        4
    };
    Obstacle { toll, goals, passes: 1 << BURIED_FLAG }
}

fn own_obstacle(rank: Rank, moved: bool, pressed: bool, home: bool) -> Obstacle {
    let lower = (1 << (rank.index().max(1) - 1)) - 1;
    let active = rank.is_movable() && moved;
    let goals = if active { lower << ESCORT } else { 0 }
        | if rank.is_movable() && pressed { (0x3ff & !lower << 1 & !1) << WARD } else { 0 }
        | goal_if(rank == Rank::General, OWN_GENERAL)
        | goal_if(home, HOME);
    Obstacle { toll: if rank.is_movable() { 3 } else { WALL }, goals, passes: 0 }
}

impl Survey {
    /// Also leaves the walking distances in `distances`.
    pub(super) fn new(
        position: &Position,
        army: &Army,
        knowledge: &Knowledge,
        distances: &mut Distances,
        obstacles: &mut Vec<(Square, Obstacle)>,
    ) -> Self {
        let (side, moved, vacant) = (army.side(), position.moved(), position.vacant());
        let fixed = position.occupied(side) & !army.movable();
        let is_flag = |square: &Square| {
            position.piece_at(*square).and_then(|piece| army.rank(piece)) == Some(Rank::Flag)
        };
        let flag = fixed.into_iter().find(is_flag);
        let walls = flag.map_or(Bitboard::EMPTY, Square::neighbours);
        let sealed = !walls.meets(!fixed);
        let home = walls & fixed | flag.into_iter().collect();

        obstacles.clear();
        let mut unshown_counts = Rank::ALL.map(|rank| position.remaining(!side, rank));
        let (mut strangers, mut scouts) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let (mut best_flag, mut nearest) = ((0, 0), None);
        for (square, piece) in position.pieces(!side) {
            let (odds, known) = (knowledge.odds(piece), knowledge.memory().dossier(piece).known);
            match known {
                Some(rank) => unshown_counts[rank.index()] -= 1,
                None => strangers |= Bitboard::of(square),
            }
            if odds.is[Rank::Scout.index()] > 50 {
                scouts |= Bitboard::of(square);
            }
            best_flag = best_flag.max((odds.is[Rank::Flag.index()], obstacles.len()));
            if moved.contains(square) && (!sealed || odds.is[Rank::Miner.index()] > 0) {
                let steps = flag.map_or(0, |flag| flag.distance(square));
                let candidate = (steps, obstacles.len(), piece);
                nearest = Some(nearest.map_or(candidate, |nearest| candidate.min(nearest)));
            }
            obstacles.push((square, enemy_obstacle(odds, known.is_some(), moved.contains(square))));
        }
        let last_moved = position.last_move(!side).map(|mv| mv.to);
        for (index, (square, piece)) in position.pieces(!side).enumerate() {
            let flag_chance = knowledge.odds(piece).is[Rank::Flag.index()];
            obstacles[index].1.goals |= goal_if(flag_chance > best_flag.0 / 3, LIKELY_FLAG)
                | goal_if(index == best_flag.1, LIKELIEST_FLAG)
                | goal_if(index == best_flag.1, BURIED_FLAG)
                | goal_if(nearest.is_some_and(|nearest| nearest.1 == index), INTRUDER)
                | goal_if(last_moved == Some(square), LAST_MOVER);
        }
        let pressed = (position.occupied(!side) & moved).neighbours();
        let pressed = pressed | (pressed & vacant).neighbours();
        for (square, piece) in position.pieces(side) {
            let rank = army.rank(piece).unwrap_or(Rank::Bomb);
            let [moved, pressed, home] = [moved, pressed, home].map(|set| set.contains(square));
            obstacles.push((square, own_obstacle(rank, moved, pressed, home)));
        }
        distances.measure(vacant, obstacles);

        let under_fire = scouts.sightlines(vacant);
        Self {
            enemy_higher: higher(|rank| position.remaining(!side, rank)),
            unshown_higher: higher(|rank| unshown_counts[rank.index()]),
            own_higher: higher(|rank| position.remaining(side, rank)),
            unshown_counts,
            strangers,
            under_fire,
            lookouts: if army.scouts().is_empty() {
                Bitboard::EMPTY
            } else {
                strangers.sightlines(vacant)
            },
            sealed,
            flag_under_fire: flag.is_some_and(|flag| under_fire.contains(flag)),
            best_flag_chance: best_flag.0,
            intruder: nearest.map(|(_, index, piece)| Intruder {
                piece,
                distance: distances.from(obstacles[index].0, HOME),
            }),
        }
    }
}
