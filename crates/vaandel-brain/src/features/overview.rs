//! A look over the whole board from one player's side, made once for all of their moves.

use vaandel_rules::{Army, Bitboard, PieceId, Position, Rank, Square};

use super::distances::{Distances, Obstacle, WALL, rank_bits};
use super::situation::higher;
use crate::Knowledge;
use crate::knowledge::odds::{GAIN_PER_POINT, Odds, chance};

/// Kinds of goal that depend on who walks: add the walker's [`Rank::index`], less one.
/// They are: an enemy worth attacking, one that it almost surely beats, one that likely beats it,
/// a higher friend that has moved, and a lower friend with an enemy near.
const PRIZE: usize = 0;
const SAFE_TARGET: usize = 10;
const PREDATOR: usize = 20;
const ESCORT: usize = 30;
const WARD: usize = 40;
/// Kinds of goal that are the same for every rank.
pub(super) const MOVED_UNSHOWN: usize = 50;
const STILL_UNSHOWN: usize = 51;
pub(super) const LIKELIEST_FLAG: usize = 52;
const LIKELY_FLAG: usize = 53;
const LIKELY_HIGH: usize = 54;
const INTRUDER: usize = 55;
/// The player's flag, and the bombs beside it.
pub(super) const HOME: usize = 56;
const ENEMY_MARSHAL: usize = 57;
const LIKELY_MINER: usize = 58;
const LAST_MOVER: usize = 59;
const OWN_GENERAL: usize = 60;
/// Only miners walk to this: the likeliest flag, by way of bombs.
pub(super) const BURIED_FLAG: usize = 61;
pub(super) const RANKED_KINDS: usize = 5;
pub(super) const COMMON_KINDS: usize = 11;

/// An attack on a prize can expect to gain a miner's worth.
const PRIZE_GAIN: i8 = 5 * GAIN_PER_POINT;
/// The steps that waiting for a piece to get out of the way counts for.
const MOVER_TOLL: u8 = 3;
const UNMOVED_TOLL: u8 = 4;
/// An intruder further from the flag than this needs no guard yet.
const INTRUDER_RANGE: usize = 12;

/// The enemy piece nearest the player's flag.
#[derive(Clone, Copy)]
pub(super) struct Intruder {
    pub(super) piece: PieceId,
    pub(super) distance: usize,
    /// The player's pieces that would likely survive it, and are no further from the flag.
    pub(super) guards: Bitboard,
}

impl Intruder {
    pub(super) const fn is_near(&self) -> bool {
        self.distance < INTRUDER_RANGE
    }
}

pub(super) struct Overview {
    /// For each rank: the enemy's higher pieces, the unshown among them, and the player's own.
    pub(super) enemy_higher: [usize; Rank::COUNT],
    pub(super) unshown_higher: [usize; Rank::COUNT],
    pub(super) own_higher: [usize; Rank::COUNT],
    pub(super) unshown_counts: [usize; Rank::COUNT],
    /// For each rank, where the player's higher movable pieces stand.
    pub(super) own_above: [Bitboard; Rank::COUNT],
    /// Where the enemy's unshown pieces stand.
    pub(super) unshown: Bitboard,
    /// Where an enemy that may well be a scout can strike, and where a scout sees a stranger.
    pub(super) under_fire: Bitboard,
    pub(super) lookouts: Bitboard,
    /// Whether bombs close off the player's flag.
    pub(super) sealed: bool,
    pub(super) flag_under_fire: bool,
    /// The player's flag, the squares in its sight, and how surely the enemy can tell it.
    pub(super) flag: Bitboard,
    pub(super) flag_lines: Bitboard,
    pub(super) flag_exposure: u8,
    /// The chance of the enemy piece that is likeliest to be the flag.
    pub(super) best_flag_chance: u8,
    pub(super) intruder: Option<Intruder>,
}

/// A bit for each movable rank whose entry passes `test`, shifted to `kind`.
#[inline(always)]
fn ranks(kind: usize, entries: &[u8; Rank::COUNT], test: impl Fn(u8) -> bool) -> u64 {
    (0..10).fold(0, |bits, rank| bits | u64::from(test(entries[rank + 1])) << rank) << kind
}

#[inline(always)]
fn goal_if(holds: bool, kind: usize) -> u64 {
    u64::from(holds) << kind
}

