//! The policy's features: a node for the position, under it one for each piece that can move,
//! and under those one for each move. They rest on the public position and the mover's own army.

pub(super) mod blocks;
mod neighbourhood;

use std::hint::select_unpredictable;

pub(crate) use blocks::ROWS;
use blocks::*;
use neighbourhood::Spot;
use vaandel_rules::{Army, Bitboard, Move, PieceId, Position, Rank, Setup, Square};

use super::distances::{Distances, KINDS, Terrain};
use super::geometry::{Frame, heading, nearness, refuges, room, separation, within};
use super::overview::{self, Overview, RANKED_KINDS};
use super::situation::{LEADS, lead, rule_set, shuttles_end, time_left, unbeatable, variant_index};
use super::{LIKELIHOODS, coarse, gap, likelihood};
use crate::Knowledge;
use crate::knowledge::memory::stamp;
use crate::knowledge::odds::chance;
use crate::net::{Inputs, NO_PARENT, Role};

/// A move's logit.
pub(crate) const OUTPUTS: usize = 1;

/// A goal further off than this is not mentioned, and one further than the second is out of reach.
const IN_SIGHT: u8 = 15;
const IN_REACH: u8 = 60;
/// Walking away from a goal is mentioned when it was this near.
const AT_HAND: u8 = 4;
/// So few movable enemies can be herded, and this is how far their flight is followed.
const FEW_ENEMIES: usize = 2;
const HERDING_STEPS: usize = 6;

/// What all the moves of one piece share.
#[derive(Clone, Copy)]
struct Mover {
    node: u16,
    piece: PieceId,
    square: Square,
    rank: Rank,
    shown: usize,
    frame: Frame,
    /// For each kind of goal, its place in [`Distances`] and how far it is.
    goals: [(u8, u8); GOALS],
}

struct Encoder<'a> {
    position: &'a Position,
    army: &'a Army,
    knowledge: &'a Knowledge,
    distances: &'a Distances,
    overview: Overview,
    own: Bitboard,
    enemies: Bitboard,
    /// The squares beside an enemy that has moved.
    fronts: Bitboard,
    lead: usize,
    /// The enemy's room, if it has few enough pieces to be herded.
    herd_room: Option<usize>,
    /// The enemy's last movable piece, and whether it is likely a scout.
    last_enemy: Option<(Square, bool)>,
}

/// Writes one output node for each of `moves`, in their order.
pub(crate) fn encode(
    position: &Position,
    army: &Army,
    knowledge: &Knowledge,
    moves: &[Move],
    terrain: &mut Terrain,
    inputs: &mut Inputs,
) {
    let Terrain { distances, obstacles } = terrain;
    let overview = Overview::new(position, army, knowledge, distances, obstacles);
    let (own, enemies) = (position.occupied(army.side()), position.occupied(!army.side()));
    let herd = enemies & position.moved();
    let herd_room = (overview.enemy_higher[0] <= FEW_ENEMIES)
        .then(|| room(herd, army.movable(), position.vacant(), HERDING_STEPS).len());
    let last_enemy = herd.take(usize::from(overview.enemy_higher[0] == 1)).find_map(|square| {
        let odds = knowledge.odds(position.piece_at(square)?);
        Some((square, odds.is[Rank::Scout.index()] > chance::EVEN))
    });
    let encoder = Encoder {
        position,
        army,
        knowledge,
        distances,
        overview,
        own,
        enemies,
        fronts: herd.neighbours(),
        lead: lead(position, army.side()),
        herd_room,
        last_enemy,
    };
    inputs.clear();
    let root = encoder.game(inputs);
    let mut movers: [Option<Mover>; Setup::CELLS] = [None; Setup::CELLS];
    for &mv in moves {
        let piece = position.piece_at(mv.from).expect("a legal move starts on a piece");
        let mover =
            movers[piece.slot()].get_or_insert_with(|| encoder.piece(piece, mv.from, root, inputs));
        encoder.any_move(mover, mv, inputs);
        match position.piece_at(mv.to) {
            Some(target) => encoder.attack(mover, mv, target, inputs),
            None => encoder.walk(mover, mv, inputs),
        }
        inputs.close(Role::Output, mover.node);
    }
}

