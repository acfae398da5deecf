//! The terms of one training game: the opponent, the rules, and the position that it starts in.

use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use vaandel_brain::{Brain, Evaluator, Memory, draw, either_way_round};
use vaandel_rules::{Game, Placement, Rank, Rules, Setup, Side, Start, Variant, World};

use super::adversary::adversarial;
use super::opponents::{Kind, League, Opponent};
use crate::corpus::Corpus;
use crate::rng::Prng;

const VARIANT_SHARES: [(Variant, f32); 3] =
    [(Variant::Classic, 0.7), (Variant::Barrage, 0.15), (Variant::Duel, 0.15)];
/// Of the setups that opponents borrow, those of a strong player, and plain shuffles. The latter
/// keep odd setups from being a surprise.
const STRONG_SETUP_SHARE: f64 = 0.3;
const SHUFFLE_SHARE: f64 = 0.06;
/// Rivals draw this share of their setups loosely, so that the student learns the kind of setup
/// that beats it and not only the favourites.
const LOOSE_SETUP_SHARE: f64 = 0.3;
const LOOSE_TEMPERATURE: f32 = 1.4;
/// Against itself, the student meets a setup that was made to fool it in this share of the games.
const ADVERSARIAL_SHARE: f64 = 0.45;
/// A decided game teaches little but how to finish, so only this share is played to its end.
const PLAYED_OUT_SHARE: f64 = 0.4;
const MOST_ODDS: usize = 6;
/// The most movable pieces that a side keeps in an ending.
const ENDING_PIECES: usize = 5;
/// Of the endings, those in which one side is left with a scout to be herded.
const LONE_SCOUT_SHARE: f64 = 0.25;

/// How a game begins. Self-play seldom reaches some positions that people do.
#[derive(Clone, Copy, PartialEq)]
enum Beginning {
    Setups,
    /// Setups, with some of one side's pieces left out.
    Odds,
    /// The second half of a game between people.
    Continuation,
    /// Such a position without its history.
    Position,
    /// Such a position with few movable pieces left.
    Ending,
}

const BEGINNING_SHARES: [(Beginning, f32); 5] = [
    (Beginning::Setups, 0.72),
    (Beginning::Odds, 0.02),
    (Beginning::Continuation, 0.12),
    (Beginning::Position, 0.04),
    (Beginning::Ending, 0.1),
];

pub struct Pairing<'a> {
    pub opponent: Opponent<'a>,
    pub opponent_side: Side,
    pub world: World,
    pub memory: Memory,
    /// Red's and Blue's as they were drawn, if the game begins from whole ones. On the board they
    /// may be mirrored. The network need not be able to draw that image, and learning from one that
    /// lost would then push its chance down without end.
    pub setups: Option<[Setup; 2]>,
    /// Whether the opponent's setup was made to fool the student.
    pub is_adversarial: bool,
    /// Whether the game goes on after it is decided.
    pub plays_out: bool,
}

fn by_share<T: Copy, const N: usize>(shares: [(T, f32); N], rng: &mut Prng) -> T {
    shares[draw(&shares.map(|(_, share)| share), rng)].0
}

/// Every training game needs a quiet limit, to end.
fn preset(rng: &mut Prng) -> String {
    let preset = if rng.random_bool(0.4) { "tournament" } else { "basic" };
    format!("{preset} quiet-limit={}", rng.random_range(100..=160))
}

fn any_rules(rng: &mut Prng) -> Rules {
    let mut text = preset(rng);
    for change in [" ties=attacker", " bombs=once", " scout-strike=off", " two-squares=5"] {
        text.extend(rng.random_bool(0.04).then_some(change));
    }
    text.parse().expect("these are known settings")
}

/// A setup that the student did not make, if there is one for `variant`.
fn borrowed_setup(corpus: &Corpus, variant: Variant, rng: &mut Prng) -> Option<Setup> {
    if rng.random_bool(SHUFFLE_SHARE) {
        let mut cells: Vec<_> = variant.pieces().map(Some).collect();
        cells.resize(Setup::CELLS, None);
        cells.shuffle(rng);
        return Setup::new(cells.try_into().ok()?).ok().filter(Setup::has_first_move);
    }
    let strong = rng.random_bool(STRONG_SETUP_SHARE).then(|| corpus.strong.draw(variant, rng));
    strong.flatten().or_else(|| corpus.people.draw(variant, rng))
}

