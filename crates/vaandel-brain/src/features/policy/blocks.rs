//! What each of the policy's features says. "Shown" is whether the enemy knows the mover's rank,
//! and a "spot" is where the mover stands, walks to or attacks.

use vaandel_rules::Rank;

use crate::features::geometry::{OFFSETS, PLACES};
use crate::features::overview::{COMMON_KINDS, RANKED_KINDS};
use crate::features::situation::{LEADS, RULE_SETS, VARIANTS};
use crate::features::{COARSE, LIKELIHOODS, features};
use crate::knowledge::odds::RELATIONS;

/// The kinds of goal that one piece can walk to.
pub(super) const GOALS: usize = RANKED_KINDS + COMMON_KINDS;
/// Distances in coarse steps, as far as they are told apart.
const REACH: usize = 9;
const RANKS: usize = Rank::COUNT;
const SPOTS: usize = 3;

features! {
    /// Variant × the settings that change fights.
    GAME: [VARIANTS, RULE_SETS],
    /// Plies so far.
    PLY: [COARSE],
    /// Plies since the last fight.
    QUIET: [COARSE],
    /// Plies until a quiet game is drawn × behind, level or ahead.
    TIME_LEFT: [COARSE, 3],
    /// The lead in material.
    LEAD: [LEADS],
    /// Own pieces above the enemy's best × the enemy's above the own best.
    UNBEATABLE: [4, 4],
    /// Own or enemy × movable pieces.
    MOVABLE: [2, COARSE],
    /// Moved or not × unshown enemy pieces.
    UNSHOWN: [2, COARSE],
    /// A telling rank × how many of it the enemy has unshown × and shown.
    ENEMY_STATE: [RANKS, 3, 3],
    /// Spy, scout, miner or marshal × how many the player has.
    OWN_COUNT: [4, 4],
    /// The own flag is sealed in × in a likely scout's sight × enemy miners.
    FLAG_SAFETY: [2, 2, 4],
    /// The chance of the likeliest enemy flag.
    FLAG_SUSPECTED: [LIKELIHOODS],
    /// The own flag is sealed in × the intruder's steps to it.
    INTRUSION: [2, COARSE],
    /// The two-squares rule holds × the enemy's moves back and forth.
    ENEMY_SWINGS: [2, 6],

    /// Rank × shown × moved.
    PIECE: [RANKS, 2, 2],
    /// Where it stands × moved.
    PLACE: [PLACES, 2],
    /// Rank × row.
    ROW: [RANKS, 10],
    /// Higher enemies × equal ones × shown.
    OUTRANKED: [8, 3, 2],
    /// Higher unshown enemies × equal unshown ones × shown.
    OUTRANKED_UNSEEN: [8, 3, 2],
    /// Higher friends × equal ones.
    SENIORITY: [6, 5],
    /// Plies since it last moved or fought.
    RESTED: [COARSE],
    /// Unmoved: the chance that the enemy takes it for a bomb.
    LOOKS_LIKE_BOMB: [LIKELIHOODS],
    /// Unshown: the chance that the enemy takes it for more than a major × low, middle or high.
    LOOKS_STRONGER: [LIKELIHOODS, 3],
    /// A kind of goal × the steps to the nearest.
    DISTANCE: [GOALS, REACH],
    /// The enemy's last move ended within two steps: nearness × how the two compare.
    JUST_APPROACHED: [3, RELATIONS],
    /// It stands in a likely scout's sight: rank × shown.
    STANDS_UNDER_FIRE: [RANKS, 2],

    /// Spot × where an enemy stands from there × how the two compare.
    ENEMY_NEAR: [SPOTS, OFFSETS, RELATIONS],
    /// Spot × the side on which a friend stands × what kind of friend.
    FRIEND_NEAR: [SPOTS, 4, 14],
    /// Spot × the chance that the worst neighbour wins × shown × how well friends cover it.
    DANGER: [SPOTS, LIKELIHOODS, 2, 4],
    /// Spot × steps to the nearest feared enemy × safe steps from there.
    EXITS: [SPOTS, 4, 5],
    /// Spot × nearness of a likely prey × its ways out × unguarded, guarded, or by an unshown piece.
    CORNERED: [SPOTS, 3, 4, 3],

    /// Direction × where the move ends.
    STEP: [4, PLACES],
    /// A scout's run: direction × length × shown.
    STRIDE: [4, 5, 2],
    /// Rank × direction.
    RANK_STEP: [RANKS, 4],
    /// Straight back: the two-squares rule holds × it made the last move × its swings × the enemy's.
    SWING: [2, 2, 5, 5],
    /// It returns to a square: how many of its moves ago it left.
    RETRACES: [3],
    /// It made the last move too: in the same direction × threats in its chase.
    GOES_ON: [2, 6],
    /// It nears a kind of goal × the steps then left.
    NEARS: [GOALS, REACH],
    /// It leaves a near kind of goal × the steps that it was away.
    LEAVES: [GOALS, 4],
    /// The intruder's steps to the flag × how many more the mover then needs × it likely wins.
    DEFENDS: [REACH, 7, 2],
    /// It ends in a likely scout's sight: rank × shown.
    ENTERS_FIRE: [RANKS, 2],
    /// A scout ends in sight of an unshown enemy: whether it saw one already.
    LOOKS_OUT: [2],

    /// How the two compare × shown.
    ATTACK: [RELATIONS, 2],
    /// Rank × the target's shown rank, or 12 if it is unshown, and 13 if it also moved.
    ATTACK_RANKS: [RANKS, 14],
    /// The chance of beating an unshown target × it moved.
    ATTACK_WINS: [LIKELIHOODS, 2],
    /// The chance that it is of equal rank.
    ATTACK_TIES: [LIKELIHOODS],
    /// Material is to be gained or lost × how much × shown.
    ATTACK_GAIN: [2, COARSE, 2],
    /// The chance that it is a bomb × the mover is a miner.
    ATTACK_BOMB: [LIKELIHOODS, 2],
    /// The chance that it is the flag.
    ATTACK_FLAG: [LIKELIHOODS],
    /// The chance that it is × the spy, general or marshal.
    ATTACK_TOP: [LIKELIHOODS, 3],
    /// The target is the intruder: its steps to the flag.
    ATTACK_INTRUDER: [REACH],

    /// How surely the enemy can tell the own flag × the intruder's steps to it, in threes.
    FLAG_EXPOSURE: [LIKELIHOODS, 5],
    /// Rank × the lead, in fifths.
    RANK_LEAD: [RANKS, 5],
    /// A miner: miners left × enemy bombs left, in twos × shown.
    MINER_NEEDED: [5, 4, 2],
    /// Unmoved: the chance that the enemy takes it for the flag.
    LOOKS_LIKE_FLAG: [LIKELIHOODS],
    /// A guard against a near intruder: the intruder's steps to the flag × other guards.
    GUARDS: [REACH, 3],
    /// The move ends or starts its being a guard × other guards × the flag's exposure, in thirds.
    GUARD_CHANGES: [2, 3, 3],
    /// The move opens or closes a line to the own flag × the chance of a scout at its end.
    FLAG_LINE: [2, LIKELIHOODS],
    /// Spot × room to flee from feared enemies × a higher friend is by it × the two-squares rule.
    ROOM: [SPOTS, REACH, 2, 2],
    /// Spot × steps to the best likely prey × its room to flee × it is worth a captain or more.
    PREY_ROOM: [SPOTS, 4, REACH, 2],
    /// The enemy has few movable pieces: how the move changes their room.
    HERDS: [9],
    /// The chance that the target is a bomb × rank, in threes × behind, level or ahead.
    GAMBLE: [LIKELIHOODS, 4, 3],
    /// The target is a shown equal: rank, in threes × the lead, in fifths × higher enemies.
    TRADE: [4, 5, 3],

    /// The enemy's last movable piece: its safe moves after this one × it is likely a scout.
    LAST_REFUGES: [COARSE, 2],
    /// The move ends so many columns off that piece × rows off × it is likely a scout.
    HUNTS_LAST: [6, 6, 2],
}
