//! Describing a tournament to a client. It holds nothing of any game but its id and its result.

use vaandel_table::api::tournaments::{
    BoardView, Entrant, MyBoard, PairingWarning, RoundView, TournamentSummary, TournamentView,
};

use super::context::People;
use super::state::{Board, Player, Tournament};

impl Board {
    /// Once it exists.
    fn game_id(&self) -> Option<String> {
        self.game.as_ref().filter(|game| game.applied.is_some()).map(|game| game.id.clone())
    }
}

impl Tournament {
    pub fn summary(&self, reader: Option<&str>, people: &People) -> TournamentSummary {
        let organisers = self.organisers.iter().filter_map(|account| people.get(account));
        TournamentSummary {
            id: self.id.clone(),
            name: self.settings.name.clone(),
            system: self.settings.system,
            play: self.settings.play,
            phase: self.phase(people),
            round: self.started_rounds().len(),
            rounds: self.planned_rounds(people),
            player_count: self.player_count(),
            open: self.settings.open,
            rated: self.settings.rated,
            organisers: organisers.map(|person| person.name.clone()).collect(),
            is_organiser: self.is_organiser(reader),
            me: self.player_of(reader),
            created_at: self.created_at,
        }
    }

    /// Without its version and its seasons, which the store knows.
    pub fn view(&self, reader: Option<&str>, people: &People) -> TournamentView {
        let summary = self.summary(reader, people);
        let mut pairings = self.pairings(people);
        pairings.retain(|round| round.started || summary.is_organiser);
        let entrant = |(number, player): (usize, &Player)| Entrant {
            player: number,
            name: self.name_of(number, people),
            member: player.account().is_some() && player.name(people).is_some(),
            deleted: player.name(people).is_none(),
            joined: player.joined,
            withdrawn: !player.is_active(people),
            next_round: player.next_round,
        };
        TournamentView {
            version: 0,
            points: self.settings.points,
            variant: self.settings.variant,
            rules: self.settings.rules.clone(),
            clock: self.settings.clock,
            aids: self.settings.aids,
            invite: summary.is_organiser.then(|| self.invite.clone()),
            my_board: summary.me.and_then(|player| self.board_of(player, people)),
            players: self.entrants().map(entrant).collect(),
            pairings,
            standings: self.standings(people),
            announcements: self.announcements.iter().rev().cloned().collect(),
            seasons: Vec::new(),
            summary,
        }
    }

    /// Every round, with the draft.
    pub fn pairings(&self, people: &People) -> Vec<RoundView> {
        let board =
            |(number, (board, warnings)): (usize, (&Board, Vec<PairingWarning>))| BoardView {
                board: number,
                red: self.name_of(board.red, people),
                blue: board.blue.map(|blue| self.name_of(blue, people)),
                red_player: board.red,
                blue_player: board.blue,
                result: board.result,
                game: board.game_id(),
                paused: board.result.is_none()
                    && board.game.as_ref().is_some_and(|it| it.orders.paused),
                warnings,
            };
        let rounds = (1..).zip(self.rounds.iter().zip(self.warnings()));
        let describe = rounds.map(|(number, (round, warnings))| RoundView {
            round: number,
            started: round.started,
            boards: (1..).zip(round.boards.iter().zip(warnings)).map(board).collect(),
        });
        describe.collect()
    }

    /// In the last round that has started.
    pub fn board_of(&self, player: usize, people: &People) -> Option<MyBoard> {
        let rounds = self.started_rounds();
        (1..).zip(&rounds.last()?.boards).find_map(|(number, board)| {
            let (_, side, opponent) = board.seats().find(|seat| seat.0 == player)?;
            Some(MyBoard {
                tournament: self.id.clone(),
                tournament_name: self.settings.name.clone(),
                round: rounds.len(),
                board: number,
                side,
                opponent: opponent.map(|opponent| self.name_of(opponent, people)),
                game: board.game_id(),
                result: board.result,
            })
        })
    }
}