fn enemy_obstacle(odds: &Odds, known: bool, moved: bool) -> Obstacle {
    let is = |rank: Rank| odds.is[rank.index()];
    let high = [Rank::Colonel, Rank::General, Rank::Marshal].map(|it| usize::from(is(it)));
    let mut goals = ranks(SAFE_TARGET, &odds.falls_to, |it| it > chance::NINE_IN_TEN)
        | goal_if(!known && high.iter().sum::<usize>() > chance::ONE_IN_THREE.into(), LIKELY_HIGH)
        | goal_if(is(Rank::Marshal) > chance::TWO_IN_FIVE, ENEMY_MARSHAL)
        | goal_if(!known && !moved && is(Rank::Bomb) < chance::ONE_IN_FOUR, STILL_UNSHOWN);
    if moved || known {
        goals |= ranks(PREDATOR, &odds.beats, |it| it > chance::EVEN)
            | ranks(PRIZE, &odds.gain.map(i8::cast_unsigned), |gain| {
                gain.cast_signed() >= PRIZE_GAIN
            })
            | goal_if(!known, MOVED_UNSHOWN)
            | goal_if(is(Rank::Miner) > chance::ONE_IN_FOUR, LIKELY_MINER);
    }
    let toll = if is(Rank::Bomb) > chance::FOUR_IN_FIVE {
        WALL
    } else if moved {
        MOVER_TOLL
    } else {
        UNMOVED_TOLL
    };
    Obstacle { toll, goals, passes: 1 << BURIED_FLAG }
}

fn own_obstacle(rank: Rank, moved: bool, pressed: bool, home: bool) -> Obstacle {
    let (lower, higher) = (rank_bits(1, rank.index().max(1) - 1), rank_bits(rank.index() + 1, 10));
    let goals = if rank.is_movable() && moved { lower << ESCORT } else { 0 }
        | if rank.is_movable() && pressed { higher << WARD } else { 0 }
        | goal_if(rank == Rank::General, OWN_GENERAL)
        | goal_if(home, HOME);
    Obstacle { toll: if rank.is_movable() { MOVER_TOLL } else { WALL }, goals, passes: 0 }
}

impl Overview {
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
        let (mut unshown, mut scouts) = (Bitboard::EMPTY, Bitboard::EMPTY);
        let (mut best_flag, mut nearest) = ((0, 0), None);
        for (square, piece) in position.pieces(!side) {
            let (odds, known) = (knowledge.odds(piece), knowledge.memory().history(piece).known);
            match known {
                Some(rank) => unshown_counts[rank.index()] -= 1,
                None => unshown |= Bitboard::of(square),
            }
            if odds.is[Rank::Scout.index()] > chance::ONE_IN_FIVE {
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
        let mut by_rank = [Bitboard::EMPTY; Rank::COUNT];
        for (square, piece) in position.pieces(side) {
            let rank = army.rank(piece).unwrap_or(Rank::Bomb);
            by_rank[rank.index()] |= Bitboard::of(square);
            let [moved, pressed, home] = [moved, pressed, home].map(|set| set.contains(square));
            obstacles.push((square, own_obstacle(rank, moved, pressed, home)));
        }
        distances.measure(vacant, obstacles);

        let mut own_above = [Bitboard::EMPTY; Rank::COUNT];
        for rank in (0..Rank::Marshal.index()).rev() {
            own_above[rank] = own_above[rank + 1] | by_rank[rank + 1];
        }
        let intruder = nearest.map(|(_, index, piece)| {
            let distance = distances.from(obstacles[index].0, HOME);
            let mut intruder = Intruder { piece, distance, guards: Bitboard::EMPTY };
            if intruder.is_near() {
                let beats = &knowledge.odds(piece).beats;
                let weakest = (Rank::Scout.index()..=Rank::Marshal.index())
                    .find(|&rank| beats[rank] < chance::EVEN);
                let able = weakest.map_or(Bitboard::EMPTY, |rank| own_above[rank - 1]);
                intruder.guards = able.filter(|&at| distances.from(at, HOME) <= distance).collect();
            }
            intruder
        });
        let under_fire = scouts.sightlines(vacant);
        let flag_piece = flag.and_then(|flag| position.piece_at(flag));
        let flag = by_rank[Rank::Flag.index()];
        Self {
            enemy_higher: higher(|rank| position.remaining(!side, rank)),
            unshown_higher: higher(|rank| unshown_counts[rank.index()]),
            own_higher: higher(|rank| position.remaining(side, rank)),
            unshown_counts,
            own_above,
            unshown,
            under_fire,
            lookouts: if army.scouts().is_empty() {
                Bitboard::EMPTY
            } else {
                unshown.sightlines(vacant)
            },
            sealed,
            flag_under_fire: under_fire.meets(flag),
            flag,
            flag_lines: if walls.meets(!fixed) { flag.sightlines(vacant) } else { Bitboard::EMPTY },
            flag_exposure: flag_piece.map_or(0, |it| knowledge.odds(it).is[Rank::Flag.index()]),
            best_flag_chance: best_flag.0,
            intruder,
        }
    }
}