/// Somewhere in the second half of `game`, or as far as `rules` let its moves be played.
fn continuation(game: &Game, rules: Rules, rng: &mut Prng) -> (World, Memory) {
    let mut world = World::from_start(rules, &game.start());
    let mut memory = Memory::new(game.variant(), world.position());
    let plies = game.history().len();
    for ply in
        &game.history()[..rng.random_range(plies / 2..=plies.saturating_sub(4).max(plies / 2))]
    {
        let Ok(ply) = world.try_play(ply.mv) else { break };
        memory.note(&ply, world.position());
    }
    (world, memory)
}

/// `start` without as many of each side's movable pieces as `losses` makes of their number.
fn thinned(
    start: &Start,
    mut losses: impl FnMut(Side, usize, &mut Prng) -> usize,
    rng: &mut Prng,
) -> Option<Start> {
    let (mut movable, mut pieces): (Vec<Placement>, Vec<Placement>) =
        start.pieces().partition(|piece| Rank::is_movable(piece.rank));
    movable.shuffle(rng);
    for side in Side::ALL {
        let own = movable.iter().filter(|piece| piece.side == side);
        pieces.extend(own.clone().skip(losses(side, own.count(), rng)));
    }
    Start::new(pieces, start.turn()).ok()
}

/// `start` with no movable piece of `side` but one scout, if it has one, and without the miners
/// that could end the game another way.
fn with_lone_scout(start: &Start, side: Side) -> Option<Start> {
    let scout = start.pieces().find(|piece| piece.side == side && piece.rank == Rank::Scout)?;
    let stays = |piece: &Placement| match piece.side == side {
        true => !piece.rank.is_movable() || piece.square == scout.square,
        false => piece.rank != Rank::Miner,
    };
    Start::new(start.pieces().filter(stays), start.turn()).ok()
}

impl<'a> Pairing<'a> {
    fn new(opponent: Opponent<'a>, opponent_side: Side, rules: Rules, start: &Start) -> Self {
        let world = World::from_start(rules, start);
        let memory = Memory::new(start.variant(), world.position());
        let (setups, is_adversarial) = (None, false);
        Self { opponent, opponent_side, world, memory, setups, is_adversarial, plays_out: true }
    }

    /// A game of the league.
    pub fn in_league(student: &Brain, league: &'a League, corpus: &Corpus, rng: &mut Prng) -> Self {
        let (opponent, side) = (league.draw(rng), Side::ALL[rng.random_range(0..2)]);
        let beginning = by_share(BEGINNING_SHARES, rng);
        let from_game = match beginning {
            Beginning::Setups | Beginning::Odds => None,
            _ => Self::from_game(opponent, side, beginning, corpus, rng),
        };
        let mut pairing = from_game.unwrap_or_else(|| {
            let variant = by_share(VARIANT_SHARES, rng);
            let is_adversarial =
                opponent.kind == Kind::Itself && rng.random_bool(ADVERSARIAL_SHARE);
            let borrowed = match (opponent.kind, opponent.frozen) {
                (Kind::Itself, _) if is_adversarial => {
                    let own = Evaluator::new(student).draw_setup(variant, rng);
                    Some(adversarial(student, own, rng))
                }
                (Kind::Rival, Some(rival)) if rng.random_bool(LOOSE_SETUP_SHARE) => {
                    Some(Evaluator::new(rival).draw_varied_setup(variant, LOOSE_TEMPERATURE, rng))
                }
                (Kind::Itself | Kind::Rival, _) => None,
                (Kind::Snapshot | Kind::Founder, _) => {
                    rng.random_bool(0.5).then(|| borrowed_setup(corpus, variant, rng)).flatten()
                }
                (Kind::Patient | Kind::Rash | Kind::Hunter, _) => {
                    borrowed_setup(corpus, variant, rng)
                }
            };
            let (drawn, start) = setups(student, (opponent, side), borrowed, variant, rng);
            let giver = Side::ALL[rng.random_range(0..2)];
            let odds = |side: Side, pieces: usize, rng: &mut Prng| {
                usize::from(side == giver) * rng.random_range(1..=MOST_ODDS.min(pieces / 3))
            };
            let with_odds = (beginning == Beginning::Odds).then(|| thinned(&start, odds, rng));
            let (setups, start) = with_odds.flatten().map_or((Some(drawn), start), |it| (None, it));
            Self { setups, is_adversarial, ..Self::new(opponent, side, any_rules(rng), &start) }
        });
        pairing.plays_out = beginning == Beginning::Ending || rng.random_bool(PLAYED_OUT_SHARE);
        pairing
    }

