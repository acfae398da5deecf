//! Tiny trainings through the real command.

use std::path::Path;
use std::process::Command;

use vaandel_ai::{Computer, Level, Weights};
use vaandel_arena::{Entrant, Match};
use vaandel_records::Record;
use vaandel_rules::Variant;

fn train(out: &Path, args: &[&str]) -> String {
    let mut command = Command::new(env!("CARGO_BIN_EXE_vaandel-train"));
    let output =
        command.args(["train", "--threads", "2", "--out"]).arg(out).args(args).output().unwrap();
    let messages = String::from_utf8(output.stderr).unwrap();
    assert!(output.status.success(), "{messages}");
    messages
}

fn player(weights: &Path) -> Entrant {
    let weights = Weights::from_bytes(&std::fs::read(weights).unwrap()).unwrap();
    Entrant::new("trained", move |seed| Computer::level(Level::ALL[3], seed).with_weights(&weights))
}

fn score(first: Entrant, second: Entrant) -> f64 {
    let contest =
        Match::new(first, second).variant(Variant::Barrage).games(100).move_limit(400).seed(1);
    contest.run().unwrap().score().share().unwrap()
}

#[test]
fn self_play_learns_with_no_human_data() {
    let out = tempfile::tempdir().unwrap();
    train(out.path(), &["--games", "3072", "--warm-up", "128", "--checkpoint-every", "1536"]);
    let [before, after] =
        ["founder", "weights"].map(|name| player(&out.path().join(format!("{name}.safetensors"))));
    let score = score(after, before);
    assert!(score > 0.7, "{score}");
    assert_eq!(std::fs::read_to_string(out.path().join("curve.csv")).unwrap().lines().count(), 3);
}

#[test]
fn imitation_learns_from_records_and_a_run_resumes() {
    let out = tempfile::tempdir().unwrap();
    let (mut text, records) = (String::new(), out.path().join("games.vgn"));
    let teachers = Match::new("level:4".parse().unwrap(), "level:4".parse().unwrap());
    let keep = |game: &vaandel_arena::PlayedGame, _: &_| {
        text += &format!("{}\n", Record::from_game(game.game().unwrap()));
        anyhow::Ok(())
    };
    teachers.variant(Variant::Barrage).games(400).move_limit(300).seed(2).run_with(keep).unwrap();
    std::fs::write(&records, text).unwrap();

    let records = records.to_str().unwrap();
    train(out.path(), &["--records", records, "--games", "128"]);
    let score = score(player(&out.path().join("founder.safetensors")), "random".parse().unwrap());
    assert!(score > 0.75, "{score}");

    let messages = train(out.path(), &["--records", records, "--games", "256"]);
    assert!(
        messages.contains("resuming after 128 games") && messages.contains("games 256"),
        "{messages}"
    );
}
