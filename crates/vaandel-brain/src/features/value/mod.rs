//! The value network's features: a pooled node for each piece, and a few for each army.
//! It sees both armies. In play, the enemy's is always an imagined one.

mod blocks;

pub(crate) use blocks::ROWS;
use blocks::*;
use vaandel_rules::{Bitboard, PieceId, Position, Rank, Side, Square, World};

use super::distances::{Distances, KINDS, Obstacle, Terrain, WALL, rank_bits};
use super::geometry::{Frame, nearness, refuges, room, separation, within};
use super::situation::{
    LEADS, higher, lead, rule_set, shuttles_end, time_left, unbeatable, variant_index,
};
use super::{coarse, gap, likelihood};
use crate::knowledge::odds::{Fights, GAIN_PER_POINT};
use crate::net::{Inputs, NO_PARENT, Role};
use crate::{Knowledge, Roles};

/// Kinds of goal for a Red walker, to which its [`Rank::index`] less one is added where the goal
/// depends on it. Blue's kinds come 32 later.
const PREDATOR: usize = 0;
const KNOWN_PREY: usize = 10;
const PREY: usize = 20;
const FLAG: usize = 30;
const BURIED_FLAG: usize = 31;

/// The log-odds of the score, the margin, and the log-odds of a draw.
pub(crate) const OUTPUTS: usize = 3;
/// How far a flight is followed.
const FLIGHT_STEPS: usize = 3;
/// The material that an attack seems to gain is told apart at these points.
const GAIN_STEPS: [i8; 4] = [-4, -1, 1, 4];

const fn kinds(side: Side) -> usize {
    KINDS / 2 * side.index()
}

fn obstacle(side: Side, rank: Rank, shown: bool) -> Obstacle {
    let index = rank.index();
    let goals = match rank {
        Rank::Flag => 1 << FLAG | 1 << BURIED_FLAG,
        Rank::Bomb => {
            (u64::from(shown) * rank_bits(Rank::Miner.index(), Rank::Miner.index())) << KNOWN_PREY
        }
        _ => {
            let (spy, marshal) = (Rank::Spy.index(), Rank::Marshal.index());
            let only_if = |holds: bool, rank: usize| u64::from(holds) * rank_bits(rank, rank);
            let beaten = rank_bits(spy, index - 1) | only_if(index == spy, marshal);
            let hunters =
                rank_bits(index + 1, (index + 3).min(marshal)) | only_if(index == marshal, spy);
            beaten << PREDATOR | hunters << PREY | (u64::from(shown) * hunters) << KNOWN_PREY
        }
    };
    let toll = if rank.is_movable() { 2 } else { WALL };
    Obstacle { toll, goals: goals << kinds(!side), passes: 1 << (kinds(!side) + BURIED_FLAG) }
}

struct Encoder<'a> {
    world: &'a World,
    position: &'a Position,
    knowledge: &'a Knowledge,
    distances: &'a Distances,
    fights: &'a Fights,
    side: Side,
    role: Role,
    on_turn: usize,
    higher: [[usize; Rank::COUNT]; 2],
    unshown: [[usize; Rank::COUNT]; 2],
    unshown_higher: [[usize; Rank::COUNT]; 2],
    /// The enemies that no unshown piece of this side could stop.
    fearless_enemies: usize,
    /// The squares that the enemy's scouts can strike.
    under_fire: Bitboard,
    flags: [Option<(Square, PieceId)>; 2],
    /// For each flag, its sides without a bomb.
    gaps: [usize; 2],
}