    fn from_game(
        opponent: Opponent<'a>,
        side: Side,
        beginning: Beginning,
        corpus: &Corpus,
        rng: &mut Prng,
    ) -> Option<Self> {
        let rules = preset(rng).parse().expect("these are known settings");
        let (world, memory) = continuation(corpus.training.choose(rng)?, rules, rng);
        let mut start = Start::from_world(&world).ok()?;
        if beginning == Beginning::Ending {
            if rng.random_bool(LONE_SCOUT_SHARE) {
                start = with_lone_scout(&start, Side::ALL[rng.random_range(0..2)])?;
            }
            let losses = |_, pieces: usize, rng: &mut Prng| {
                pieces.saturating_sub(rng.random_range(1..=ENDING_PIECES))
            };
            start = thinned(&start, losses, rng)?;
        }
        let mut pairing = Self::new(opponent, side, rules, &start);
        if beginning == Beginning::Continuation {
            (pairing.world, pairing.memory) = (world, memory);
        }
        pairing.world.outcome().is_none().then_some(pairing)
    }

    /// A game against `target` alone, on the terms on which the two will be compared.
    pub fn against(student: &Brain, target: &'a Brain, variant: Variant, rng: &mut Prng) -> Self {
        let opponent = Opponent { kind: Kind::Rival, frozen: Some(target) };
        let side = Side::ALL[rng.random_range(0..2)];
        let (drawn, start) = setups(student, (opponent, side), None, variant, rng);
        let rules = preset(rng).parse().expect("these are known settings");
        Self { setups: Some(drawn), ..Self::new(opponent, side, rules, &start) }
    }
}

/// Each side sets up by its own weights, unless the opponent has `borrowed` a setup.
fn setups(
    student: &Brain,
    (opponent, opponent_side): (Opponent<'_>, Side),
    borrowed: Option<Setup>,
    variant: Variant,
    rng: &mut Prng,
) -> ([Setup; 2], Start) {
    let mut draw = |brain: &Brain| Evaluator::new(brain).draw_unmirrored_setup(variant, 1.0, rng);
    let mut drawn = [draw(student); 2];
    drawn[opponent_side.index()] =
        borrowed.unwrap_or_else(|| draw(opponent.frozen.unwrap_or(student)));
    let [red, blue] = drawn.map(|setup| either_way_round(setup, rng));
    (drawn, Start::from_setups(&red, &blue))
}

#[cfg(test)]
mod tests {
    use rand::SeedableRng;
    use vaandel_brain::SetupDraft;

    use super::*;
    use crate::files::read_brain;

    #[test]
    fn setups_are_played_either_way_round_but_learned_from_as_drawn() {
        let brain = read_brain("../vaandel-ai/weights/vaandel.safetensors".as_ref()).unwrap();
        let (evaluator, rng) = (&mut Evaluator::new(&brain), &mut Prng::seed_from_u64(1));
        let mut likelihood = |setup: &Setup| {
            let (mut draft, mut total) = (SetupDraft::new(Variant::Classic), 0.0);
            for choice in SetupDraft::choices(setup) {
                total += evaluator.setup_chances(&draft)[choice].ln();
                draft.choose(choice);
            }
            total
        };
        let (mut mirrored, mut likelier) = (0, 0);
        for _ in 0..200 {
            let pairing = Pairing::against(&brain, &brain, Variant::Classic, rng);
            let drawn = pairing.setups.unwrap()[0];
            let played = Start::from_world(&pairing.world).unwrap().setups().unwrap()[0];
            assert!([drawn, drawn.mirrored()].contains(&played));
            mirrored += usize::from(played != drawn);
            likelier += usize::from(likelihood(&drawn) > likelihood(&drawn.mirrored()));
        }
        assert!((70..130).contains(&mirrored) && likelier > 140, "{mirrored} and {likelier}");
    }
}
