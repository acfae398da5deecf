//! Filling the boards of the next round from the players who are there.

use std::collections::HashSet;

use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;

use super::context::People;
use super::state::{Board, Round, Tournament};
use crate::pairing::{Contestant, Pairing, berger_round, pair_swiss, pair_unmet};

impl Tournament {
    /// Those whom the next round has a place for.
    fn field(&self, people: &People) -> Vec<Contestant> {
        if self.is_round_robin() {
            return self.round_robin_field(people);
        }
        let mut field = self.contestants();
        field.retain(|contestant| self.player(contestant.id).is_available(people));
        field
    }

    /// The next round, with the `kept` boards in it. `None` if it would have no game.
    pub(super) fn draw(&self, people: &People, kept: Vec<Board>) -> Option<Round> {
        let seated: HashSet<_> = kept.iter().flat_map(Board::players).collect();
        let mut free = self.field(people);
        free.retain(|contestant| !seated.contains(&contestant.id));
        let round = self.started_rounds().len();
        let Pairing { pairs, bye } = match self.is_round_robin() {
            false => pair_swiss(&free, self.seed.wrapping_add(round as u64)),
            true => kept.is_empty().then(|| self.scheduled(&free)).flatten().unwrap_or_else(|| {
                let pairs = pair_unmet(&free);
                let rests = |it: &&Contestant| !pairs.iter().any(|pair| pair.contains(&it.id));
                let has_rested = |it: &&Contestant| it.games.len() < round;
                let bye = free.iter().filter(rests).find(|it| !has_rested(it)).map(|it| it.id);
                Pairing { pairs, bye }
            }),
        };
        let mut round = Round { swapped: !kept.is_empty(), boards: kept, ..Round::default() };
        round.boards.extend(pairs.into_iter().map(Board::game));
        let has_game = !round.boards.is_empty();
        round.boards.extend(bye.map(Board::bye));
        has_game.then_some(round)
    }

    /// The next round of Berger's table, as long as the rounds so far have followed it.
    fn scheduled(&self, field: &[Contestant]) -> Option<Pairing> {
        let rounds = self.started_rounds();
        let in_first_round = |id: &usize| {
            rounds.first().is_none_or(|it| it.boards.iter().any(|b| b.players().any(|p| p == *id)))
        };
        // Places are drawn by lot. A late entry takes the last, which in an odd field was the bye.
        let (mut places, late): (Vec<_>, Vec<_>) =
            field.iter().map(|contestant| contestant.id).partition(in_first_round);
        places.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(self.seed));
        places.extend(late);
        let follows = |(index, round): (usize, &Round)| {
            let table = berger_round(&places, index).pairs;
            let mut games = round.boards.iter().filter_map(|it| Some([it.red, it.blue?]));
            games.all(|[red, blue]| table.contains(&[red, blue]) || table.contains(&[blue, red]))
        };
        let next = berger_round(&places, rounds.len());
        (!next.pairs.is_empty() && rounds.iter().enumerate().all(follows)).then_some(next)
    }

    /// Makes a draft fit the players again. The boards that an organiser has arranged are kept as
    /// far as they can be.
    pub(super) fn mend_draft(&mut self, people: &People) {
        let Some(draft) = self.rounds.last().filter(|round| !round.started) else { return };
        let field: HashSet<_> = self.field(people).iter().map(|it| it.id).collect();
        let seated: HashSet<_> = draft.boards.iter().flat_map(Board::players).collect();
        if field == seated {
            return;
        }
        let stays = |board: &&Board| {
            draft.swapped && board.blue.is_some() && board.players().all(|it| field.contains(&it))
        };
        let mended = self.draw(people, draft.boards.iter().filter(stays).cloned().collect());
        self.rounds.pop();
        self.rounds.extend(mended);
    }
}
