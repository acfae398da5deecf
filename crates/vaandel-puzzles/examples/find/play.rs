//! The computer's games against itself.

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_ai::{Computer, Level, Player};
use vaandel_rules::{Game, Placement, Rank, Rules, Side, Start, Variant, World};

const LEAST_MOVABLE: usize = 4;
/// A game that has gone this long without a fight shows little that is new.
const MOST_QUIET_PLIES: usize = 50;

/// How many pieces on the board can move.
pub fn movable(world: &World) -> usize {
    Side::ALL.iter().map(|&side| world.army(side).movable().len()).sum()
}

/// A game at levels 3 and 4, for as long as it is lively.
pub fn game(variant: Variant, pieces: Option<usize>, seed: u64) -> Game {
    let level = |number: u64| Level::new(3 + (number % 2) as u8).expect("levels 3 and 4 exist");
    let mut players =
        [Computer::level(level(seed), 2 * seed), Computer::level(level(seed / 2), 2 * seed + 1)];
    let [red, blue] = players.each_mut().map(|player| player.setup(variant));
    let whole = Start::from_setups(&red, &blue);
    let start = pieces.map_or(whole, |pieces| thinned(&whole, pieces, seed));
    let mut game = Game::from_start(Rules::TOURNAMENT, &start);
    while game.position().quiet_plies() < MOST_QUIET_PLIES && movable(game.world()) >= LEAST_MOVABLE
    {
        let mover = game.position().turn();
        let Some(mv) = players[mover.index()].choose(&game.view(mover)) else { break };
        game.try_play(mv).expect("the computer plays legal moves");
    }
    game
}

/// Keeps the flags, the bombs beside them, and some `pieces` a side that move. In whole games a spy
/// seldom lives to meet the marshal on an open board.
fn thinned(start: &Start, pieces: usize, seed: u64) -> Start {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let kept = Side::ALL.into_iter().flat_map(|side| {
        let army = start.pieces().filter(|piece| piece.side == side);
        let (mut movers, mut fixed): (Vec<Placement>, Vec<_>) =
            army.partition(|piece| piece.rank.is_movable());
        movers.shuffle(&mut rng);
        movers.sort_by_key(|piece| !matches!(piece.rank, Rank::Spy | Rank::Marshal));
        let flag = fixed.iter().find(|piece| piece.rank == Rank::Flag).map(|piece| piece.square);
        fixed.retain(|piece| flag.is_some_and(|flag| flag.distance(piece.square) <= 1));
        movers.into_iter().take(pieces).chain(fixed)
    });
    Start::new(kept, Side::Red).expect("both flags are kept")
}
