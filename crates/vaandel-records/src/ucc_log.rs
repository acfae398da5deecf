//! The log that the UCC 2012 referee writes.
//!
//! Its board is ours turned half round: `y` counts rows from Red's back row, and `x` counts
//! columns from j. A lower digit is a stronger piece.

use std::io::Read;

use vaandel_rules::{
    Ending, FightResult, Game, Move, Outcome, Ply, Rank, Rules, Setup, SetupError, Side, Square,
};

use crate::record::Found;
use crate::text::{Line, LineTest, Lines, find_word, single_spaced};
use crate::{Error, Limits, Record, setups};

pub fn is_heading(text: &str) -> bool {
    player(text, Side::Red).is_some()
}

/// The program that a heading such as `./bot RED SETUP` names.
fn player(text: &str, side: Side) -> Option<&str> {
    let (rest, last) = text.rsplit_once(char::is_whitespace)?;
    let (name, colour) = rest.trim_end().rsplit_once(char::is_whitespace)?;
    let fits = last.eq_ignore_ascii_case("setup") && colour.eq_ignore_ascii_case(side.name());
    // A title such as `My red setup` is no heading.
    (fits && (last == "SETUP" || name.contains('/'))).then(|| name.trim_end())
}

pub fn next_game<R: Read>(lines: &mut Lines<R>, limits: &Limits, opens_game: LineTest) -> Found {
    let section = lines.section(is_heading, opens_game, limits)?;
    Ok(section.map(|(heading, body)| game(&heading, &body, limits)))
}

fn game(heading: &Line, body: &[Line], limits: &Limits) -> Result<Record, Error> {
    let is_blue_heading = |line: &Line| player(line.text(), Side::Blue).is_some();
    let middle = body.iter().position(is_blue_heading).ok_or_else(Error::no_setups)?;
    let (blue_rows, turns) = body[middle + 1..].split_at_checked(4).ok_or_else(Error::no_setups)?;
    let (red, blue) = (setup(&body[..middle], Side::Red)?, setup(blue_rows, Side::Blue)?);
    let mut record = Record::new(red, blue, Rules::BASIC)?;
    for (side, line) in [(Side::Red, heading), (Side::Blue, &body[middle])] {
        record.set_tag(side.name(), player(line.text(), side).unwrap_or_default());
    }
    match fill(&mut record, turns, limits) {
        Ok(()) => Ok(record),
        Err(error) => Err(error.with_partial(record)),
    }
}

fn setup(rows: &[Line], side: Side) -> Result<Setup, Error> {
    if rows.iter().any(|row| row.text().eq_ignore_ascii_case("invalid!")) {
        return Err(Error::no_setups());
    }
    let read = || {
        let mut cells = Vec::new();
        for (row, line) in (1..).zip(rows) {
            for letter in line.text().chars() {
                cells.push(Some(setups::marshal_one(letter).ok_or(SetupError::Letter(letter))?));
            }
            if cells.len() != row * 10 {
                return Err(SetupError::RowLength { row, length: line.text().chars().count() });
            }
        }
        if side == Side::Red {
            cells.reverse();
        }
        Setup::new(cells.try_into().map_err(|_| SetupError::RowCount(rows.len()))?)
    };
    read().map_err(|error| Error::from_setup(error).of_side(side))
}

fn fill(record: &mut Record, lines: &[Line], limits: &Limits) -> Result<(), Error> {
    let mut game = record.start();
    let mut turn_was_lost = false;
    for line in lines {
        let text = single_spaced(line.text()).to_ascii_uppercase();
        let here = |error: Error| error.on_line(line.number);
        // A broken pipe can make the referee end the game again, with a wrong result.
        if let Some(at) = text.find("GAME ENDS") {
            let outcome = outcome(&text[at..]).ok_or_else(|| here(Error::bad_line(line.text())))?;
            record.adopt(outcome, &game);
            break;
        }
        // The referee's other messages start with a word.
        if !text.starts_with(|c: char| c.is_ascii_digit()) {
            continue;
        }
        if turn_was_lost {
            return Err(here(Error::unsupported_pass()));
        }
        let words: Vec<&str> = text.split_whitespace().collect();
        let report = report(&words, record.moves.len(), line.text()).map_err(here)?;
        match parse_move(report) {
            Some((mv, said)) => add_move(record, &mut game, mv, &said, limits).map_err(here)?,
            None => turn_was_lost = true,
        }
    }
    Ok(())
}

