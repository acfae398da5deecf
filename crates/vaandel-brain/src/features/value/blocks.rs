//! What each of the value network's features says. They describe one army, or one piece of it;
//! "on turn" is whether its side is to move.

use vaandel_rules::Rank;

use crate::features::geometry::PLACES;
use crate::features::situation::{LEADS, RULE_SETS, VARIANTS};
use crate::features::{COARSE, LIKELIHOODS, features};

/// Distances in coarse steps, as far as they are told apart.
const REACH: usize = 10;
const RANKS: usize = Rank::COUNT;

features! {
    /// Rank × how many are left.
    COUNT: [RANKS, 9],
    /// Rank × how many more than the enemy has.
    SURPLUS: [RANKS, 7],
    /// Rank × how many more above it than the enemy has.
    SURPLUS_FROM: [RANKS, 9],
    /// The lead in material.
    LEAD: [LEADS],
    /// Own or enemy × movable pieces.
    MOVABLE: [2, COARSE],
    /// Pieces above the enemy's best × the enemy has such a piece.
    UNBEATABLE: [5, 2],
    /// Variant × the settings that change fights.
    GAME: [VARIANTS, RULE_SETS],
    /// On turn × the two-squares rule holds × moves back and forth.
    TURN: [2, 2, 5],
    /// Plies until a quiet game is drawn.
    TIME_LEFT: [COARSE],
    /// Moved or not × unshown pieces.
    UNSHOWN: [2, COARSE],
    /// Which of the league's kinds of player has this army.
    PLAYED_BY: [8],

    /// Rank × shown × moved × small army.
    PIECE: [RANKS, 2, 2, 2],
    /// Unmoved, moved or immovable × where it stands.
    PLACE: [3, PLACES],
    /// Rank × row.
    ROW: [RANKS, 10],
    /// Higher enemies × equal ones × shown.
    OUTRANKED: [8, 3, 2],
    /// Lower enemies.
    OUTRANKS: [COARSE],
    /// Marshal or spy × shown × whether the other of the two opposes it.
    SPY_MATTERS: [2, 2, 3],
    /// Unshown: rank × the chance that the enemy gives that rank.
    SUSPECTED: [RANKS, LIKELIHOODS],
    /// Unmoved and unshown: it can move × the chance that the enemy takes it for a bomb.
    LOOKS_LIKE_BOMB: [2, LIKELIHOODS],
    /// Steps to an enemy that beats it × shown × on turn.
    TO_PREDATOR: [REACH, 2, 2],
    /// Steps to a shown enemy up to three ranks lower × on turn.
    TO_KNOWN_PREY: [REACH, 2],
    /// Steps to any such enemy.
    TO_PREY: [REACH],
    /// Steps to the enemy flag × no enemy is higher × on turn.
    TO_FLAG: [REACH, 2, 2],
    /// Steps to the own flag.
    TO_HOME: [REACH],
    /// Near the enemy flag: steps to it × the chance that its own side gives it.
    FLAG_IN_MIND: [6, LIKELIHOODS],
    /// An enemy within two steps: nearness × who beats whom × unmoved, moved or shown × this
    /// piece is shown × on turn.
    ENEMY_NEAR: [3, 6, 3, 2, 2],
    /// A neighbour that it beats: rank × shown × on turn.
    PREY_RANK: [RANKS, 2, 2],
    /// Closeness of an enemy that beats it × safe steps × the two-squares rule holds × on turn.
    EXITS: [3, 4, 2, 2],
    /// Closeness of that enemy × a neighbour would avenge it × on turn.
    COVER: [3, 2, 2],

    /// A bomb: squares between it and the flag × enemy miners.
    BOMB_GUARDS: [4, 4],
    /// The flag: sides without a bomb × enemy miners.
    FLAG_WALLS: [4, 4],
    /// The flag: steps of the nearest attacker × sealed in × on turn.
    FLAG_ATTACKER: [COARSE, 2, 2],
    /// The flag: steps of the nearest attacker × how many more a guard that stops it needs.
    FLAG_RACE: [REACH, 9],
    /// The flag is in a scout's sight: on turn.
    FLAG_UNDER_FIRE: [2],
    /// The flag: unmoved pieces that it hides among.
    FLAG_DECOYS: [COARSE],

    /// The own flag is out of all reach × the enemy's is × the lead, in fifths × own scouts.
    STRONGHOLD: [2, 2, 5, 2],
    /// Room to flee from enemies that beat it × shown × on turn × rank, in threes.
    ROOM: [9, 2, 2, 4],
    /// Unshown: the chance that the enemy takes it for more than a major × low, middle or high.
    LOOKS_STRONGER: [LIKELIHOODS, 3],
    /// A miner: steps to the enemy flag × that flag is sealed in × other miners.
    MINER_TO_FLAG: [REACH, 2, 3],
    /// The spy: the highest movable neighbour, or 0 × the enemy's marshal is gone, unshown or shown.
    SPY_ESCORT: [RANKS, 3],
    /// The flag: steps of the nearest attacker × a guard is in time × how surely the enemy can tell.
    FLAG_PERIL: [REACH, 2, 6],

    /// Higher unshown enemies × equal unshown ones × shown.
    OUTRANKED_UNSEEN: [8, 3, 2],
    /// Moved and unshown: enemies that no unshown piece of its army outranks or equals × rank, in threes.
    FAIR_GAME: [4, 4],
    /// It stands in an enemy scout's sight: rank × shown × on turn.
    UNDER_FIRE: [RANKS, 2, 2],
    /// An unshown enemy within two steps: nearness × what an attack on it seems to gain × it
    /// would win × it would lose × on turn.
    TEMPTATION: [3, 5, 2, 2, 2],
    /// The army's last movable piece: its safe moves × it is a scout × higher enemies × on turn.
    LAST_PIECE: [REACH, 2, 5, 2],
    /// It hunts the enemy's last piece: columns off × rows off × that is a scout × on turn.
    HUNTS_LAST: [6, 6, 2, 2],
}
