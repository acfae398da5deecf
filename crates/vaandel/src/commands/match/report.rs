//! The results of a match, for people and as JSON.

use std::collections::BTreeMap;
use std::fmt;
use std::time::Duration;

use serde_json::{Value, json};
use vaandel_arena::{Fault, PlayedGame, Sprt, Summary, Verdict};
use vaandel_rules::Side;

use super::Args;
use crate::output;

pub fn game_json(game: &PlayedGame) -> Value {
    let forfeit = game.forfeit().map(|forfeit| {
        json!({"side": forfeit.side.name(), "cause": forfeit.fault.code(), "detail": forfeit.detail})
    });
    json!({
        "game": game.number(),
        "red": game.name(Side::Red),
        "blue": game.name(Side::Blue),
        "result": game.outcome().result(),
        "ending": game.outcome().ending.name(),
        "plies": game.plies(),
        "forfeit": forfeit,
    })
}

pub struct Report<'a> {
    pub args: &'a Args,
    pub seed: u64,
    /// How many starts were given; none when the players set up.
    pub starts: usize,
    pub summary: &'a Summary,
    pub interrupted: bool,
}

impl Report<'_> {
    fn names(&self) -> [&str; 2] {
        [self.args.a.name(), self.args.b.name()]
    }

    pub fn json(&self) -> Value {
        let (summary, score) = (self.summary, self.summary.score());
        let by_code = |faults: &BTreeMap<Fault, u32>| -> BTreeMap<&str, u32> {
            faults.iter().map(|(fault, &count)| (fault.code(), count)).collect()
        };
        let sprt = self.args.sprt.map(|sprt| {
            let verdict = summary.verdict().map(|verdict| match verdict {
                Verdict::Low => "low",
                Verdict::High => "high",
            });
            json!({"elo": sprt.elo(), "llr": sprt.log_likelihood_ratio(score), "verdict": verdict})
        });
        let mut object = json!({
            "players": self.names(),
            "variant": self.args.variant.name(),
            "starts": (self.starts > 0).then_some(self.starts),
            "rules": self.args.rules.to_string(),
            "seed": self.seed,
            "games": summary.games(),
            "wins": score.wins(),
            "draws": score.draws(),
            "losses": score.losses(),
            "score": score.share(),
            "interval": score.interval(),
            "elo": score.elo(),
            "elo_interval": score.elo_interval(),
            "forfeits": summary.forfeits(),
            "forfeit_causes": summary.faults().map(by_code),
            "mean_plies": summary.mean_plies(),
            "sprt": sprt,
            "interrupted": self.interrupted,
        });
        if self.args.times {
            object["mean_ms"] = json!(summary.thinking().map(|time| millis(time.mean())));
            object["longest_ms"] = json!(summary.thinking().map(|time| millis(time.longest())));
        }
        object
    }

    /// A line for each player. Times never repeat, so they stay apart from the results.
    pub fn thinking(&self) -> [String; 2] {
        [0, 1].map(|index| {
            let (name, time) = (self.names()[index], self.summary.thinking()[index]);
            let (mean, longest) = (millis(time.mean()), millis(time.longest()));
            format!("{name} thought {mean:.2} ms a move, and {longest:.2} ms at most")
        })
    }

    fn write_score(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let score = self.summary.score();
        let (Some(share), Some(plies)) = (score.share(), self.summary.mean_plies()) else {
            return write!(f, "\nScore     none: no game was played out");
        };
        let [low, high] = score.interval().map(|end| 100.0 * end);
        write!(f, "\nScore     {:.1}% (95% interval {low:.1}% to {high:.1}%)", 100.0 * share)?;
        let signed = |elo: f64| format!("{:+}", elo.round() as i64);
        match (score.elo(), score.elo_interval()) {
            (Some(elo), [Some(low), Some(high)]) => {
                write!(f, "\nElo       {} ({} to {})", signed(elo), signed(low), signed(high))?;
            }
            (_, [Some(low), _]) => write!(f, "\nElo       above {}", signed(low))?,
            (_, [_, Some(high)]) => write!(f, "\nElo       below {}", signed(high))?,
            _ => {}
        }
        write!(f, "\nLength    {plies:.0} plies on average")
    }

    fn write_sprt(&self, f: &mut fmt::Formatter<'_>, sprt: Sprt) -> fmt::Result {
        let [low, high] = sprt.elo();
        match self.summary.verdict() {
            Some(Verdict::High) => write!(f, "\nTest      {high:+} Elo rather than {low:+}")?,
            Some(Verdict::Low) => write!(f, "\nTest      {low:+} Elo rather than {high:+}")?,
            None => write!(f, "\nTest      undecided between {low:+} and {high:+} Elo")?,
        }
        let evidence = sprt.log_likelihood_ratio(self.summary.score());
        write!(
            f,
            " (log-likelihood ratio {evidence:.2}; {:.2} either way decides)",
            sprt.threshold()
        )
    }
}

impl fmt::Display for Report<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let ([a, b], Args { variant, rules, games, .. }) = (self.names(), self.args);
        let army = match self.starts {
            0 => variant.to_string(),
            count => output::count(count, "given start", "given starts"),
        };
        writeln!(f, "{a} against {b}: {army}, {rules}, seed {}", self.seed)?;
        let score = self.summary.score();
        write!(
            f,
            "Games     {} won, {} drawn, {} lost",
            score.wins(),
            score.draws(),
            score.losses()
        )?;
        if self.interrupted {
            write!(f, "; interrupted after {} of {games}", self.summary.games())?;
        }
        self.write_score(f)?;
        for (name, faults) in self.names().into_iter().zip(self.summary.faults()) {
            let causes: Vec<String> =
                faults.iter().map(|(fault, count)| format!("{count} {}", fault.code())).collect();
            if !causes.is_empty() {
                write!(f, "\nForfeits  by {name}, not in the score: {}", causes.join(", "))?;
            }
        }
        self.args.sprt.map_or(Ok(()), |sprt| self.write_sprt(f, sprt))
    }
}

fn millis(time: Duration) -> f64 {
    time.as_micros() as f64 / 1000.0
}
