//! Seeded random games, over every army and setting.

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_rules::{Bitboard, Game, Move, Placement, Rank, Setup, Side, Square, Start, Variant};

use crate::reference::Settings;

#[derive(Clone, Copy, PartialEq)]
enum Style {
    Aimless,
    /// Goes forward and attacks, so that games reach their end.
    Bold,
    /// Keeps moving one piece along one line.
    Shuttling,
    /// Threatens and evades, in circles if it can, and seldom attacks.
    Chasing,
}

pub struct RandomGame {
    pub game: Game,
    pub settings: Settings,
    pub rng: Xoshiro256PlusPlus,
    style: Style,
}

fn setup(variant: Variant, rng: &mut Xoshiro256PlusPlus) -> Setup {
    let mut pieces = variant.pieces();
    let mut cells = std::array::from_fn(|_| pieces.next());
    cells.shuffle(rng);
    Setup::new(cells).unwrap()
}

/// Parts of two Classic armies, anywhere, with some pieces moved and some shown.
pub fn scattered(rng: &mut Xoshiro256PlusPlus) -> Start {
    let mut squares: Vec<Square> = Bitboard::LAND.collect();
    squares.shuffle(rng);
    let mut pieces = Vec::new();
    for side in Side::ALL {
        let share = *[0.15, 0.4, 1.0].choose(rng).unwrap();
        for rank in Variant::Classic.pieces() {
            if rank == Rank::Flag || rng.random_bool(share) {
                let moved = rank.is_movable() && rng.random_bool(0.4);
                let shown = rng.random_bool(0.2);
                pieces.push(Placement { square: squares.pop().unwrap(), side, rank, moved, shown });
            }
        }
    }
    Start::new(pieces, *Side::ALL.choose(rng).unwrap()).unwrap()
}

fn spell(settings: Settings) -> String {
    let limit = |limit: Option<usize>| limit.map_or("off".to_owned(), |n| n.to_string());
    format!(
        "basic two-squares={} chase={} quiet-limit={} ties={} bombs={} scout-strike={}",
        limit(settings.two_squares),
        if settings.chase { "on" } else { "off" },
        limit(settings.quiet_limit),
        if settings.attacker_wins_ties { "attacker" } else { "both" },
        if settings.bombs_once { "once" } else { "stay" },
        if settings.scout_strike { "on" } else { "off" },
    )
}

impl RandomGame {
    pub fn new(seed: u64) -> Self {
        let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
        let settings = Settings {
            two_squares: *[None, Some(1), Some(2), Some(3), Some(3), Some(5)]
                .choose(&mut rng)
                .unwrap(),
            chase: rng.random_bool(0.75),
            quiet_limit: *[None, None, Some(30), Some(200)].choose(&mut rng).unwrap(),
            attacker_wins_ties: rng.random_bool(0.3),
            bombs_once: rng.random_bool(0.3),
            scout_strike: rng.random_bool(0.7),
        };
        let variant = Variant::ALL[seed as usize % 3];
        let style = [Style::Aimless, Style::Bold, Style::Shuttling, Style::Chasing];
        let [red, blue] = [setup(variant, &mut rng), setup(variant, &mut rng)];
        let game = Game::new(spell(settings).parse().unwrap(), &red, &blue).unwrap();
        Self { game, settings, rng, style: style[seed as usize % 4] }
    }

    /// A game from any position instead of two setups.
    pub fn from_any_start(seed: u64) -> Self {
        let mut random = Self::new(seed);
        random.game = Game::from_start(*random.game.rules(), &scattered(&mut random.rng));
        random
    }

    /// The next move, which the caller plays; `None` once the game is over or long enough.
    pub fn choose(&mut self) -> Option<Move> {
        if self.game.history().len() >= 600 {
            return None;
        }
        let mut moves = self.game.legal_moves().to_vec();
        if self.rng.random_bool(0.9) {
            let best = moves.iter().map(|&mv| self.appeal(mv)).max()?;
            moves.retain(|&mv| self.appeal(mv) == best);
        }
        moves.choose(&mut self.rng).copied()
    }

    fn appeal(&self, mv: Move) -> i32 {
        let position = self.game.position();
        let (side, enemies) = (position.turn(), position.occupied(!position.turn()));
        let attacks = enemies.contains(mv.to);
        let gap = |from| enemies.map(|enemy| enemy.distance(from)).min().unwrap_or(0);
        let advances = i32::from(gap(mv.to) < gap(mv.from));
        match self.style {
            Style::Aimless => 0,
            Style::Bold => advances + i32::from(attacks),
            Style::Shuttling => position.last_move(side).map_or(0, |last| {
                let back = mv.to.distance(last.from) < mv.to.distance(last.to) + 2
                    && (mv.to.row() == last.from.row() || mv.to.column() == last.from.column());
                i32::from(mv.from == last.to && back)
            }),
            Style::Chasing => {
                let last = position.last_move(!side);
                let evades = last.is_some_and(|last| last.to.distance(mv.from) == 1);
                let threatens = last.is_some_and(|last| last.to.distance(mv.to) == 1);
                let mut recent = self.game.history().iter().rev().take(8);
                let circles = recent.any(|ply| ply.mv.to == mv.to)
                    && position.last_move(side) != Some(mv.reversed());
                match 4 * i32::from(evades) + 2 * i32::from(threatens) {
                    _ if attacks => -1,
                    0 => advances,
                    contact => contact + i32::from(circles),
                }
            }
        }
    }
}
