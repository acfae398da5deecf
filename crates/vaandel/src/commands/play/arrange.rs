//! Setting up, behind the screen.

use std::io;

use rand::Rng;
use rand::rngs::StdRng;
use vaandel_ai::suggest_setup;
use vaandel_records::{TypedSetup, read_setups};
use vaandel_rules::{Rules, Setup, Side, Square};

use super::console::Console;
use super::narration;
use super::request::{HELP, Request};
use crate::board::Look;

const INVITATION: &str =
    "Press Enter to start, or change your setup: swap a1 b2, new, mirror. Type help for more.";

/// Lets the player change `setup` until the game starts. `None` when the player quits.
pub fn arrange(
    mut setup: Setup,
    (side, rules): (Side, Rules),
    console: &mut Console,
    look: Look,
    rng: &mut StdRng,
) -> io::Result<Option<Setup>> {
    console.say(format_args!("{}\n{INVITATION}", look.setup(&setup, side)))?;
    loop {
        let changed = match console.ask("Setup")? {
            Request::Quit => return Ok(None),
            Request::Board => Ok(setup),
            Request::Mirror => Ok(setup.mirrored()),
            Request::Suggest => Ok(suggest_setup(setup.variant(), rng.next_u64())),
            Request::Swap(first, second) => swapped(&setup, side, [first, second])
                .ok_or_else(|| "Both squares must lie on your own four rows.".to_owned()),
            Request::Setup(text) => match typed(&text, &setup) {
                Ok(typed) => Ok(accept(typed, console)?),
                Err(why) => Err(format!("No: {why}.")),
            },
            Request::Help => Err(HELP.to_owned()),
            Request::Rules => Err(narration::rules(&rules, look.numbering)),
            Request::Unknown | Request::Undo => Err(INVITATION.to_owned()),
            _ if !setup.has_first_move() => {
                Err("No piece of this setup can move, which loses at once. Open a way first."
                    .to_owned())
            }
            Request::Start => return Ok(Some(setup)),
            request => {
                console.postpone(request);
                return Ok(Some(setup));
            }
        };
        match changed {
            Ok(new) => {
                setup = new;
                console.say(look.setup(&setup, side))?;
            }
            Err(reply) => console.say(reply)?,
        }
    }
}

/// The setup as it was written, with an offer to turn it round if its rows may be the wrong way up.
pub fn accept(typed: TypedSetup, console: &mut Console) -> io::Result<Setup> {
    if typed.flag_in_front() {
        console.say(format_args!(
            "The flag stands on the front row. If you wrote the back row first, type:\n  setup {}",
            typed.turned_round()
        ))?;
    }
    Ok(typed.setup())
}

fn typed(text: &str, current: &Setup) -> anyhow::Result<TypedSetup> {
    let typed = read_setups(text.as_bytes())?[0];
    typed.setup().check_variant(current.variant())?;
    Ok(typed)
}

fn swapped(setup: &Setup, side: Side, squares: [Square; 2]) -> Option<Setup> {
    // Setups are written as their owner sees them, so Blue's is Red's turned half round.
    let [first, second] = squares.map(|square| {
        let index =
            if side == Side::Red { square.index() } else { Square::COUNT - 1 - square.index() };
        Some(3usize.checked_sub(index / 10)? * 10 + index % 10)
    });
    let mut cells = *setup.cells();
    cells.swap(first?, second?);
    Setup::new(cells).ok()
}
