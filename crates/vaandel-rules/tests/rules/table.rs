//! Small arranged positions, written once from Red's chair and played with both colours.

use vaandel_rules::{Ending, FightResult, Game, Move, Outcome, Ply, Rank, Side, Square, World};

pub const RED_SETUP: &str = "262X749426/5824261285/B57B65B723/33BFB34B23";
pub const BLUE_SETUP: &str = "52B96216B4/X7252828B2/BB4F23363B/4753562734";

pub fn start(rules: &str, red: &str, blue: &str) -> Game {
    Game::new(rules.parse().unwrap(), &red.parse().unwrap(), &blue.parse().unwrap()).unwrap()
}

pub fn mv(text: &str) -> Move {
    text.parse().unwrap()
}

pub fn square(text: &str) -> Square {
    text.parse().unwrap()
}

/// Squares given to and taken from a table are turned round when `me` is Blue.
pub struct Table {
    pub world: World,
    pub me: Side,
}

/// Runs `test` as Red and as Blue, with my move to make. Pieces are written `X@e4`. Since Red
/// starts, Blue gets the move by having the enemy's last piece step onto its square.
pub fn both_colours(rules: &str, mine: &str, theirs: &str, test: impl Fn(&mut Table)) {
    for me in Side::ALL {
        println!("as {me}: {mine} against {theirs} under {rules}");
        let mut pieces = Vec::new();
        for (side, list) in [(me, mine), (!me, theirs)] {
            for (rank, at) in list.split(' ').map(|piece| piece.split_once('@').unwrap()) {
                pieces.push((turned(me, square(at)), side, rank.parse().unwrap()));
            }
        }
        let entrance = (me == Side::Blue).then(|| {
            let to = pieces.last().unwrap().0;
            let from = to.neighbours().find(|&at| pieces.iter().all(|piece| piece.0 != at));
            pieces.last_mut().unwrap().0 = from.unwrap();
            Move::new(from.unwrap(), to)
        });
        let mut world = World::arrange(rules.parse().unwrap(), &pieces).unwrap();
        if let Some(entrance) = entrance {
            world.try_play(entrance).unwrap();
        }
        test(&mut Table { world, me });
    }
}

fn turned(me: Side, square: Square) -> Square {
    if me == Side::Red { square } else { Square::from_index(99 - square.index()).unwrap() }
}

impl Table {
    fn mv(&self, text: &str) -> Move {
        Move::new(turned(self.me, mv(text).from), turned(self.me, mv(text).to))
    }

    /// Plays moves that must be legal, and gives the last ply.
    #[track_caller]
    pub fn play(&mut self, moves: &str) -> Ply {
        let mut last = None;
        for text in moves.split(' ') {
            self.allows(text);
            last = self.world.try_play(self.mv(text)).ok();
        }
        last.unwrap()
    }

    #[track_caller]
    pub fn attack(&mut self, moves: &str) -> FightResult {
        self.play(moves).fight.expect("a fight").result
    }

    #[track_caller]
    pub fn allows(&self, moves: &str) {
        for text in moves.split(' ') {
            assert_eq!(self.world.check(self.mv(text)), Ok(()), "{text}");
            assert!(self.world.legal_moves().contains(&self.mv(text)), "{text} is not listed");
        }
    }

    /// Checks that each move is refused with `code`, is not listed, and changes nothing.
    #[track_caller]
    pub fn refuses(&self, moves: &str, code: &str) {
        for text in moves.split(' ') {
            let mut world = self.world.clone();
            assert_eq!(world.try_play(self.mv(text)).map_err(|e| e.code()), Err(code), "{text}");
            assert_eq!(world, self.world, "{text} left a trace");
            assert!(!world.legal_moves().contains(&self.mv(text)), "{text} is listed");
        }
    }

    /// Where the piece on `from` can go, in alphabetical order.
    pub fn targets(&self, from: &str) -> String {
        let moves = self.world.legal_moves();
        let moves = moves.iter().filter(|mv| mv.from == turned(self.me, square(from)));
        let mut names: Vec<_> = moves.map(|mv| turned(self.me, mv.to).to_string()).collect();
        names.sort();
        names.join(" ")
    }

    /// Whether the piece on a square is mine, and its rank.
    pub fn at(&self, text: &str) -> Option<(bool, Rank)> {
        let at = turned(self.me, square(text));
        Some((self.world.position().piece_at(at)?.side() == self.me, self.world.rank_at(at)?))
    }

    pub fn shown(&self, text: &str) -> Option<Rank> {
        let position = self.world.position();
        position.shown_rank(position.piece_at(turned(self.me, square(text))).unwrap())
    }

    #[track_caller]
    pub fn ends(&self, winner: Option<Side>, ending: Ending) {
        assert_eq!(self.world.outcome(), Some(Outcome::new(winner, ending)));
        assert!(self.world.legal_moves().is_empty());
    }
}
