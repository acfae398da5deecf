//! Who the student meets, and under which rules.

use rand::RngExt;
use rand::seq::IndexedRandom;
use vaandel_brain::{Brain, Mind, draw};
use vaandel_rules::{Move, Position, Rules, Setup, Side, Variant};

use crate::dice::Dice;

/// An opponent. Self-play alone drifts into one style, and forgets how to meet the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Rival {
    /// The student, learning from both sides.
    Itself,
    /// The student as it was earlier.
    Elder,
    /// The student as it was before any self-play.
    Founder,
    /// The student, loath to attack or to leave home.
    Patient,
    /// The student, keen to attack and to advance.
    Rash,
}

const RIVALS: [Rival; 5] =
    [Rival::Itself, Rival::Elder, Rival::Founder, Rival::Patient, Rival::Rash];
const RIVAL_SHARES: [f32; 5] = [0.66, 0.1, 0.1, 0.08, 0.06];
const VARIANT_SHARES: [f32; 3] = [0.72, 0.14, 0.14];

impl Rival {
    /// What this style adds to the logit of `mv`.
    pub fn leaning(self, position: &Position, mv: Move) -> f32 {
        let keenness = match self {
            Self::Patient => -2.5,
            Self::Rash => 1.5,
            _ => return 0.0,
        };
        let row = |row: usize| if position.turn() == Side::Red { row } else { 9 - row };
        let (from, to) = (row(mv.from.row()), row(mv.to.row()));
        let gambles = position.piece_at(mv.to).is_some_and(|it| position.shown_rank(it).is_none());
        keenness * f32::from(gambles || to > from && to > 4)
    }
}

/// The brains that are not being trained.
pub struct League {
    pub founder: Brain,
    pub elders: Vec<Brain>,
    /// Its setups are plain shuffles, so that odd setups come as no surprise.
    blank: Brain,
    /// Those of people, by variant.
    setups: Vec<Vec<Setup>>,
}

pub struct Pairing<'a> {
    pub variant: Variant,
    pub rules: Rules,
    pub rival: Rival,
    pub rival_side: Side,
    pub rival_moves: &'a Brain,
    pub rival_setup: Setup,
}

fn draw_rules(dice: &mut Dice) -> Rules {
    let preset = if dice.random_bool(0.4) { "tournament" } else { "basic" };
    let mut text = format!("{preset} quiet-limit={}", dice.random_range(100..=160));
    for change in [" ties=attacker", " bombs=once", " scout-strike=off", " two-squares=5"] {
        text.extend(dice.random_bool(0.04).then_some(change));
    }
    text.parse().expect("these are known settings")
}

impl League {
    pub fn new(founder: Brain, elders: Vec<Brain>, setups: &[Setup]) -> Self {
        let of = |variant: &Variant| {
            setups
                .iter()
                .copied()
                .filter(|it| it.variant() == *variant && it.has_first_move())
                .collect()
        };
        Self {
            founder,
            elders,
            blank: Brain::zeroed(),
            setups: Variant::ALL.iter().map(of).collect(),
        }
    }

    pub fn pair<'a>(&'a self, student: &'a Brain, dice: &mut Dice) -> Pairing<'a> {
        let rival = RIVALS[draw(&RIVAL_SHARES, dice)];
        let rival_moves = match rival {
            Rival::Founder => &self.founder,
            Rival::Elder => self.elders.choose(dice).unwrap_or(&self.founder),
            _ => student,
        };
        let variant = draw(&VARIANT_SHARES, dice);
        let (human, variant) = (self.setups[variant].choose(dice), Variant::ALL[variant]);
        let rival_setup = match (rival, human) {
            (Rival::Patient | Rival::Rash, _) if dice.random_bool(0.2) => {
                Mind::new(&self.blank).draw_setup(variant, dice)
            }
            (Rival::Itself, _) | (_, None) => Mind::new(rival_moves).draw_setup(variant, dice),
            (_, Some(setup)) => {
                if dice.random() {
                    *setup
                } else {
                    setup.mirrored()
                }
            }
        };
        let rival_side = Side::ALL[dice.random_range(0..2)];
        Pairing { variant, rules: draw_rules(dice), rival, rival_side, rival_moves, rival_setup }
    }
}
