//! The value network's features: a pooled node for each piece, and a few for each army.
//! It sees both armies. In play, the enemy's is always an imagined one.

use vaandel_rules::{Bitboard, PieceId, Position, Rank, Side, Square, World};

use super::distances::{Distances, Obstacle, WALL};
use super::geometry::{Frame, PLACES, nearness, within};
use super::policy::Terrain;
use super::situation::{
    LEADS, RULE_SETS, higher, lead, rule_set, shuttles_end, time_left, unbeatable, variant_index,
};
use super::{COARSE, LIKELIHOODS, coarse, features, gap, likelihood};
use crate::knowledge::odds::Fights;
use crate::net::{Inputs, NO_PARENT, Role};
use crate::{Knowledge, Roles};

/// Kinds of goal for a Red walker, to which its [`Rank::index`] less one is added where the goal
/// depends on it. Blue's kinds come 32 later.
const PREDATOR: usize = 0;
const KNOWN_PREY: usize = 10;
const PREY: usize = 20;
const FLAG: usize = 30;
const BURIED_FLAG: usize = 31;
const REACH: usize = 10;

features! {
    COUNT: [12, 9],
    SURPLUS: [12, 7],
    SURPLUS_FROM: [12, 9],
    LEAD: [LEADS],
    MOVABLE: [2, COARSE],
    UNBEATABLE: [5, 2],
    GAME: [3, RULE_SETS],
    TURN: [2, 2, 5],
    TIME_LEFT: [COARSE],
    UNSHOWN: [2, COARSE],
    PLAYED_BY: [8],

    PIECE: [12, 2, 2, 2],
    PLACE: [3, PLACES],
    ROW: [12, 10],
    OUTRANKED: [8, 3, 2],
    OUTRANKS: [COARSE],
    SPY_MATTERS: [2, 2, 3],
    SUSPECTED: [12, LIKELIHOODS],
    LOOKS_LIKE_BOMB: [2, LIKELIHOODS],
    TO_PREDATOR: [REACH, 2, 2],
    TO_KNOWN_PREY: [REACH, 2],
    TO_PREY: [REACH],
    TO_FLAG: [REACH, 2, 2],
    TO_HOME: [REACH],
    FLAG_IN_MIND: [6, LIKELIHOODS],
    ENEMY_NEAR: [3, 6, 3, 2, 2],
    PREY_RANK: [12, 2, 2],
    EXITS: [3, 4, 2, 2],
    COVER: [3, 2, 2],

    BOMB_GUARDS: [4, 4],
    FLAG_WALLS: [4, 4],
    FLAG_ATTACKER: [COARSE, 2, 2],
    FLAG_RACE: [REACH, 9],
    FLAG_UNDER_FIRE: [2],
    FLAG_DECOYS: [COARSE],
}

const fn kinds(side: Side) -> usize {
    32 * side.index()
}

/// The movable ranks from `low` to `high` as bits, the spy lowest.
fn ranks(low: usize, high: usize) -> u64 {
    ((1 << high) - 1) & !((1 << (low.max(1) - 1)) - 1)
}

