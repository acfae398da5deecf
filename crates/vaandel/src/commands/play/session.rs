//! The turns of one game.

use vaandel_ai::{Computer, Level, Player};
use vaandel_rules::{Ending, Move, Outcome, Ply, Side, Square};

use super::console::Console;
use super::narration;
use super::request::{HELP, Request};
use super::save::{SaveFile, Sitting};
use crate::board::Look;
use crate::output;

/// How near a draw by the quiet limit must be, in plies, for the countdown to show.
const COUNTDOWN: usize = 40;

struct Session<'a> {
    sitting: Sitting,
    computer: Computer,
    console: &'a mut Console,
    look: Look,
    seed: u64,
}

/// Plays until the game ends or the player leaves.
pub fn play(
    sitting: Sitting,
    mut file: Option<SaveFile>,
    console: &mut Console,
    look: Look,
    seed: u64,
) -> anyhow::Result<()> {
    let computer = Computer::strength(sitting.strength, seed);
    let mut session = Session { sitting, computer, console, look, seed };
    let side = session.sitting.side;
    session.console.say(look.legend())?;
    let mut save = |sitting: &Sitting| file.as_mut().map_or(Ok(()), |file| file.write(sitting));
    loop {
        save(&session.sitting)?;
        let game = &session.sitting.game;
        if let Some(outcome) = game.outcome() {
            session.console.say(look.ending(game, side))?;
            return Ok(session.console.say(narration::outcome(outcome, side))?);
        }
        if game.position().turn() != side {
            match session.computer.choose(&game.view(!side)) {
                Some(mv) => session.make_move(mv)?,
                None => session.resign(!side)?,
            }
        } else if !session.players_turn()? {
            // A hint since the last move must stay on record too.
            save(&session.sitting)?;
            let resume = |file: SaveFile| {
                format!(" Go on with: vaandel play --resume {}", file.path().display())
            };
            let advice = file.map(resume).unwrap_or_default();
            return Ok(session.console.say(format_args!("The game is unfinished.{advice}"))?);
        }
    }
}

impl Session<'_> {
    /// Answers requests until one changes the game. False when the player leaves.
    fn players_turn(&mut self) -> anyhow::Result<bool> {
        let mut reply = self.board();
        loop {
            self.console.say(reply)?;
            reply = match self.console.ask("Your move")? {
                Request::Quit => return Ok(false),
                Request::Resign => return self.resign(self.sitting.side).map(|()| true),
                Request::Move(mv) => match self.sitting.game.try_play(mv) {
                    Ok(ply) => return Ok(self.narrate(&ply).map(|()| true)?),
                    Err(refusal) => format!("{mv} is refused: {refusal}."),
                },
                Request::Undo => match self.sitting.game.history().len().checked_sub(2) {
                    Some(plies) => {
                        self.sitting.game = self.sitting.game.rewound(plies);
                        // A new one remembers nothing of the moves that were taken back.
                        self.computer = Computer::strength(self.sitting.strength, self.seed);
                        self.sitting.assisted = true;
                        return Ok(true);
                    }
                    None => "There is no move to take back.".to_owned(),
                },
                Request::Hint => self.hint(),
                Request::Moves(from) => self.legal_moves(from),
                Request::Board | Request::Start => self.board(),
                Request::Rules => narration::rules(self.sitting.game.rules(), self.look.numbering),
                Request::Help => format!("{HELP}\n{}", self.look.legend()),
                Request::Swap(..) | Request::Suggest | Request::Mirror | Request::Setup(_) => {
                    "The setup cannot change once the game has started.".to_owned()
                }
                Request::Unknown => "Type a move such as e4-e5, or help.".to_owned(),
            };
        }
    }

    fn make_move(&mut self, mv: Move) -> anyhow::Result<()> {
        let ply = self.sitting.game.try_play(mv)?;
        Ok(self.narrate(&ply)?)
    }

    fn narrate(&mut self, ply: &Ply) -> std::io::Result<()> {
        self.console.say(narration::ply(ply, self.sitting.side, self.look.numbering))
    }

    fn resign(&mut self, loser: Side) -> anyhow::Result<()> {
        Ok(self.sitting.game.conclude(Outcome::new(Some(!loser), Ending::Resignation))?)
    }

    fn board(&self) -> String {
        let game = &self.sitting.game;
        let board = self.look.view(&game.view(self.sitting.side));
        let left = game.rules().quiet_limit().map(|limit| limit - game.position().quiet_plies());
        match left.filter(|&left| left <= COUNTDOWN) {
            Some(left) => {
                let plies = output::count(left, "ply", "plies");
                format!("{board}\nWithout a fight, the game is drawn in {plies}.")
            }
            None => board,
        }
    }

    fn hint(&mut self) -> String {
        self.sitting.assisted = true;
        let view = self.sitting.game.view(self.sitting.side);
        match Computer::level(Level::STRONGEST, self.seed).choose(&view) {
            Some(mv) => format!("Hint: {mv}"),
            None => "The computer would resign here.".to_owned(),
        }
    }

    fn legal_moves(&self, from: Option<Square>) -> String {
        let mut moves = self.sitting.game.legal_moves().to_vec();
        moves.retain(|mv| from.is_none_or(|from| mv.from == from));
        moves.sort();
        let moves: Vec<String> = moves.iter().map(Move::to_string).collect();
        format!("Legal: {}", if moves.is_empty() { "none".to_owned() } else { moves.join(" ") })
    }
}
