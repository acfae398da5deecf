//! The player's end of the protocol.

use std::fmt::Display;
use std::io::{self, BufRead, Write};

use vaandel_ai::Player;
use vaandel_rules::{Move, Rules, Side, Variant, View};

use super::line::{quote, read_line};
use super::wire;

/// Why a game under another referee could not be played to its end.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
pub enum BotError {
    /// Reading or writing failed.
    #[error("cannot talk to the referee")]
    Io(#[from] io::Error),
    /// The referee sent something unreadable, or something that cannot be true.
    #[error("line {line} from the referee: {problem}")]
    #[non_exhaustive]
    Referee {
        /// Counted from 1.
        line: usize,
        /// What is wrong with it.
        problem: String,
    },
    /// The player's setup is not Classic, or its move is not legal.
    #[error("the player broke the rules: {0}")]
    Player(String),
}

/// Plays one game of Classic for `player`, under a referee that writes to `input` and reads
/// `output`. It returns when the referee says `QUIT` or hangs up.
///
/// The protocol does not say which `rules` hold. Those of the original referee are
/// [`Rules::BASIC`].
///
/// ```no_run
/// use std::io::{stdin, stdout};
///
/// let mut player = vaandel_ai::scripted::Greedy::new(1);
/// vaandel_arena::ucc::play(&mut player, Default::default(), stdin().lock(), stdout())?;
/// # Ok::<(), vaandel_arena::ucc::BotError>(())
/// ```
pub fn play(
    player: &mut dyn Player,
    rules: Rules,
    input: impl BufRead,
    output: impl Write,
) -> Result<(), BotError> {
    match (Link { input, output, line: 0 }).play(player, rules) {
        Ok(()) | Err(Break::Quit) => Ok(()),
        Err(Break::Failed(error)) => Err(error),
    }
}

/// `QUIT` may come in place of any line, so it travels like an error.
enum Break {
    Quit,
    Failed(BotError),
}

impl From<io::Error> for Break {
    fn from(error: io::Error) -> Self {
        Self::Failed(error.into())
    }
}

struct Link<R, W> {
    input: R,
    output: W,
    line: usize,
}

impl<R: BufRead, W: Write> Link<R, W> {
    fn play(&mut self, player: &mut dyn Player, rules: Rules) -> Result<(), Break> {
        let blame_player = |what: &dyn Display| Break::Failed(BotError::Player(what.to_string()));
        let side = self.greeting()?;
        let setup = player.setup(Variant::Classic);
        setup.check_variant(Variant::Classic).map_err(|error| blame_player(&error))?;
        self.say(&wire::write_setup(&setup, side))?;

        // A full army covers the same squares, however it is set up.
        let enemy = setup.pieces(!side).map(|(square, _)| square).collect();
        let mut view = View::start(rules, side, &setup, enemy).expect("both fill their four rows");
        loop {
            if view.position().turn() != side {
                self.follow(&mut view, None)?;
            } else if let line = self.receive()?
                && line.trim() != wire::START
            {
                return Err(self.refuse(format_args!("expected START, not {}", quote(&line))));
            }
            // The board tells nothing that the reports have not.
            for _ in 0..wire::BOARD_ROWS {
                self.receive()?;
            }
            // This referee does not notice a player who is walled in, and asks all the same.
            let legal = view.legal_moves();
            let choice = if legal.is_empty() { None } else { player.choose(&view) };
            let Some(mv) = choice else {
                self.say(&format!("{}\n", wire::SURRENDER))?;
                // Leaving before QUIT would make the original referee call the game illegal.
                return self.receive().map(drop);
            };
            if !legal.contains(&mv) {
                return Err(blame_player(&format_args!("{mv} is not a legal move")));
            }
            self.say(&format!("{}\n", wire::write_move(mv)))?;
            self.follow(&mut view, Some(mv))?;
        }
    }

    /// Reads `COLOUR OPPONENT 10 10`. The opponent's name may have spaces.
    fn greeting(&mut self) -> Result<Side, Break> {
        let line = self.receive()?;
        let side = match line.split_whitespace().collect::<Vec<_>>().as_slice() {
            [colour, .., "10", "10"] => {
                Side::ALL.into_iter().find(|&side| wire::colour(side) == *colour)
            }
            _ => None,
        };
        let expected = "expected RED or BLUE, the opponent's name and the board size 10 10";
        side.ok_or_else(|| self.refuse(format_args!("{expected}, not {}", quote(&line))))
    }

    /// Reads the report of a move, which is ours when `played` is given.
    fn follow(&mut self, view: &mut View, played: Option<Move>) -> Result<(), Break> {
        let line = self.receive()?;
        let refuse =
            |problem: &dyn Display| self.refuse(format_args!("{}: {problem}", quote(&line)));
        let report =
            wire::parse_report(&line).ok_or_else(|| refuse(&"this is no report of a move"))?;
        if played.is_some_and(|mv| mv != report.mv) {
            return Err(refuse(&"this is not the move that was played"));
        }
        let ply = view.observe(report.mv, report.shown).map_err(|error| refuse(&error))?;
        match wire::write_result(&ply) {
            ours if ours == report.result => Ok(()),
            ours => Err(refuse(&format_args!("the rules ({}) give {ours}", view.rules()))),
        }
    }

    fn receive(&mut self) -> Result<String, Break> {
        self.line += 1;
        match read_line(&mut self.input)? {
            Some(Ok(line)) if line.split_whitespace().next() != Some(wire::QUIT) => Ok(line),
            Some(Err(too_long)) => Err(self.refuse(too_long)),
            _ => Err(Break::Quit),
        }
    }

    fn say(&mut self, lines: &str) -> io::Result<()> {
        self.output.write_all(lines.as_bytes())?;
        self.output.flush()
    }

    fn refuse(&self, problem: impl Display) -> Break {
        Break::Failed(BotError::Referee { line: self.line, problem: problem.to_string() })
    }
}