fn obstacle(side: Side, rank: Rank, shown: bool) -> Obstacle {
    let index = rank.index();
    let goals = match rank {
        Rank::Flag => 1 << FLAG | 1 << BURIED_FLAG,
        Rank::Bomb => (u64::from(shown) * ranks(3, 3)) << KNOWN_PREY,
        _ => {
            let spied = u64::from(rank == Rank::Marshal);
            let beaten = ranks(1, index - 1) | u64::from(rank == Rank::Spy) << 9;
            let hunters = ranks(index + 1, (index + 3).min(10)) | spied;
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
    higher: [[usize; 12]; 2],
    flags: [Option<(Square, PieceId)>; 2],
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
    let higher = Side::ALL.map(|side| higher(|rank| position.remaining(side, rank)));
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
            flags,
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

        inputs.add(LEAD.at([lead(position, side)]));
        inputs.add(MOVABLE.at([0, coarse(own[0])]));
        inputs.add(MOVABLE.at([1, coarse(enemy[0])]));
        inputs.add(UNBEATABLE.at([unbeatable(own, enemy), (unbeatable(enemy, own) > 0).into()]));
        inputs.add(GAME.at([variant_index(memory.variant), rule_set(position.rules())]));
        let swings = memory.pursuits[side.index()].swings.into();
        inputs.add(TURN.at([self.on_turn, shuttles_end(position.rules()), swings]));
        inputs.add(TIME_LEFT.at([time_left(position)]));
        let mut unshown = [0; 2];
        for dossier in memory.dossiers(side) {
            unshown[usize::from(dossier.moves > 0)] +=
                usize::from(dossier.exists && dossier.known.is_none());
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
            Rank::Flag => self.flag(square, inputs),
            Rank::Bomb => {
                let flag = self.flags[self.side.index()];
                let steps = flag.map_or(usize::MAX, |(flag, _)| flag.distance(square) - 1);
                inputs.add(BOMB_GUARDS.at([steps, position.remaining(!self.side, Rank::Miner)]));
            }
            _ => self.soldier(square, rank, shown, inputs),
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
        inputs.add(OUTRANKS.at([coarse(enemy[0] - enemy[index - 1])]));
        if matches!(rank, Rank::Spy | Rank::Marshal) {
            let rival = if rank == Rank::Spy { Rank::Marshal } else { Rank::Spy };
            let at = [(rank == Rank::Spy).into(), shown, position.remaining(!side, rival)];
            inputs.add(SPY_MATTERS.at(at));
        }
        let to = |kind: usize| coarse(self.distances.from(square, kinds(side) + kind + index - 1));
        inputs.add(TO_PREDATOR.at([to(PREDATOR), shown, on_turn]));
        inputs.add(TO_KNOWN_PREY.at([to(KNOWN_PREY), on_turn]));
        inputs.add(TO_PREY.at([to(PREY)]));
        let to_flag = coarse(self.to_flag(side, square, rank));
        inputs.add(TO_FLAG.at([to_flag, (enemy[index] == 0).into(), on_turn]));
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
            let friends = square.neighbours() & self.world.army(self.side).movable();
            let mut friends = friends.filter_map(|at| self.world.rank_at(at));
            let avenged =
                friends.any(|friend| self.fights.wins(friend, predator) || friend == predator);
            inputs.add(COVER.at([closeness, avenged.into(), on_turn]));
        }
    }

    fn flag(&self, square: Square, inputs: &mut Inputs) {
        let (position, side) = (self.position, self.side);
        let (own, enemy) = (self.world.army(side), self.world.army(!side));
        let gaps = (square.neighbours() & !(position.occupied(side) & !own.movable())).count();
        inputs.add(FLAG_WALLS.at([gaps, position.remaining(!side, Rank::Miner)]));
        let attackers = enemy.movable().filter_map(|at| Some((at, self.world.rank_at(at)?)));
        if let Some((steps, rank)) =
            attackers.map(|(at, rank)| (self.to_flag(!side, at, rank), rank)).min()
        {
            inputs.add(FLAG_ATTACKER.at([coarse(steps), (gaps == 0).into(), self.on_turn]));
            let guards = own.movable().filter(|&at| self.world.rank_at(at) >= Some(rank));
            let guard = guards.map(|at| self.distances.from(at, kinds(!side) + BURIED_FLAG)).min();
            inputs.add(
                FLAG_RACE.at([coarse(steps), gap(guard.unwrap_or(255), steps + self.on_turn, 4)]),
            );
        }
        if square.neighbours().meets(position.vacant()) {
            let seen = Bitboard::of(square).sightlines(position.vacant()).meets(enemy.scouts());
            inputs.add_if(seen, FLAG_UNDER_FIRE.at([self.on_turn]));
        }
        inputs.add(FLAG_DECOYS.at([coarse((position.occupied(side) & !position.moved()).len())]));
    }
}