impl Encoder<'_> {
    fn game(&self, inputs: &mut Inputs) -> u16 {
        let (position, overview, side) = (self.position, &self.overview, self.army.side());
        let (memory, lead) = (self.knowledge.memory(), self.lead);
        inputs.add(GAME.at([variant_index(memory.variant), rule_set(position.rules())]));
        inputs.add(PLY.at([coarse(position.ply() / 4)]));
        inputs.add(QUIET.at([coarse(position.quiet_plies())]));
        inputs.add(TIME_LEFT.at([time_left(position), lead * 3 / LEADS]));
        inputs.add(LEAD.at([lead]));
        let (own, enemy) = (&overview.own_higher, &overview.enemy_higher);
        inputs.add(UNBEATABLE.at([unbeatable(own, enemy), unbeatable(enemy, own)]));
        inputs.add(MOVABLE.at([0, coarse(own[0])]));
        inputs.add(MOVABLE.at([1, coarse(enemy[0])]));
        inputs.add(UNSHOWN.at([0, coarse((overview.unshown & position.moved()).len())]));
        inputs.add(UNSHOWN.at([1, coarse((overview.unshown & !position.moved()).len())]));
        for rank in
            [Rank::Spy, Rank::Scout, Rank::Colonel, Rank::General, Rank::Marshal, Rank::Bomb]
        {
            let unshown = overview.unshown_counts[rank.index()];
            inputs.add(ENEMY_STATE.at([
                rank.index(),
                unshown,
                position.remaining(!side, rank) - unshown,
            ]));
        }
        for (index, rank) in
            [Rank::Spy, Rank::Scout, Rank::Miner, Rank::Marshal].into_iter().enumerate()
        {
            inputs.add(OWN_COUNT.at([index, position.remaining(side, rank)]));
        }
        let miners = position.remaining(!side, Rank::Miner);
        inputs.add(FLAG_SAFETY.at([
            overview.sealed.into(),
            overview.flag_under_fire.into(),
            miners,
        ]));
        inputs.add(FLAG_SUSPECTED.at([likelihood(overview.best_flag_chance)]));
        let intrusion = overview.intruder.map_or(usize::MAX, |intruder| intruder.distance);
        inputs.add(INTRUSION.at([overview.sealed.into(), coarse(intrusion)]));
        inputs.add(FLAG_EXPOSURE.at([likelihood(overview.flag_exposure), intrusion / 3]));
        let swings = memory.pursuits[(!side).index()].swings;
        inputs.add(ENEMY_SWINGS.at([shuttles_end(position.rules()), swings.into()]));
        inputs.close(Role::Inner, NO_PARENT)
    }

    fn piece(&self, piece: PieceId, square: Square, root: u16, inputs: &mut Inputs) -> Mover {
        let (position, overview, side) = (self.position, &self.overview, self.army.side());
        let rank = self.army.rank(piece).expect("a legal move is one of the army's");
        let (history, index) = (self.knowledge.memory().history(piece), rank.index());
        let (shown, moved) = (history.known.is_some().into(), (history.moves > 0).into());
        let frame = Frame::new(side, square);
        let goals = std::array::from_fn(|kind| {
            let place =
                match kind.checked_sub(RANKED_KINDS).map(|kind| overview::MOVED_UNSHOWN + kind) {
                    None => 10 * kind + index - 1,
                    Some(overview::LIKELIEST_FLAG) if rank == Rank::Miner => overview::BURIED_FLAG,
                    Some(place) => place,
                };
            (place as u8, self.distances.from(square, place) as u8)
        });
        let mover = Mover { node: 0, piece, square, rank, shown, frame, goals };

        inputs.add(PIECE.at([index, shown, moved]));
        inputs.add(PLACE.at([frame.place(square), moved]));
        inputs.add(ROW.at([index, frame.row(square)]));
        let outranked = coarse(overview.enemy_higher[index]);
        inputs.add(OUTRANKED.at([outranked, position.remaining(!side, rank), shown]));
        let outranked = coarse(overview.unshown_higher[index]);
        inputs.add(OUTRANKED_UNSEEN.at([outranked, overview.unshown_counts[index], shown]));
        inputs.add(
            SENIORITY.at([coarse(overview.own_higher[index]), position.remaining(side, rank) - 1]),
        );
        inputs.add(RESTED.at([coarse(usize::from(stamp(position) - history.last_active) / 2)]));
        let looks = self.knowledge.odds(piece);
        inputs.add_if(moved == 0, LOOKS_LIKE_BOMB.at([likelihood(looks.is[Rank::Bomb.index()])]));
        inputs.add_if(moved == 0, LOOKS_LIKE_FLAG.at([likelihood(looks.is[Rank::Flag.index()])]));
        inputs.add(RANK_LEAD.at([index, self.lead * 5 / LEADS]));
        if rank == Rank::Miner {
            let bombs = position.remaining(!side, Rank::Bomb).div_ceil(2);
            inputs.add(MINER_NEEDED.at([position.remaining(side, rank) - 1, bombs, shown]));
        }
        if let Some(intruder) = overview.intruder.filter(|it| it.guards.contains(square)) {
            inputs.add(GUARDS.at([coarse(intruder.distance), intruder.guards.len() - 1]));
        }
        let menace = likelihood(looks.beats[Rank::Major.index()]);
        inputs.add_if(shown == 0, LOOKS_STRONGER.at([menace, index / 4]));
        for (kind, &(_, steps)) in goals.iter().enumerate() {
            inputs.add_if(steps < IN_SIGHT, DISTANCE.at([kind, coarse(steps.into())]));
        }
        inputs.add_if(overview.under_fire.contains(square), STANDS_UNDER_FIRE.at([index, shown]));
        let last = position.last_move(!side).map(|mv| mv.to);
        if let Some(at) = last.filter(|&at| (within(2, square) & self.enemies).contains(at)) {
            inputs.add(JUST_APPROACHED.at([nearness(square, at), self.relation(at, rank)]));
        }
        self.neighbourhood(&mover, square, Spot::Origin, inputs);
        Mover { node: inputs.close(Role::Inner, root), ..mover }
    }

    #[inline(always)]
    fn relation(&self, enemy: Square, rank: Rank) -> usize {
        let piece = self.position.piece_at(enemy);
        piece.map_or(0, |piece| self.knowledge.odds(piece).relation[rank.index()].into())
    }

    #[inline(always)]
    fn any_move(&self, mover: &Mover, mv: Move, inputs: &mut Inputs) {
        let direction = mover.frame.direction(mv);
        inputs.add(STEP.at([direction, mover.frame.place(mv.to)]));
        inputs.add(RANK_STEP.at([mover.rank.index(), direction]));
        let length = coarse(mv.from.distance(mv.to)).saturating_sub(2);
        inputs.add_if(!mv.is_step(), STRIDE.at([direction, length, mover.shown]));
        if self.overview.flag_lines.meets(Bitboard::of(mv.from) | Bitboard::of(mv.to)) {
            self.flag_line(mv, inputs);
        }
    }

    /// Whether `mv` lets an enemy scout at the flag, or stops one.
    fn flag_line(&self, mv: Move, inputs: &mut Inputs) {
        let scout_chance = |lines: Bitboard| {
            let ends = lines & self.enemies;
            let pieces = ends.filter_map(|square| self.position.piece_at(square));
            pieces.map(|it| self.knowledge.odds(it).is[Rank::Scout.index()]).max().unwrap_or(0)
        };
        let vacant = (self.position.vacant() | Bitboard::of(mv.from)) & !Bitboard::of(mv.to);
        let before = scout_chance(self.overview.flag_lines);
        let after = scout_chance(self.overview.flag.sightlines(vacant) & !Bitboard::of(mv.to));
        let feature = FLAG_LINE.at([(after < before).into(), likelihood(before.max(after))]);
        inputs.add_if(after != before, feature);
    }

    #[inline(always)]
    fn walk(&self, mover: &Mover, mv: Move, inputs: &mut Inputs) {
        let (position, overview, side) = (self.position, &self.overview, self.army.side());
        let memory = self.knowledge.memory();
        let (history, pursuit) = (memory.history(mover.piece), &memory.pursuits[side.index()]);
        let goes_on = position.last_move(side).is_some_and(|last| last.to == mv.from);
        if let Some(age) = history.trail.iter().position(|&left| left == Some(mv.to)) {
            inputs.add(RETRACES.at([age]));
            let swings = if goes_on { pursuit.swings } else { history.swings };
            let theirs = memory.pursuits[(!side).index()].swings;
            let ends = shuttles_end(position.rules());
            inputs.add_if(age == 0, SWING.at([ends, goes_on.into(), swings.into(), theirs.into()]));
        }
        let straight = heading(mv) == history.heading;
        inputs.add_if(goes_on, GOES_ON.at([straight.into(), coarse(pursuit.threats)]));

        let through = self.distances.through(mv.to);
        // Whether a move nears a goal is a toss-up, so a branch here would mostly be mispredicted.
        for (kind, &(place, before)) in mover.goals.iter().enumerate() {
            let after = through[usize::from(place) % KINDS].saturating_sub(1);
            let nears = NEARS.at([kind, coarse(after.into())]);
            let leaves = LEAVES.at([kind, usize::from(before).wrapping_sub(1)]);
            let changes = (after < before.min(IN_REACH)) | (after > before) & (before <= AT_HAND);
            inputs.add_if(changes, select_unpredictable(after < before, nears, leaves));
        }
        if let Some(intruder) = overview.intruder.filter(|intruder| intruder.is_near()) {
            let (odds, rank) = (self.knowledge.odds(intruder.piece), mover.rank.index());
            let to_home = usize::from(through[overview::HOME]) - 1;
            let (behind, stops) =
                (gap(to_home, intruder.distance, 3), odds.falls_to[rank] > chance::EVEN);
            inputs.add(DEFENDS.at([coarse(intruder.distance), behind, stops.into()]));
            let guards = odds.beats[rank] < chance::EVEN && to_home <= intruder.distance;
            let others = (intruder.guards & !Bitboard::of(mv.from)).len();
            let exposure = likelihood(overview.flag_exposure) * 3 / LIKELIHOODS;
            let feature = GUARD_CHANGES.at([guards.into(), others, exposure]);
            inputs.add_if(guards != intruder.guards.contains(mv.from), feature);
        }
        if let Some(before) = self.herd_room {
            let shift = Bitboard::of(mv.from) | Bitboard::of(mv.to);
            let (hunters, open) = (self.army.movable() ^ shift, position.vacant() ^ shift);
            let after = room(self.enemies & position.moved(), hunters, open, HERDING_STEPS).len();
            inputs.add(HERDS.at([gap(after, before, 4)]));
            if let Some((prey, is_scout)) = self.last_enemy {
                let refuges = refuges(prey, is_scout, hunters, open).len();
                inputs.add(LAST_REFUGES.at([coarse(refuges), is_scout.into()]));
                let [columns, rows] = separation(prey, mv.to);
                inputs.add(HUNTS_LAST.at([columns, rows, is_scout.into()]));
            }
        }
        let exposed = overview.under_fire.contains(mv.to);
        inputs.add_if(exposed, ENTERS_FIRE.at([mover.rank.index(), mover.shown]));
        let spots = mover.rank == Rank::Scout && overview.lookouts.contains(mv.to);
        inputs.add_if(spots, LOOKS_OUT.at([overview.lookouts.contains(mv.from).into()]));
        self.neighbourhood(mover, mv.to, Spot::Destination, inputs);
    }

    fn attack(&self, mover: &Mover, mv: Move, target: PieceId, inputs: &mut Inputs) {
        let (odds, rank) = (self.knowledge.odds(target), mover.rank.index());
        let history = self.knowledge.memory().history(target);
        let moved = usize::from(history.moves > 0);
        inputs.add(ATTACK.at([odds.relation[rank].into(), mover.shown]));
        inputs.add(ATTACK_RANKS.at([rank, history.known.map_or(Rank::COUNT + moved, Rank::index)]));
        let gain = odds.gain[rank];
        let size = coarse(gain.unsigned_abs().into());
        inputs.add(ATTACK_GAIN.at([(gain > 0).into(), size, mover.shown]));
        if history.known == Some(mover.rank) {
            let higher = self.overview.enemy_higher[rank];
            inputs.add(TRADE.at([rank / 3, self.lead * 5 / LEADS, higher]));
        }
        if history.known.is_none() {
            let chance = |rank: Rank| likelihood(odds.is[rank.index()]);
            inputs.add(ATTACK_WINS.at([likelihood(odds.falls_to[rank]), moved]));
            inputs.add(ATTACK_TIES.at([chance(mover.rank)]));
            inputs.add(ATTACK_BOMB.at([chance(Rank::Bomb), (mover.rank == Rank::Miner).into()]));
            inputs.add(GAMBLE.at([chance(Rank::Bomb), rank / 3, self.lead * 3 / LEADS]));
            inputs.add(ATTACK_FLAG.at([chance(Rank::Flag)]));
            for (index, top) in [Rank::Spy, Rank::General, Rank::Marshal].into_iter().enumerate() {
                inputs.add(ATTACK_TOP.at([chance(top), index]));
            }
        }
        if let Some(intruder) = self.overview.intruder.filter(|intruder| intruder.piece == target) {
            inputs.add(ATTACK_INTRUDER.at([coarse(intruder.distance)]));
        }
        self.neighbourhood(mover, mv.to, Spot::Battlefield, inputs);
    }
}
