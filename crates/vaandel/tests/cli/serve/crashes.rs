//! Killing the server and filling its disk loses no confirmed move, and repeats none.

use std::sync::mpsc;
use std::time::Duration;

use rand::rngs::SmallRng;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};
use vaandel_rules::{Game, Move, Rules};

use super::process::{Api, LocalGame, SETUP, Served, serve, sqlite_in};

const KILLS: usize = 100;
const GAMES: u64 = 6;

/// Both players of one endless game, who remember which moves were confirmed.
struct Players {
    game: LocalGame,
    confirmed: Game,
    /// Sent, without a reply.
    doubtful: Option<Move>,
    dice: SmallRng,
}

impl Players {
    fn new(server: &Api, seed: u64) -> Self {
        let setup = SETUP.parse().unwrap();
        Self {
            game: server.local_game().unwrap(),
            confirmed: Game::new(Rules::BASIC, &setup, &setup).unwrap(),
            doubtful: None,
            dice: SmallRng::seed_from_u64(seed),
        }
    }

    /// Sends the next move, or the doubtful one again. `None` when the server does not answer.
    fn play(&mut self, server: &Api) -> Option<(u16, Value)> {
        let (ply, position) = (self.confirmed.history().len(), self.confirmed.position());
        let mut quiet = self.confirmed.legal_moves();
        quiet.retain(|mv| position.piece_at(mv.to).is_none());
        let mv = *self.doubtful.get_or_insert(*quiet.choose(&mut self.dice).unwrap());
        let route = format!("/games/{}/moves?since={ply}", self.game.id);
        let body = json!({"ply": ply, "move": mv.to_string()});
        let (status, reply) = server.call("POST", &route, &self.game.tokens[ply % 2], body)?;
        if status == 200 {
            assert_eq!(reply["ply"], ply + 1, "a move was repeated");
            self.confirmed.try_play(self.doubtful.take().unwrap()).unwrap();
        }
        Some((status, reply))
    }

    fn assert_all_stored(&self, server: &Api) {
        let (_, view) =
            server.call("GET", &format!("/games/{}", self.game.id), "", json!(null)).unwrap();
        let stored: Vec<_> =
            view["moves"].as_array().unwrap().iter().map(|played| played["move"].clone()).collect();
        let confirmed: Vec<_> =
            self.confirmed.history().iter().map(|ply| ply.mv.to_string()).collect();
        assert_eq!(stored, confirmed);
    }
}

fn survive_kills(database: &str) {
    let mut dice = SmallRng::seed_from_u64(9);
    let first = Served::start(serve(database));
    let mut games: Vec<_> = (0..GAMES).map(|seed| Players::new(&first, seed)).collect();
    drop(first);

    for _ in 0..KILLS {
        let served = Served::start(serve(database));
        let (api, (progress, confirmations)) = (Api::clone(&served), mpsc::channel());
        std::thread::scope(|scope| {
            for players in &mut games {
                let (api, progress) = (&api, progress.clone());
                scope.spawn(move || {
                    // Were a confirmed move lost, the next would be refused for its ply.
                    while let Some((status, reply)) = players.play(api) {
                        assert_eq!(status, 200, "{reply}");
                        let _ = progress.send(());
                    }
                });
            }
            drop(progress);
            confirmations.iter().take(dice.random_range(1..20)).count();
            std::thread::sleep(Duration::from_micros(dice.random_range(0..5000)));
            drop(served);
        });
    }

    let last = Served::start(serve(database));
    for players in &mut games {
        assert_eq!(players.play(&last).unwrap().0, 200);
        players.assert_all_stored(&last);
    }
    let moves: usize = games.iter().map(|players| players.confirmed.history().len()).sum();
    assert!(moves > KILLS);
    eprintln!("{moves} moves were confirmed across {KILLS} kills");
}

#[test]
fn a_hundred_kills_on_sqlite() {
    let folder = tempfile::tempdir().unwrap();
    survive_kills(&sqlite_in(&folder));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_hundred_kills_on_postgres() {
    let url = std::env::var("VAANDEL_TEST_POSTGRES");
    survive_kills(&url.expect("VAANDEL_TEST_POSTGRES must hold a URL; see CONTRIBUTING.md"));
}

#[cfg(unix)]
#[test]
fn a_full_disk_gives_an_error_and_never_a_false_confirmation() {
    use std::process::{Command, Stdio};

    let folder = tempfile::tempdir().unwrap();
    let roomy = serve(&sqlite_in(&folder));
    // No file of this process may pass 2,000 blocks, and a write beyond that fails.
    let mut cramped = Command::new("sh");
    cramped.args(["-c", r#"trap '' XFSZ; ulimit -f 2000; exec "$@""#, "sh"]);
    cramped
        .arg(roomy.get_program())
        .args(roomy.get_args())
        .stdout(Stdio::piped())
        .stderr(Stdio::null());
    let served = Served::start(cramped);
    let mut players = Players::new(&served, 1);
    let mut replies = std::iter::repeat_with(|| players.play(&served).unwrap()).take(2000);
    let (status, error) =
        replies.find(|(status, _)| *status != 200).expect("the disk never filled");
    assert_eq!((status, &error["code"]), (503, &json!("storage")));
    players.assert_all_stored(&served);
    drop(served);

    let served = Served::start(roomy);
    assert_eq!(players.play(&served).unwrap().0, 200);
    players.assert_all_stored(&served);
}
