//! The review as a person reads it in a terminal.

use std::io::{self, Write};

use textwrap::{Options, WordSplitter};
use vaandel_ai::beliefs;
use vaandel_coach::{Review, flag_map, hint};
use vaandel_records::{Record, Source};
use vaandel_rules::{Game, Move, Rank, Side, View};

use crate::board::Look;
use crate::output::line;

const WIDTH: usize = 78;
const CHART_COLUMNS: usize = 70;
const CHART_ROWS: usize = 4;
/// A cell filled to each eighth of its height.
const BARS: [char; 9] = [' ', '▁', '▂', '▃', '▄', '▅', '▆', '▇', '█'];

pub fn review(
    look: Look,
    source: &Source,
    record: &Record,
    game: &Game,
    review: &Review,
) -> io::Result<()> {
    heading(source, record, game)?;
    for side in Side::ALL {
        line(format_args!("\nThe play of {side}. {}", review.summary(side)))?;
    }
    for side in Side::ALL {
        chart(review, side)?;
    }
    if review.turning_points().is_empty() {
        line("\nNo single move or fight clearly turned this game.")?;
    } else {
        line(format_args!("\n{}", look.legend()))?;
    }
    for ((number, point), comment) in (1..).zip(review.turning_points()).zip(review.comments()) {
        line(format_args!(
            "\n{number}. Ply {}, {}, as {} saw it",
            point.ply, point.mv, point.side
        ))?;
        let view = game.rewound(point.ply - 1).view(point.side);
        board(look, &view, point.better.unwrap_or(point.mv))?;
        // A move must not be broken at its hyphen.
        let whole_words = Options::new(WIDTH).word_splitter(WordSplitter::NoHyphenation);
        line(textwrap::fill(&comment, whole_words.clone()))?;
        let lesson = &review.lessons()[number - 1];
        for (name, steps) in [("Played", &lesson.played), ("Better", &lesson.better)] {
            if steps.len() > 1 {
                let moves: Vec<String> = steps.iter().map(|step| step.ply.mv.to_string()).collect();
                line(textwrap::fill(&format!("{name}: {}", moves.join(" ")), whole_words.clone()))?;
            }
        }
    }
    line("")
}

/// One line for each ply: where its mover would have looked for the flag.
pub fn flag_hunt(source: &Source, record: &Record, game: &Game) -> io::Result<()> {
    heading(source, record, game)?;
    line("\n  Ply  Side  Move     Likeliest squares of the enemy's flag")?;
    for (number, ply, view) in super::turns(game) {
        let (side, mv) = (ply.side, ply.mv.to_string());
        line(format_args!("{number:5}  {side:4}  {mv:7}  {}", likeliest_flags(&view)))?;
    }
    line("")
}

/// All that the mover could make of the board before `ply`; with a `seed`, a hint too.
pub fn one_ply(
    look: Look,
    source: &Source,
    game: &Game,
    ply: usize,
    seed: Option<u64>,
) -> io::Result<()> {
    let played = game.history()[ply - 1];
    let view = game.rewound(ply - 1).view(played.side);
    line(format_args!("{source}: ply {ply}, {}, as {} saw it", played.mv, played.side))?;
    board(look, &view, played.mv)?;
    let by_strength = Rank::ALL.into_iter().rev().filter(|rank| rank.is_movable());
    let all = by_strength.chain([Rank::Bomb, Rank::Flag]);
    let army = view.position().initial_counts(!played.side);
    let ranks = || all.clone().filter(|rank| army[rank.index()] > 0);
    let letters: String =
        ranks().map(|rank| format!("{:>4}", look.numbering.label(rank))).collect();
    line(format_args!("The chance of each rank, in percent:\n    {letters}"))?;
    for belief in beliefs(&view) {
        let cell = |rank: Rank| match belief.chance(rank) {
            0.0 => "   .".to_owned(),
            chance => format!("{:4.0}", chance * 100.0),
        };
        let (square, cells) = (belief.square().to_string(), ranks().map(cell));
        line(format_args!("{square:>4}{}", cells.collect::<String>()))?;
    }
    line(format_args!("\nLikeliest squares of the flag: {}", likeliest_flags(&view)))?;
    if let Some(hint) = seed.and_then(|seed| hint(&view, seed)) {
        let (mv, percent) = (hint.mv, hint.win_chance * 100.0);
        line(format_args!("Best: {mv}, winning chance {percent:.0}%. {}", hint.remark))?;
    }
    line("")
}

/// Colours reach only a terminal.
fn board(look: Look, view: &View, lit: Move) -> io::Result<()> {
    writeln!(anstream::stdout().lock(), "{}", look.view_lighting(view, Some(lit)))
}

fn heading(source: &Source, record: &Record, game: &Game) -> io::Result<()> {
    let [red, blue] = ["Red", "Blue"].map(|side| match record.tag(side) {
        Some(name) => format!("{name} ({side})"),
        None => side.to_owned(),
    });
    let result = game.outcome().map_or_else(
        || "unfinished".to_owned(),
        |outcome| match outcome.winner {
            Some(winner) => format!("{winner} won ({})", outcome.ending),
            None => format!("drawn ({})", outcome.ending),
        },
    );
    let army = game.setups().map_or("from a given start", |[red, _]| red.variant().name());
    let plies = game.history().len();
    line(format_args!("{source}\n{red} against {blue}: {army}, {plies} plies, {result}"))
}

fn likeliest_flags(view: &View) -> String {
    let mut map = flag_map(view);
    map.sort_by(|a, b| b.1.total_cmp(&a.1));
    let top = map.iter().take(3).map(|(square, chance)| format!("{square} {:.0}%", chance * 100.0));
    top.collect::<Vec<_>>().join(", ")
}

/// A side's winning chance from the first position to the last, with its turning points below.
fn chart(review: &Review, side: Side) -> io::Result<()> {
    let chances = review.chances(side);
    let stride = chances.len().div_ceil(CHART_COLUMNS);
    let mean = |part: &[f32]| part.iter().sum::<f32>() / part.len() as f32;
    let eighths = chances.chunks(stride).map(|part| (mean(part) * 8.0 * CHART_ROWS as f32).round());
    line(format_args!("\nThe winning chance of {side}, by what {side} knew"))?;
    for row in (0..CHART_ROWS).rev() {
        let cell = |eighths: f32| BARS[(eighths as usize).saturating_sub(8 * row).min(8)];
        let cells: String = eighths.clone().map(cell).collect();
        line(format!("{:4}% ┤{cells}", (row + 1) * 100 / CHART_ROWS).trim_end())?;
    }
    let mut axis = vec!['─'; eighths.len()];
    for (number, point) in (1..).zip(review.turning_points()).filter(|(_, it)| it.side == side) {
        axis[point.ply / stride] = char::from_digit(number % 10, 10).unwrap_or('*');
    }
    line(format_args!("      └{} {}", String::from_iter(axis), chances.len() - 1))
}
