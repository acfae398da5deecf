//! The policy's features: a node for the position, under it one for each piece that can move,
//! and under those one for each move. They rest on the public position and the mover's own army.

use vaandel_rules::{Army, Bitboard, Move, PieceId, Position, Rank, Square};

use super::distances::{Distances, Obstacle};
use super::geometry::{Frame, OFFSETS, PLACES, nearness, within};
use super::situation::{
    LEADS, RULE_SETS, lead, rule_set, shuttles_end, time_left, unbeatable, variant_index,
};
use super::survey::{self, COMMON_KINDS, RANKED_KINDS, Survey};
use super::{COARSE, LIKELIHOODS, coarse, features, gap, likelihood};
use crate::Knowledge;
use crate::knowledge::memory::stamp;
use crate::knowledge::odds::RELATIONS;
use crate::net::{Inputs, NO_PARENT, Role};

const KINDS: usize = RANKED_KINDS + COMMON_KINDS;
/// Distances in [`coarse`] steps, as far as they are told apart.
const REACH: usize = 9;

features! {
    GAME: [3, RULE_SETS],
    PLY: [COARSE],
    QUIET: [COARSE],
    TIME_LEFT: [COARSE, 3],
    LEAD: [LEADS],
    UNBEATABLE: [4, 4],
    MOVABLE: [2, COARSE],
    STRANGERS: [2, COARSE],
    ENEMY_STATE: [12, 3, 3],
    OWN_COUNT: [4, 4],
    FLAG_SAFETY: [2, 2, 4],
    FLAG_SUSPECTED: [LIKELIHOODS],
    INTRUSION: [2, COARSE],
    ENEMY_SWINGS: [2, 6],

    PIECE: [12, 2, 2],
    PLACE: [PLACES, 2],
    ROW: [12, 10],
    OUTRANKED: [8, 3, 2],
    OUTRANKED_UNSEEN: [8, 3, 2],
    SENIORITY: [6, 5],
    RESTED: [COARSE],
    LOOKS_LIKE_BOMB: [LIKELIHOODS],
    LOOKS_STRONGER: [LIKELIHOODS, 3],
    DISTANCE: [KINDS, REACH],
    JUST_APPROACHED: [3, RELATIONS],
    STANDS_UNDER_FIRE: [12, 2],

    ENEMY_NEAR: [3, OFFSETS, RELATIONS],
    FRIEND_NEAR: [3, 4, 14],
    DANGER: [3, LIKELIHOODS, 2, 4],
    EXITS: [3, 4, 5],
    CORNERED: [3, 3, 4, 3],

    STEP: [4, PLACES],
    STRIDE: [4, 5, 2],
    RANK_STEP: [12, 4],
    SWING: [2, 2, 5, 5],
    RETRACES: [3],
    GOES_ON: [2, 6],
    NEARS: [KINDS, REACH],
    LEAVES: [KINDS, 4],
    DEFENDS: [REACH, 7, 2],
    ENTERS_FIRE: [12, 2],
    LOOKS_OUT: [2],

    ATTACK: [RELATIONS, 2],
    ATTACK_RANKS: [12, 14],
    ATTACK_WINS: [LIKELIHOODS, 2],
    ATTACK_TIES: [LIKELIHOODS],
    ATTACK_GAIN: [2, COARSE, 2],
    ATTACK_BOMB: [LIKELIHOODS, 2],
    ATTACK_FLAG: [LIKELIHOODS],
    ATTACK_TOP: [LIKELIHOODS, 3],
    ATTACK_INTRUDER: [REACH],
}

/// Which square a neighbourhood is seen from.
#[derive(Clone, Copy, PartialEq)]
enum Spot {
    Origin,
    Destination,
    Battlefield,
}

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
    goals: [(u8, u8); KINDS],
}

/// Room for the walking distances.
pub(crate) struct Terrain {
    pub(super) distances: Box<Distances>,
    pub(super) obstacles: Vec<(Square, Obstacle)>,
}

impl Terrain {
    pub(crate) fn new() -> Self {
        Self { distances: Distances::new(), obstacles: Vec::with_capacity(80) }
    }
}

