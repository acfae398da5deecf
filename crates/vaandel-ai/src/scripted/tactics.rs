//! Choosing a move: each gets a score from what it attacks or nears, and what it flees or risks.

use rand::{Rng, RngExt};
use vaandel_rules::{Bitboard, Move, Rank, Side, Square, View};

use super::stakes::{Appraiser, worth};
use super::style::Style;

/// What is left of a target's appeal for each step that it is away.
const FADE: f32 = 0.8;
/// How far back a piece remembers where it has been.
const MEMORY_PLIES: usize = 60;
/// An enemy this near our flag is worth stopping at a loss.
const ALARM_DISTANCE: usize = 4;
/// The last row, counted from our own back row, that a waiting player considers its own.
const HOME_ROWS: usize = 4;
/// How many times the enemy's material makes a waiting player come out.
const DECISIVE_LEAD: f32 = 1.6;
/// The score of a move that must be played only when there is nothing else.
const HOPELESS: f32 = -500.0;

pub(super) fn choose(view: &View, style: &Style, rng: &mut impl Rng) -> Option<Move> {
    let tactics = Tactics::new(view, style);
    let moves = view.legal_moves();
    // The noise only breaks near-ties, which varies the games.
    let mut noisy = |score: f32| score * rng.random_range(0.9..1.1) + rng.random_range(0.0..0.05);
    let scored = moves.iter().map(|&mv| (noisy(tactics.score(mv)), mv));
    scored.max_by(|a, b| a.0.total_cmp(&b.0)).map(|(_, mv)| mv)
}

struct Tactics<'a> {
    view: &'a View,
    style: &'a Style,
    appraiser: Appraiser<'a>,
    enemies: Bitboard,
    flag: Option<Square>,
    waiting: bool,
}

impl<'a> Tactics<'a> {
    fn new(view: &'a View, style: &'a Style) -> Self {
        let (appraiser, side) = (Appraiser::new(view), view.side());
        let flag = view.position().occupied(side).find(|&at| view.rank_at(at) == Some(Rank::Flag));
        let waiting =
            style.waits && appraiser.material(side) < DECISIVE_LEAD * appraiser.material(!side);
        Self { view, style, appraiser, enemies: view.position().occupied(!side), flag, waiting }
    }

    fn score(&self, mv: Move) -> f32 {
        let rank = self.view.rank_at(mv.from).expect("we know our own pieces");
        let disguised = self.style.bluffs && !self.is_shown(mv.from);
        // A weak piece poses as a strong one, so it must not be seen to mind threats.
        let posing = disguised && matches!(rank, Rank::Scout | Rank::Sergeant | Rank::Lieutenant);
        let caution = if posing { 0.0 } else { self.style.caution };
        let safety = caution * (self.danger(rank, mv.from) - self.danger(rank, mv.to));
        if self.enemies.contains(mv.to) {
            return safety + self.appeal(rank, disguised, mv.to);
        }

        let lure = |target: Square| match self.view.rank_at(target) {
            Some(shown) if posing && shown.is_movable() && shown >= Rank::Major => {
                worth(shown) / 3.0
            }
            _ => self.appeal(rank, disguised, target),
        };
        let (here, there) = (self.pull(mv.from, mv.from, lure), self.pull(mv.from, mv.to, lure));
        // A piece that keeps coming back to a square is getting nowhere.
        let visits = self.visits(mv);
        let progress = if there > here { there * 0.4f32.powi(visits) } else { 0.0 };
        safety + progress - 0.02 * visits as f32 - self.exposure(mv, disguised)
    }

    /// How much our `rank` wants to attack the enemy on `target`.
    fn appeal(&self, rank: Rank, disguised: bool, target: Square) -> f32 {
        let stakes = self.appraiser.attack(rank, target);
        let hidden = !self.is_shown(target);
        if stakes.won == 0.0 && !hidden {
            return HOPELESS - stakes.lost;
        }
        let restless = self.style.impatience * self.view.position().quiet_plies() as f32;
        let restless = if self.waiting { 0.0 } else { restless };
        let mut appeal = stakes.won + self.alarm(target) * f32::from(stakes.won > 0.0);
        if hidden {
            let depth = self.style.drive * self.depth(target) as f32;
            appeal += self.style.curiosity + restless + depth - self.style.fear * stakes.lost;
        } else {
            appeal += restless.min(1.0) - stakes.lost;
        }
        if disguised && rank >= Rank::General {
            appeal -= worth(rank) / 6.0;
        }
        let stays_home = self.waiting && self.depth(target) > HOME_ROWS + 1;
        if stays_home { appeal.min(-1.0) } else { appeal }
    }

    /// What it is worth to stop the enemy on `square` before it reaches our flag.
    fn alarm(&self, square: Square) -> f32 {
        let distance = self.flag.map_or(ALARM_DISTANCE, |flag| flag.distance(square));
        25.0 * ALARM_DISTANCE.saturating_sub(distance) as f32
    }

    /// What our `rank` stands to lose on `square` to the enemies beside it.
    fn danger(&self, rank: Rank, square: Square) -> f32 {
        let threats = (square.neighbours() & self.enemies).map(|enemy| {
            let stakes = self.appraiser.defence(rank, enemy);
            // An unshown enemy often lets the chance go, to stay unshown.
            (stakes.lost - stakes.won) * if self.is_shown(enemy) { 1.0 } else { 0.25 }
        });
        threats.fold(0.0, f32::max)
    }

    /// The strongest lure, faded by walking distance, that the piece from `origin` feels on `square`.
    fn pull(&self, origin: Square, square: Square, lure: impl Fn(Square) -> f32) -> f32 {
        let open = self.view.position().vacant() | Bitboard::of(origin);
        let (mut seen, mut edge) = (Bitboard::of(square), Bitboard::of(square));
        let (mut best, mut fade) = (0.0f32, 1.0);
        while !edge.is_empty() {
            let reached = edge.neighbours() & !seen;
            fade *= FADE;
            best = (reached & self.enemies).map(|enemy| fade * lure(enemy)).fold(best, f32::max);
            seen |= reached;
            edge = reached & open;
        }
        best
    }

    /// What a move that is no attack gives away.
    fn exposure(&self, mv: Move, disguised: bool) -> f32 {
        let shows_scout = disguised && !mv.is_step();
        let first_move = !self.view.position().moved().contains(mv.from);
        let strays = self.depth(mv.to) > HOME_ROWS && self.depth(mv.to) >= self.depth(mv.from);
        let waiting = f32::from(self.waiting);
        100.0 * f32::from(shows_scout)
            + waiting * (f32::from(first_move) + 20.0 * f32::from(strays))
    }

    /// How often this piece has lately left the square that it would go to, with no fight since.
    fn visits(&self, mv: Move) -> i32 {
        let position = self.view.position();
        let lately =
            self.view.history().iter().rev().take(position.quiet_plies().min(MEMORY_PLIES));
        let piece = position.piece_at(mv.from);
        lately.map(|ply| i32::from(Some(ply.piece) == piece && ply.mv.from == mv.to)).sum()
    }

    fn is_shown(&self, square: Square) -> bool {
        let position = self.view.position();
        position.piece_at(square).and_then(|piece| position.shown_rank(piece)).is_some()
    }

    /// 0 on our own back row, 9 on the enemy's.
    fn depth(&self, square: Square) -> usize {
        if self.view.side() == Side::Red { square.row() } else { 9 - square.row() }
    }
}