/// Writes a graph whose pool is the position for the side to move.
pub(crate) fn encode(
    world: &World,
    knowledge: &Knowledge,
    roles: Roles,
    terrain: &mut Terrain,
    inputs: &mut Inputs,
) {
    let position = world.position();
    let pieces = |side: Side| {
        let army = world.army(side);
        position.pieces(side).filter_map(|(square, piece)| Some((square, piece, army.rank(piece)?)))
    };
    let mut flags = [None; 2];
    terrain.obstacles.clear();
    for side in Side::ALL {
        for (square, piece, rank) in pieces(side) {
            let shown = position.shown_rank(piece).is_some();
            terrain.obstacles.push((square, obstacle(side, rank, shown)));
            if rank == Rank::Flag {
                flags[side.index()] = Some((square, piece));
            }
        }
    }
    terrain.distances.measure(position.vacant(), &terrain.obstacles);
    let unshown = Side::ALL.map(|side| position.hidden_counts(side));
    let unshown_higher = unshown.map(|counts| higher(|rank| counts[rank.index()]));
    let higher = Side::ALL.map(|side| higher(|rank| position.remaining(side, rank)));
    let gaps = Side::ALL.map(|side| {
        let walls = position.occupied(side) & !world.army(side).movable();
        flags[side.index()].map_or(0, |(flag, _)| (flag.neighbours() & !walls).len())
    });
    let (distances, fights) = (&*terrain.distances, Fights::under(position.rules()));

    inputs.clear();
    for (side, role) in [(position.turn(), Role::Ours), (!position.turn(), Role::Theirs)] {
        let on_turn = (role == Role::Ours).into();
        let encoder = Encoder {
            world,
            position,
            knowledge,
            distances,
            fights,
            side,
            role,
            on_turn,
            higher,
            unshown,
            unshown_higher,
            fearless_enemies: unbeatable(&higher[(!side).index()], &unshown_higher[side.index()]),
            under_fire: world.army(!side).scouts().sightlines(position.vacant()),
            flags,
            gaps,
        };
        encoder.army(roles[side.index()], inputs);
        for (square, piece, rank) in pieces(side) {
            encoder.piece(square, piece, rank, inputs);
        }
    }
}

