use crate::view::Opening;
use crate::{
    Ending, Move, MoveError, MoveList, Outcome, OutcomeError, Ply, Position, Rules, Setup,
    SetupError, Side, Variant, View, World,
};

/// A whole game as its referee knows it: both setups and every move. Give players a [`View`].
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    setups: [Setup; 2],
    world: World,
    history: Vec<Ply>,
}

impl Game {
    /// Starts a game, which is over at once if a setup has no first move. Fails when the setups
    /// are of different variants.
    pub fn new(rules: Rules, red: &Setup, blue: &Setup) -> Result<Self, SetupError> {
        let world = World::new(rules, red, blue)?;
        Ok(Self { setups: [*red, *blue], world, history: Vec::new() })
    }

    /// The rules in force.
    pub const fn rules(&self) -> &Rules {
        self.position().rules()
    }

    /// The army that both sides began with.
    pub const fn variant(&self) -> Variant {
        self.setups[0].variant()
    }

    /// How `side` began.
    pub const fn setup(&self, side: Side) -> &Setup {
        &self.setups[side.index()]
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
        let [red, blue] = &self.setups;
        let mut game = Self::new(*self.rules(), red, blue).expect("these setups began this game");
        let plies = self.history.iter().take(plies);
        game.history = plies.map(|ply| game.world.play_unchecked(ply.mv)).collect();
        game
    }

    /// What `side` may know.
    pub fn view(&self, side: Side) -> View {
        let enemy = self.setup(!side).pieces(!side).map(|(square, _)| square).collect();
        View {
            opening: Opening { own: *self.setup(side), enemy },
            position: self.position().clone(),
            army: self.world.army(side).clone(),
            history: self.history.clone(),
            outcome: self.outcome(),
        }
    }
}
