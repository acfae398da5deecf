//! An event at real boards, run by its organiser. Its players are called A, B, C and so on.

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use vaandel_club::tournament::{Actor, Candidate, Context, People, Tournament};
use vaandel_table::ApiResult;
use vaandel_table::api::tournaments::{BoardResult, BoardView, Standing, TournamentView};

pub struct Event {
    pub tournament: Tournament,
    pub context: Context,
}

pub fn from<T: DeserializeOwned>(json: Value) -> T {
    serde_json::from_value(json).unwrap()
}

pub fn name(player: usize) -> String {
    format!("{}{}", (b'A' + (player as u8 - 1) % 26) as char, "+".repeat((player - 1) / 26))
}

impl Event {
    pub fn new(system: &str, players: usize, seed: u64) -> Self {
        let context =
            Context { actor: Actor::Member("host".into()), people: People::new(), now: 0 };
        let terms = from(json!({"name": "Test", "system": system, "play": "board"}));
        let mut rng = StdRng::seed_from_u64(seed);
        let tournament = Tournament::new("test".into(), &terms, &context, &mut rng).unwrap();
        let mut event = Self { tournament, context };
        (1..=players).for_each(|player| event.enter(&name(player)));
        event
    }

    /// As a server does: a failure changes nothing, and a success is stored and read again.
    pub fn act<T>(
        &mut self,
        action: impl FnOnce(&mut Tournament, &Context) -> ApiResult<T>,
    ) -> ApiResult<T> {
        let mut copy = self.tournament.clone();
        let value = action(&mut copy, &self.context)?;
        self.tournament = Tournament::decode(&copy.encode()?)?;
        Ok(value)
    }

    pub fn enter(&mut self, name: &str) {
        let candidate = Candidate { name: name.to_owned(), account: None };
        self.tournament.enter_one(&self.context, &candidate).unwrap();
    }

    pub fn change(&mut self, player: usize, change: Value) {
        self.act(|it, context| it.change_entrant(context, player, &from(change))).unwrap();
    }

    pub fn view(&self) -> TournamentView {
        self.tournament.view(Some("host"), &self.context.people)
    }

    pub fn standings(&self) -> Vec<Standing> {
        self.tournament.standings(&self.context.people)
    }

    pub fn boards(&self) -> Vec<BoardView> {
        self.tournament.pairings(&self.context.people).pop().unwrap().boards
    }

    pub fn pair(&mut self, request: Value) -> ApiResult<usize> {
        self.act(|it, context| it.pair(context, &from(request)))
    }

    pub fn swap(&mut self, round: usize, players: [usize; 2]) -> ApiResult<()> {
        self.act(|it, context| it.swap(context, round, &from(json!({"players": players}))))
    }

    /// Gives every board of the round that has no result one.
    pub fn finish(&mut self, round: usize, mut result: impl FnMut(&BoardView) -> BoardResult) {
        for board in self.boards().iter().filter(|board| board.result.is_none()) {
            let result = Some(result(board));
            self.tournament.set_result(&self.context, round, board.board, result).unwrap();
        }
    }

    /// Plays a round such as `A1B C=D E`: Red, the result, and Blue. `1` and `0` are wins for Red
    /// and Blue, `+` and `-` the same by forfeit, and `x` is a double forfeit.
    pub fn play(&mut self, games: &str) {
        let round = self.pair(json!({})).unwrap();
        let number = |letter: u8| usize::from(letter - b'A' + 1);
        let games: Vec<_> = games.split(' ').map(str::as_bytes).collect();
        let wanted = games.iter().flat_map(|game| game.iter().step_by(2)).map(|&it| number(it));
        for (seat, player) in wanted.enumerate() {
            let board = &self.boards()[seat / 2];
            let seated = if seat % 2 == 0 { board.red_player } else { board.blue_player.unwrap() };
            if seated != player {
                self.swap(round, [seated, player]).unwrap();
            }
        }
        self.finish(round, |board| match games[board.board - 1][1] {
            b'1' => BoardResult::Red,
            b'0' => BoardResult::Blue,
            b'=' => BoardResult::Draw,
            b'+' => BoardResult::RedByForfeit,
            b'-' => BoardResult::BlueByForfeit,
            _ => BoardResult::DoubleForfeit,
        });
    }

    pub fn play_all(&mut self, rounds: &[&str]) {
        rounds.iter().for_each(|games| self.play(games));
    }

    /// Rank, name, points, median and Buchholz.
    pub fn table(&self) -> Vec<String> {
        let line = |Standing { rank, name, points, median, buchholz, .. }| {
            format!("{rank} {name} {points} {median} {buchholz}")
        };
        self.standings().into_iter().map(line).collect()
    }
}