impl Encoder<'_> {
    fn army(&self, played_by: u8, inputs: &mut Inputs) {
        let (position, side, memory) = (self.position, self.side, self.knowledge.memory());
        let (own, enemy) = (&self.higher[side.index()], &self.higher[(!side).index()]);
        for &rank in &Rank::ALL[1..] {
            let count = position.remaining(side, rank);
            inputs.add(COUNT.at([rank.index(), count]));
            inputs.add(SURPLUS.at([rank.index(), gap(count, position.remaining(!side, rank), 3)]));
        }
        inputs.close(self.role, NO_PARENT);
        for rank in 0..10 {
            inputs.add(SURPLUS_FROM.at([rank, gap(own[rank], enemy[rank], 4)]));
        }
        inputs.close(self.role, NO_PARENT);

        let lead = lead(position, side);
        inputs.add(LEAD.at([lead]));
        let [safe, denied] = [side, !side]
            .map(|it| self.gaps[it.index()] == 0 && position.remaining(!it, Rank::Miner) == 0);
        let scouts = position.remaining(side, Rank::Scout);
        inputs.add(STRONGHOLD.at([safe.into(), denied.into(), lead * 5 / LEADS, scouts]));
        inputs.add(MOVABLE.at([0, coarse(own[0])]));
        inputs.add(MOVABLE.at([1, coarse(enemy[0])]));
        inputs.add(UNBEATABLE.at([unbeatable(own, enemy), (unbeatable(enemy, own) > 0).into()]));
        inputs.add(GAME.at([variant_index(memory.variant), rule_set(position.rules())]));
        let swings = memory.pursuits[side.index()].swings.into();
        inputs.add(TURN.at([self.on_turn, shuttles_end(position.rules()), swings]));
        inputs.add(TIME_LEFT.at([time_left(position)]));
        let mut unshown = [0; 2];
        for history in memory.histories(side) {
            unshown[usize::from(history.moves > 0)] +=
                usize::from(history.exists && history.known.is_none());
        }
        inputs.add(UNSHOWN.at([0, coarse(unshown[0])]));
        inputs.add(UNSHOWN.at([1, coarse(unshown[1])]));
        inputs.add(PLAYED_BY.at([played_by.into()]));
        inputs.close(self.role, NO_PARENT);
    }

    #[inline(always)]
    fn piece(&self, square: Square, piece: PieceId, rank: Rank, inputs: &mut Inputs) {
        let (position, frame) = (self.position, Frame::new(self.side, square));
        let shown = usize::from(position.shown_rank(piece).is_some());
        let moved = usize::from(position.moved().contains(square));
        let small = usize::from(variant_index(self.knowledge.memory().variant) > 0);
        let looks = &self.knowledge.odds(piece).is;
        inputs.add(PIECE.at([rank.index(), shown, moved, small]));
        inputs.add(PLACE.at([if rank.is_movable() { moved } else { 2 }, frame.place(square)]));
        inputs.add(ROW.at([rank.index(), frame.row(square)]));
        inputs.add_if(shown == 0, SUSPECTED.at([rank.index(), likelihood(looks[rank.index()])]));
        let bomb_chance = likelihood(looks[Rank::Bomb.index()]);
        inputs.add_if(
            moved + shown == 0,
            LOOKS_LIKE_BOMB.at([rank.is_movable().into(), bomb_chance]),
        );
        match rank {
            Rank::Flag => self.flag(square, looks[Rank::Flag.index()], inputs),
            Rank::Bomb => {
                let flag = self.flags[self.side.index()];
                let steps = flag.map_or(usize::MAX, |(flag, _)| flag.distance(square) - 1);
                inputs.add(BOMB_GUARDS.at([steps, position.remaining(!self.side, Rank::Miner)]));
            }
            _ => {
                let menace = likelihood(self.knowledge.odds(piece).beats[Rank::Major.index()]);
                inputs.add_if(moved > shown, LOOKS_STRONGER.at([menace, rank.index() / 4]));
                let fair_game = FAIR_GAME.at([self.fearless_enemies, rank.index() / 3]);
                inputs.add_if(moved > shown, fair_game);
                self.soldier(square, rank, shown, inputs);
                self.last_hunt(square, rank, inputs);
            }
        }
        inputs.close(self.role, NO_PARENT);
    }

    /// The steps that a piece of `side` needs to take the other flag.
    #[inline(always)]
    fn to_flag(&self, side: Side, square: Square, rank: Rank) -> usize {
        self.distances
            .from(square, kinds(side) + if rank == Rank::Miner { BURIED_FLAG } else { FLAG })
    }

    #[inline(always)]
    fn soldier(&self, square: Square, rank: Rank, shown: usize, inputs: &mut Inputs) {
        let (position, side, index, on_turn) =
            (self.position, self.side, rank.index(), self.on_turn);
        let enemy = &self.higher[(!side).index()];
        inputs.add(OUTRANKED.at([coarse(enemy[index]), position.remaining(!side, rank), shown]));
        let higher = coarse(self.unshown_higher[(!side).index()][index]);
        inputs.add(OUTRANKED_UNSEEN.at([higher, self.unshown[(!side).index()][index], shown]));
        inputs.add_if(self.under_fire.contains(square), UNDER_FIRE.at([index, shown, on_turn]));
        inputs.add(OUTRANKS.at([coarse(enemy[0] - enemy[index - 1])]));
        if matches!(rank, Rank::Spy | Rank::Marshal) {
            let rival = if rank == Rank::Spy { Rank::Marshal } else { Rank::Spy };
            let at = [(rank == Rank::Spy).into(), shown, position.remaining(!side, rival)];
            inputs.add(SPY_MATTERS.at(at));
        }
        if rank == Rank::Spy {
            let friends = square.neighbours() & self.world.army(side).movable();
            let escort = friends.filter_map(|at| self.world.rank_at(at)).max();
            let mut enemies = self.knowledge.memory().histories(!side).iter();
            let known = usize::from(enemies.any(|enemy| enemy.known == Some(Rank::Marshal)));
            let marshal = position.remaining(!side, Rank::Marshal) * (1 + known);
            inputs.add(SPY_ESCORT.at([escort.map_or(0, Rank::index), marshal]));
        }
        let to = |kind: usize| coarse(self.distances.from(square, kinds(side) + kind + index - 1));
        inputs.add(TO_PREDATOR.at([to(PREDATOR), shown, on_turn]));
        inputs.add(TO_KNOWN_PREY.at([to(KNOWN_PREY), on_turn]));
        inputs.add(TO_PREY.at([to(PREY)]));
        let to_flag = coarse(self.to_flag(side, square, rank));
        inputs.add(TO_FLAG.at([to_flag, (enemy[index] == 0).into(), on_turn]));
        if rank == Rank::Miner {
            let sealed = (self.gaps[(!side).index()] == 0).into();
            inputs.add(MINER_TO_FLAG.at([to_flag, sealed, position.remaining(side, rank) - 1]));
        }
        inputs.add(TO_HOME.at([coarse(self.distances.from(square, kinds(!side) + BURIED_FLAG))]));
        if let Some((_, flag)) = self.flags[(!side).index()].filter(|_| to_flag <= 6) {
            let suspected = likelihood(self.knowledge.odds(flag).is[Rank::Flag.index()]);
            inputs.add(FLAG_IN_MIND.at([to_flag.saturating_sub(1), suspected]));
        }
        let near = within(2, square) & position.occupied(!side);
        if !near.is_empty() {
            self.skirmish(square, rank, shown, near, inputs);
        }
    }

    /// An ending in which either side has one movable piece left.
    #[inline(always)]
    fn last_hunt(&self, square: Square, rank: Rank, inputs: &mut Inputs) {
        let (own, enemy) = (self.world.army(self.side), self.world.army(!self.side));
        if own.movable().len() == 1 {
            let (is_scout, open) = (rank == Rank::Scout, self.position.vacant());
            let refuges = coarse(refuges(square, is_scout, enemy.movable(), open).len());
            let hunters = self.higher[(!self.side).index()][rank.index()];
            inputs.add(LAST_PIECE.at([refuges, is_scout.into(), hunters, self.on_turn]));
        } else if enemy.movable().len() == 1 {
            for prey in enemy.movable() {
                let [columns, rows] = separation(prey, square);
                inputs.add(HUNTS_LAST.at([columns, rows, enemy.scouts().len(), self.on_turn]));
            }
        }
    }

    fn skirmish(
        &self,
        square: Square,
        rank: Rank,
        shown: usize,
        near: Bitboard,
        inputs: &mut Inputs,
    ) {
        let (position, on_turn) = (self.position, self.on_turn);
        let (mut predators, mut worst) = (Bitboard::EMPTY, None);
        for (at, other) in near.filter_map(|at| Some((at, self.world.rank_at(at)?))) {
            let (wins, loses) = (self.fights.wins(rank, other), self.fights.wins(other, rank));
            let relation = match other {
                Rank::Flag => 4,
                Rank::Bomb if !wins => 5,
                _ => 2 * usize::from(wins) + usize::from(loses),
            };
            let known =
                position.piece_at(at).and_then(|piece| position.shown_rank(piece)).is_some();
            let seen = if known { 2 } else { position.moved().contains(at).into() };
            let nearness = nearness(square, at);
            inputs.add(ENEMY_NEAR.at([nearness, relation, seen, shown, on_turn]));
            if let Some(piece) = position.piece_at(at).filter(|_| !known) {
                let gain = self.knowledge.odds(piece).gain[rank.index()];
                let seems = GAIN_STEPS.iter().filter(|&&step| gain > step * GAIN_PER_POINT).count();
                let dies = !wins && other != rank;
                inputs.add(TEMPTATION.at([nearness, seems, wins.into(), dies.into(), on_turn]));
            }
            inputs.add_if(
                wins && nearness == 0,
                PREY_RANK.at([other.index(), known.into(), on_turn]),
            );
            if loses {
                predators |= Bitboard::of(at);
                worst = worst.max(Some((2 - nearness, other)));
            }
        }
        if let Some((closeness, predator)) = worst {
            let exits = (square.neighbours() & position.vacant() & !predators.neighbours()).count();
            inputs.add(EXITS.at([closeness, exits, shuttles_end(position.rules()), on_turn]));
            let room = room(Bitboard::of(square), predators, position.vacant(), FLIGHT_STEPS);
            inputs.add(ROOM.at([coarse(room.len()), shown, on_turn, rank.index() / 3]));
            let friends = square.neighbours() & self.world.army(self.side).movable();
            let mut friends = friends.filter_map(|at| self.world.rank_at(at));
            let avenged =
                friends.any(|friend| self.fights.wins(friend, predator) || friend == predator);
            inputs.add(COVER.at([closeness, avenged.into(), on_turn]));
        }
    }

    fn flag(&self, square: Square, exposure: u8, inputs: &mut Inputs) {
        let (position, side) = (self.position, self.side);
        let (own, enemy) = (self.world.army(side), self.world.army(!side));
        let gaps = self.gaps[side.index()];
        inputs.add(FLAG_WALLS.at([gaps, position.remaining(!side, Rank::Miner)]));
        let attackers = enemy.movable().filter_map(|at| Some((at, self.world.rank_at(at)?)));
        if let Some((steps, rank)) =
            attackers.map(|(at, rank)| (self.to_flag(!side, at, rank), rank)).min()
        {
            inputs.add(FLAG_ATTACKER.at([coarse(steps), (gaps == 0).into(), self.on_turn]));
            let guards = own.movable().filter(|&at| self.world.rank_at(at) >= Some(rank));
            let guard = guards.map(|at| self.distances.from(at, kinds(!side) + BURIED_FLAG)).min();
            let (guard, time) = (guard.unwrap_or(WALL.into()), steps + self.on_turn);
            inputs.add(FLAG_RACE.at([coarse(steps), gap(guard, time, 4)]));
            let in_time = (guard < time).into();
            inputs.add(FLAG_PERIL.at([coarse(steps), in_time, likelihood(exposure) / 2]));
        }
        if square.neighbours().meets(position.vacant()) {
            let seen = Bitboard::of(square).sightlines(position.vacant()).meets(enemy.scouts());
            inputs.add_if(seen, FLAG_UNDER_FIRE.at([self.on_turn]));
        }
        inputs.add(FLAG_DECOYS.at([coarse((position.occupied(side) & !position.moved()).len())]));
    }
}