/// What follows `12 RED:`, once that is found to be the turn that comes after `plies` plies.
fn report<'a>(words: &'a [&'a str], plies: usize, line: &str) -> Result<&'a [&'a str], Error> {
    let [turn, colour @ ("RED:" | "BLU:" | "BLUE:"), report @ ..] = words else {
        return Err(Error::bad_line(line));
    };
    if turn.parse() != Ok(plies / 2 + 1) || (*colour == "RED:") != plies.is_multiple_of(2) {
        return Err(Error::out_of_order(format!("{turn} {}", colour.trim_end_matches(':'))));
    }
    Ok(report)
}

/// `x y DIRECTION [distance] OUTCOME`. `None` for a surrender, a timeout or a refused move.
fn parse_move(report: &[&str]) -> Option<(Move, String)> {
    let [x, y, direction, rest @ ..] = report else { return None };
    let (distance, said) = match rest.first()?.parse::<u8>() {
        Ok(distance) => (isize::from(distance), &rest[1..]),
        Err(_) => (1, rest),
    };
    let (columns, rows) = match *direction {
        "UP" => (0, -distance),
        "DOWN" => (0, distance),
        "LEFT" => (distance, 0),
        "RIGHT" => (-distance, 0),
        _ => return None,
    };
    let (column, row) = (9usize.checked_sub(x.parse().ok()?)?, y.parse().ok()?);
    let to =
        Square::new(column.checked_add_signed(columns)?, usize::checked_add_signed(row, rows)?)?;
    let was_played = matches!(*said.first()?, "OK" | "KILLS" | "DIES" | "BOTHDIE" | "VICTORY_FLAG");
    was_played.then_some((Move::new(Square::new(column, row)?, to), said.join(" ")))
}

fn add_move(
    record: &mut Record,
    game: &mut Game,
    mv: Move,
    said: &str,
    limits: &Limits,
) -> Result<(), Error> {
    let ply = record.moves.len() + 1;
    if ply > limits.plies {
        return Err(Error::too_many_plies(limits.plies));
    }
    // Moves after the board's ending are judged once the result is known.
    if game.outcome().is_none() {
        let played = game.try_play(mv).map_err(|error| Error::from_move(error).at_ply(ply, mv))?;
        let shown = describe(&played);
        if said != shown {
            return Err(Error::wrong_fight(said, shown).at_ply(ply, mv));
        }
    }
    record.moves.push(mv);
    Ok(())
}

/// A ply in the referee's words, in upper case.
fn describe(ply: &Ply) -> String {
    let Some(fight) = ply.fight else { return "OK".to_owned() };
    let verb = match fight.result {
        _ if fight.defender == Rank::Flag => return "VICTORY_FLAG".to_owned(),
        FightResult::AttackerWins => "KILLS",
        FightResult::DefenderWins => "DIES",
        FightResult::BothLose => "BOTHDIE",
    };
    let letter = |rank| "123456789SB".chars().find(|&it| setups::marshal_one(it) == Some(rank));
    let [attacker, defender] = [fight.attacker, fight.defender].map(|it| letter(it).unwrap_or('?'));
    format!("{verb} {attacker} {defender}")
}

/// `GAME ENDS ON RED'S TURN - REASON: ...` names the player to move, who need not be the winner.
fn outcome(text: &str) -> Option<Outcome> {
    let (when, reason) = text.split_once("REASON")?;
    let named = Side::ALL.into_iter().find(|side| find_word(when, side.name()).is_some())?;
    let reasons = [
        ("CAPTURED THE FLAG", Some(named), Ending::Flag),
        ("DESTROYED ALL", Some(named), Ending::NoMoves),
        ("SURRENDER", Some(!named), Ending::Resignation),
        ("NEITHER PLAYER", None, Ending::NoMoves),
        ("DRAW AFTER", None, Ending::MoveLimit),
        ("TIMEOUT", Some(!named), Ending::Time),
    ];
    let known = reasons.into_iter().find(|(words, ..)| reason.contains(words));
    let forfeit = || {
        // The ways in which the referee says that a move was illegal or that a player broke down.
        let faults = ["COORDS", "SELECT", "ATTEMPTED", "RESPONSE", "ERROR"];
        faults.iter().any(|word| reason.contains(word)).then_some((
            "",
            Some(!named),
            Ending::Forfeit,
        ))
    };
    known.or_else(forfeit).map(|(_, winner, ending)| Outcome::new(winner, ending))
}
