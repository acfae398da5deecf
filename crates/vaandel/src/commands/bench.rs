//! `vaandel bench`

use std::process::ExitCode;
use std::time::{Duration, Instant};

use serde::Serialize;
use vaandel_ai::bench::{Done, Workload};

use crate::output;

const EXAMPLES: &str = "\
Examples:
  vaandel bench
  vaandel bench --json --time 5000

The signature sums up seeded work. A change that is meant to keep play as it is keeps it.";

/// Measure this machine's speed at the rules, the networks and the search
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// Milliseconds to spend on each figure
    #[arg(long, value_name = "MS", default_value_t = 1500)]
    time: u64,
    /// Seeds the random games that are timed
    #[arg(long, value_name = "N", default_value_t = 0)]
    seed: u64,
    /// Print one JSON object
    #[arg(long)]
    json: bool,
}

#[derive(Serialize)]
struct Figures {
    random_plies_per_second: u64,
    policy_decisions_per_second: u64,
    policy_decisions_per_second_scalar: u64,
    search_plies_per_second: u64,
    search_plies_per_second_two_threads: u64,
    /// Of one policy decision, on average.
    multiply_adds: u64,
    signature: String,
    signature_parts: SignatureParts,
}

/// That of the rules is the same everywhere. The others rest on the weights, and on how the
/// system's library rounds exponentials and logarithms.
#[derive(Serialize)]
struct SignatureParts {
    rules: String,
    policy: String,
    search: String,
}

/// Repeats `work`, which is told its round, until `time` has passed.
fn per_second(time: Duration, work: impl Fn(u64) -> Done) -> u64 {
    let (start, mut count) = (Instant::now(), 0);
    for round in 0.. {
        count += work(round).count;
        if start.elapsed() >= time {
            break;
        }
    }
    (count as f64 / start.elapsed().as_secs_f64()) as u64
}

pub fn run(args: Args) -> anyhow::Result<ExitCode> {
    let (workload, time) = (Workload::default(), Duration::from_millis(args.time));
    let seeded = [workload.random_play(0), workload.decisions(true), workload.search(1)];
    let signature = seeded.iter().fold(0, |sum: u64, done| sum.rotate_left(21) ^ done.checksum);
    let [rules, policy, search] = seeded.map(|done| format!("{:016x}", done.checksum));
    let figures = Figures {
        random_plies_per_second: per_second(time, |round| {
            workload.random_play(args.seed.wrapping_add(round))
        }),
        policy_decisions_per_second: per_second(time, |_| workload.decisions(true)),
        policy_decisions_per_second_scalar: per_second(time, |_| workload.decisions(false)),
        search_plies_per_second: per_second(time, |_| workload.search(1)),
        search_plies_per_second_two_threads: per_second(time, |_| workload.search(2)),
        multiply_adds: workload.multiply_adds(),
        signature: format!("{signature:016x}"),
        signature_parts: SignatureParts { rules, policy, search },
    };
    if args.json {
        output::json(&figures)?;
        return Ok(ExitCode::SUCCESS);
    }
    for (name, figure) in [
        ("Random plies", figures.random_plies_per_second),
        ("Policy decisions", figures.policy_decisions_per_second),
        ("Policy decisions, scalar", figures.policy_decisions_per_second_scalar),
        ("Search plies", figures.search_plies_per_second),
        ("Search plies, two threads", figures.search_plies_per_second_two_threads),
    ] {
        output::line(format_args!("{name:<26}{figure:>10} a second"))?;
    }
    output::line(format_args!("{:<26}{:>10} a decision", "Multiply-adds", figures.multiply_adds))?;
    let SignatureParts { rules, policy, search } = figures.signature_parts;
    for (name, signature) in [
        ("Signature", figures.signature),
        ("  of the rules", rules),
        ("  of the policy", policy),
        ("  of the search", search),
    ] {
        output::line(format_args!("{name:<26}{signature}"))?;
    }
    Ok(ExitCode::SUCCESS)
}
