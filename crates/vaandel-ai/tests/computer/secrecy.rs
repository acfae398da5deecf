use vaandel_ai::{Player, assess, beliefs, win_chance};
use vaandel_rules::{Game, Rank, Setup, Side};

use crate::{level, position_after};

/// The same game, with the unshown ranks of `side` passed round among the pieces that may have them.
fn with_other_secrets(game: &Game, side: Side) -> Game {
    let (position, mut cells) = (game.position(), *game.setup(side).cells());
    let unshown =
        || position.pieces(side).filter(|&(_, piece)| position.shown_rank(piece).is_none());
    let mut pass_round = |slots: Vec<usize>| {
        slots.windows(2).for_each(|pair| cells.swap(pair[0], pair[1]));
    };
    let movable = |square| game.world().rank_at(square).is_some_and(Rank::is_movable);
    pass_round(
        unshown().filter(|&(square, _)| movable(square)).map(|(_, piece)| piece.slot()).collect(),
    );
    pass_round(
        unshown()
            .filter(|&(square, _)| !position.moved().contains(square))
            .map(|(_, piece)| piece.slot())
            .collect(),
    );
    let [red, blue] =
        Side::ALL.map(|it| if it == side { Setup::new(cells).unwrap() } else { *game.setup(it) });
    let mut twin = Game::new(*game.rules(), &red, &blue).unwrap();
    for ply in game.history() {
        twin.try_play(ply.mv).unwrap();
    }
    twin
}

#[test]
fn unshown_ranks_never_change_a_seeded_move_or_opinion() {
    for (seed, plies) in [(1, 10), (2, 31), (3, 80), (4, 131)] {
        let game = position_after(plies, seed);
        let side = game.position().turn();
        let twin = with_other_secrets(&game, !side);
        assert_ne!(game.setup(!side), twin.setup(!side));
        let [real, other] = [game.view(side), twin.view(side)];
        for number in 1..=5 {
            assert_eq!(level(number, seed).choose(&real), level(number, seed).choose(&other));
        }
        assert_eq!(beliefs(&real), beliefs(&other));
        assert_eq!(win_chance(&real, seed), win_chance(&other, seed));
        assert_eq!(assess(&real, None, 500, seed), assess(&other, None, 500, seed));
    }
}
