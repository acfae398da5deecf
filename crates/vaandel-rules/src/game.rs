use std::sync::Arc;

use crate::{
    Ending, Move, MoveError, MoveList, Outcome, OutcomeError, Ply, Position, Rules, Setup,
    SetupError, Side, Start, Variant, View, World,
};

/// A whole game as its referee knows it: its start and every move. Give players a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    origin: Origin,
    variant: Variant,
    /// Shared with every view.
    initial: Arc<Position>,
    world: World,
    history: Vec<Ply>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
enum Origin {
    Setups([Setup; 2]),
    /// Any start that is not two setups.
    Other(Box<Start>),
}

impl Game {
    /// Starts a game, which is over at once if a setup has no first move. Fails when the setups
    /// are of different variants.
    pub fn new(rules: Rules, red: &Setup, blue: &Setup) -> Result<Self, SetupError> {
        blue.check_variant(red.variant())?;
        Ok(Self::begin(rules, &Start::from_setups(red, blue), Origin::Setups([*red, *blue])))
    }

    /// Starts a game from any position. It is over at once if a side cannot move.
    pub fn from_start(rules: Rules, start: &Start) -> Self {
        let origin = start.setups().map_or_else(|| Origin::Other(Box::new(*start)), Origin::Setups);
        Self::begin(rules, start, origin)
    }

    fn begin(rules: Rules, start: &Start, origin: Origin) -> Self {
        let world = World::from_start(rules, start);
        let initial = Arc::new(world.position().clone());
        Self { origin, variant: start.variant(), initial, world, history: Vec::new() }
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        self.position().rules()
    }

    /// The army that both sides began with, or else the [smallest](Start::variant) that holds
    /// their pieces. [`Position::initial_counts`] has the exact numbers.
    pub const fn variant(&self) -> Variant {
        self.variant
    }

    /// How the game began, with every rank.
    pub fn start(&self) -> Start {
        match &self.origin {
            Origin::Setups([red, blue]) => Start::from_setups(red, blue),
            Origin::Other(start) => **start,
        }
    }

    /// Red's and Blue's setup, if the game began [from two](Start::setups).
    pub const fn setups(&self) -> Option<&[Setup; 2]> {
        match &self.origin {
            Origin::Setups(setups) => Some(setups),
            Origin::Other(_) => None,
        }
    }

    /// How `side` began.
    ///
    /// # Panics
    /// If the game began from a [`Start`] that is not two setups. Code that may be given such a
    /// game asks [`Game::setups`] or [`Game::start`].
    pub const fn setup(&self, side: Side) -> &Setup {
        &self.setups().expect("this game began from a position, not from two setups")[side.index()]
    }

    /// What both players knew before the first ply.
    pub fn initial_position(&self) -> &Position {
        &self.initial
    }

    /// What both players know.
    pub const fn position(&self) -> &Position {
        self.world.position()
    }

    /// The board with every rank, shown or not.
    pub const fn world(&self) -> &World {
        &self.world
    }

    /// Every ply so far.
    pub fn history(&self) -> &[Ply] {
        &self.history
    }

    /// How the game ended, if it has.
    pub const fn outcome(&self) -> Option<Outcome> {
        self.world.outcome()
    }

    /// The moves of the side to move; none once the game is over.
    pub fn legal_moves(&self) -> MoveList {
        self.world.legal_moves()
    }

    /// Plays `mv` for the side to move if it is legal, and changes nothing if not.
    pub fn try_play(&mut self, mv: Move) -> Result<Ply, MoveError> {
        let ply = self.world.try_play(mv)?;
        self.history.push(ply);
        Ok(ply)
    }

    /// Ends the game for a reason from beyond the board, such as a resignation or a clock.
    pub fn conclude(&mut self, outcome: Outcome) -> Result<(), OutcomeError> {
        if let Some(earlier) = self.outcome() {
            return Err(OutcomeError::AlreadyOver(earlier));
        }
        match (outcome.ending, outcome.winner) {
            (ending, _) if ending.is_on_board() => Err(OutcomeError::NotOnBoard(ending)),
            (Ending::Resignation, None) | (Ending::Agreement | Ending::MoveLimit, Some(_)) => {
                Err(OutcomeError::Contradictory(outcome))
            }
            _ => {
                self.world.end(outcome);
                Ok(())
            }
        }
    }

    /// The game after its first `plies` plies, or all of them, without any [`Game::conclude`].
    #[must_use]
    pub fn rewound(&self, plies: usize) -> Self {
        let mut world = World::from_start(*self.rules(), &self.start());
        let plies = self.history.iter().take(plies);
        let history = plies.map(|ply| world.play_unchecked(ply.mv)).collect();
        let (origin, initial) = (self.origin.clone(), Arc::clone(&self.initial));
        Self { origin, variant: self.variant, initial, world, history }
    }

    /// What `side` may know.
    pub fn view(&self, side: Side) -> View {
        View {
            initial: Arc::clone(&self.initial),
            variant: self.variant,
            position: self.position().clone(),
            army: self.world.army(side).clone(),
            history: self.history.clone(),
            outcome: self.outcome(),
        }
    }
}