struct Encoder<'a> {
    position: &'a Position,
    army: &'a Army,
    knowledge: &'a Knowledge,
    distances: &'a Distances,
    survey: Survey,
    own: Bitboard,
    enemies: Bitboard,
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
    let survey = Survey::new(position, army, knowledge, distances, obstacles);
    let (own, enemies) = (position.occupied(army.side()), position.occupied(!army.side()));
    let encoder = Encoder { position, army, knowledge, distances, survey, own, enemies };
    inputs.clear();
    let root = encoder.game(inputs);
    let mut movers: [Option<Mover>; 40] = [None; 40];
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
        let (position, survey, side) = (self.position, &self.survey, self.army.side());
        let (memory, lead) = (self.knowledge.memory(), lead(position, side));
        inputs.add(GAME.at([variant_index(memory.variant), rule_set(position.rules())]));
        inputs.add(PLY.at([coarse(position.ply() / 4)]));
        inputs.add(QUIET.at([coarse(position.quiet_plies())]));
        inputs.add(TIME_LEFT.at([time_left(position), lead * 3 / LEADS]));
        inputs.add(LEAD.at([lead]));
        let (own, enemy) = (&survey.own_higher, &survey.enemy_higher);
        inputs.add(UNBEATABLE.at([unbeatable(own, enemy), unbeatable(enemy, own)]));
        inputs.add(MOVABLE.at([0, coarse(own[0])]));
        inputs.add(MOVABLE.at([1, coarse(enemy[0])]));
        inputs.add(STRANGERS.at([0, coarse((survey.strangers & position.moved()).len())]));
        inputs.add(STRANGERS.at([1, coarse((survey.strangers & !position.moved()).len())]));
        for rank in
            [Rank::Spy, Rank::Scout, Rank::Colonel, Rank::General, Rank::Marshal, Rank::Bomb]
        {
            let unshown = survey.unshown_counts[rank.index()];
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
        inputs.add(FLAG_SAFETY.at([survey.sealed.into(), survey.flag_under_fire.into(), miners]));
        inputs.add(FLAG_SUSPECTED.at([likelihood(survey.best_flag_chance)]));
        let intrusion = survey.intruder.map_or(usize::MAX, |intruder| intruder.distance);
        inputs.add(INTRUSION.at([survey.sealed.into(), coarse(intrusion)]));
        let swings = memory.pursuits[(!side).index()].swings;
        inputs.add(ENEMY_SWINGS.at([shuttles_end(position.rules()), swings.into()]));
        inputs.close(Role::Inner, NO_PARENT)
    }

    fn piece(&self, piece: PieceId, square: Square, root: u16, inputs: &mut Inputs) -> Mover {
        let (position, survey, side) = (self.position, &self.survey, self.army.side());
        let rank = self.army.rank(piece).expect("a legal move is one of the army's");
        let (dossier, index) = (self.knowledge.memory().dossier(piece), rank.index());
        let (shown, moved) = (dossier.known.is_some().into(), (dossier.moves > 0).into());
        let frame = Frame::new(side, square);
        let goals = std::array::from_fn(|kind| {
            let place =
                match kind.checked_sub(RANKED_KINDS).map(|kind| survey::MOVED_STRANGER + kind) {
                    None => 10 * kind + index - 1,
                    Some(survey::LIKELIEST_FLAG) if rank == Rank::Miner => survey::BURIED_FLAG,
                    Some(place) => place,
                };
            (place as u8, self.distances.from(square, place) as u8)
        });
        let mover = Mover { node: 0, piece, square, rank, shown, frame, goals };

        inputs.add(PIECE.at([index, shown, moved]));
        inputs.add(PLACE.at([frame.place(square), moved]));
        inputs.add(ROW.at([index, frame.row(square)]));
        let outranked = coarse(survey.enemy_higher[index]);
        inputs.add(OUTRANKED.at([outranked, position.remaining(!side, rank), shown]));
        let outranked = coarse(survey.unshown_higher[index]);
        inputs.add(OUTRANKED_UNSEEN.at([outranked, survey.unshown_counts[index], shown]));
        inputs.add(
            SENIORITY.at([coarse(survey.own_higher[index]), position.remaining(side, rank) - 1]),
        );
        inputs.add(RESTED.at([coarse(usize::from(stamp(position) - dossier.last_active) / 2)]));
        let looks = self.knowledge.odds(piece);
        inputs.add_if(moved == 0, LOOKS_LIKE_BOMB.at([likelihood(looks.is[Rank::Bomb.index()])]));
        let menace = likelihood(looks.beats[Rank::Major.index()]);
        inputs.add_if(shown == 0, LOOKS_STRONGER.at([menace, index / 4]));
        for (kind, &(_, steps)) in goals.iter().enumerate() {
            inputs.add_if(steps < 15, DISTANCE.at([kind, coarse(steps.into())]));
        }
        inputs.add_if(survey.under_fire.contains(square), STANDS_UNDER_FIRE.at([index, shown]));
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

    /// Who stands around `centre`, and how safe the mover is there.
    #[inline(always)]
    fn neighbourhood(&self, mover: &Mover, centre: Square, spot: Spot, inputs: &mut Inputs) {
        let (position, rank) = (self.position, mover.rank.index());
        let friends = centre.neighbours() & self.own & !Bitboard::of(mover.square);
        let fronts = (self.enemies & position.moved()).neighbours();
        let mut best_friend = None;
        for (square, piece) in friends.filter_map(|at| Some((at, position.piece_at(at)?))) {
            let friend = self.army.rank(piece).unwrap_or(Rank::Bomb);
            let shown = usize::from(position.shown_rank(piece).is_some());
            let pressed = usize::from(fronts.contains(square));
            let kind = match friend {
                Rank::Flag => 0,
                Rank::Bomb => 1,
                Rank::Spy => 2 + pressed,
                _ if friend.index() >= 9 && mover.rank == Rank::Spy => 4 + pressed,
                _ => 6 + 4 * usize::from(friend > mover.rank) + 2 * shown + pressed,
            };
            inputs.add(FRIEND_NEAR.at([spot as usize, mover.frame.offset(centre, square), kind]));
            best_friend = best_friend.max(friend.is_movable().then_some(friend));
        }
        // Three steps off, only pieces that have moved are worth a row.
        let near =
            within(2, centre) & self.enemies | within(3, centre) & self.enemies & position.moved();
        if near.is_empty() {
            return;
        }
        let (mut danger, mut avenged, mut feared) = (None, false, Bitboard::EMPTY);
        let open = (position.vacant() | Bitboard::of(mover.square)) & !Bitboard::of(centre);
        for (square, piece) in near.filter_map(|at| Some((at, position.piece_at(at)?))) {
            let (odds, offset) = (self.knowledge.odds(piece), mover.frame.offset(centre, square));
            inputs.add(ENEMY_NEAR.at([spot as usize, offset, odds.relation[rank].into()]));
            if odds.beats[rank] > 100 {
                feared |= Bitboard::of(square);
            }
            if offset < 4 && Some(odds.beats[rank]) > danger {
                danger = Some(odds.beats[rank]);
                avenged = best_friend.is_some_and(|friend| odds.falls_to[friend.index()] > 230);
            }
            if offset < 12 && odds.falls_to[rank] > 200 && position.moved().contains(square) {
                let ways_out = (square.neighbours() & open & !centre.neighbours()).count();
                let guards = square.neighbours() & self.enemies;
                let guarded =
                    if guards.meets(self.survey.strangers) { 2 } else { guards.count().min(1) };
                inputs.add(CORNERED.at([
                    spot as usize,
                    nearness(centre, square),
                    ways_out,
                    guarded,
                ]));
            }
        }
        if let Some(danger) = danger {
            let cover = best_friend.map_or(0, |friend| 1 + usize::from(friend > mover.rank));
            let cover = if avenged { 3 } else { cover };
            inputs.add(DANGER.at([spot as usize, likelihood(danger), mover.shown, cover]));
        }
        if let Some(steps) = feared.map(|square| centre.distance(square)).min() {
            let exits = (centre.neighbours() & open & !feared.neighbours()).count();
            inputs.add(EXITS.at([spot as usize, steps, exits]));
        }
    }

    #[inline(always)]
    fn any_move(&self, mover: &Mover, mv: Move, inputs: &mut Inputs) {
        let direction = mover.frame.direction(mv);
        inputs.add(STEP.at([direction, mover.frame.place(mv.to)]));
        inputs.add(RANK_STEP.at([mover.rank.index(), direction]));
        let length = coarse(mv.from.distance(mv.to)).saturating_sub(2);
        inputs.add_if(!mv.is_step(), STRIDE.at([direction, length, mover.shown]));
    }

    #[inline(always)]
    fn walk(&self, mover: &Mover, mv: Move, inputs: &mut Inputs) {
        let (position, survey, side) = (self.position, &self.survey, self.army.side());
        let memory = self.knowledge.memory();
        let (dossier, pursuit) = (memory.dossier(mover.piece), &memory.pursuits[side.index()]);
        let goes_on = position.last_move(side).is_some_and(|last| last.to == mv.from);
        if let Some(age) = dossier.trail.iter().position(|&left| left == Some(mv.to)) {
            inputs.add(RETRACES.at([age]));
            let swings = if goes_on { pursuit.swings } else { dossier.swings };
            let theirs = memory.pursuits[(!side).index()].swings;
            let ends = shuttles_end(position.rules());
            inputs.add_if(age == 0, SWING.at([ends, goes_on.into(), swings.into(), theirs.into()]));
        }
        let straight = super::geometry::heading(mv) == dossier.heading;
        inputs.add_if(goes_on, GOES_ON.at([straight.into(), coarse(pursuit.threats)]));

        let through = self.distances.through(mv.to);
        for (kind, &(place, before)) in mover.goals.iter().enumerate() {
            let after = through[usize::from(place % 64)].saturating_sub(1);
            let nears = NEARS.at([kind, coarse(after.into())]);
            let leaves = LEAVES.at([kind, usize::from(before).wrapping_sub(1)]);
            let changes = after < before && after < 60 || after > before && before <= 4;
            inputs.add_if(changes, if after < before { nears } else { leaves });
        }
        if let Some(intruder) = survey.intruder.filter(|intruder| intruder.distance < 12) {
            let behind = gap(usize::from(through[survey::HOME]) - 1, intruder.distance, 3);
            let stops = self.knowledge.odds(intruder.piece).falls_to[mover.rank.index()] > 128;
            inputs.add(DEFENDS.at([coarse(intruder.distance), behind, stops.into()]));
        }
        let exposed = survey.under_fire.contains(mv.to);
        inputs.add_if(exposed, ENTERS_FIRE.at([mover.rank.index(), mover.shown]));
        let spots = mover.rank == Rank::Scout && survey.lookouts.contains(mv.to);
        inputs.add_if(spots, LOOKS_OUT.at([survey.lookouts.contains(mv.from).into()]));
        self.neighbourhood(mover, mv.to, Spot::Destination, inputs);
    }

    fn attack(&self, mover: &Mover, mv: Move, target: PieceId, inputs: &mut Inputs) {
        let (odds, rank) = (self.knowledge.odds(target), mover.rank.index());
        let dossier = self.knowledge.memory().dossier(target);
        let moved = usize::from(dossier.moves > 0);
        inputs.add(ATTACK.at([odds.relation[rank].into(), mover.shown]));
        inputs.add(ATTACK_RANKS.at([rank, dossier.known.map_or(12 + moved, Rank::index)]));
        let gain = odds.gain[rank];
        let size = coarse(gain.unsigned_abs().into());
        inputs.add(ATTACK_GAIN.at([(gain > 0).into(), size, mover.shown]));
        if dossier.known.is_none() {
            let chance = |rank: Rank| likelihood(odds.is[rank.index()]);
            inputs.add(ATTACK_WINS.at([likelihood(odds.falls_to[rank]), moved]));
            inputs.add(ATTACK_TIES.at([chance(mover.rank)]));
            inputs.add(ATTACK_BOMB.at([chance(Rank::Bomb), (mover.rank == Rank::Miner).into()]));
            inputs.add(ATTACK_FLAG.at([chance(Rank::Flag)]));
            for (index, top) in [Rank::Spy, Rank::General, Rank::Marshal].into_iter().enumerate() {
                inputs.add(ATTACK_TOP.at([chance(top), index]));
            }
        }
        if let Some(intruder) = self.survey.intruder.filter(|intruder| intruder.piece == target) {
            inputs.add(ATTACK_INTRUDER.at([coarse(intruder.distance)]));
        }
        self.neighbourhood(mover, mv.to, Spot::Battlefield, inputs);
    }
}
