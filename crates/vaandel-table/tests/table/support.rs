//! A table with a clock that the test turns.

use std::time::Duration;

use rand::SeedableRng;
use rand::rngs::StdRng;
use serde_json::Value;
use vaandel_rules::Setup;
use vaandel_table::api::{BySide, Side, View};
use vaandel_table::odds::Lineup;
use vaandel_table::{ApiResult, GameRequest, Guest, Limits, Millis, Moment, Table};

pub const ARMY: &str = "2...X3...F/9.......12/........../B.........";
pub const MINUTE: Millis = 60_000;
pub const DAY: Millis = 24 * 60 * MINUTE;
pub const LIMITS: Limits = Limits {
    name_length: 40,
    game_plies: 10_000,
    claim_after: Duration::from_secs(60),
    invitation_lifetime: Duration::from_secs(7 * 24 * 3600),
};

pub fn lineup(setup: &str) -> Lineup {
    setup.parse::<Setup>().unwrap().into()
}

pub struct Scene {
    pub table: Table,
    pub now: Moment,
    invite: Option<String>,
    dice: StdRng,
}

impl Scene {
    /// A game of Barrage whose host is Red.
    pub fn new(mut terms: Value) -> Self {
        (terms["variant"], terms["side"]) = ("barrage".into(), "red".into());
        let request = GameRequest::new(&serde_json::from_value(terms).unwrap(), &LIMITS).unwrap();
        let (now, mut dice) = (
            Moment { time: 1, date: 1000 * DAY, servers: Default::default() },
            StdRng::seed_from_u64(1),
        );
        let (table, seat) = request.open(&LIMITS, false, &now, &mut dice).unwrap();
        Self { table, now, invite: seat.invite, dice }
    }

    pub fn join(&mut self) {
        let guest = Guest::new(None, None, &LIMITS).unwrap();
        self.table
            .state
            .join(self.invite.as_deref(), &guest, self.now.time, &mut self.dice)
            .unwrap();
    }

    pub fn set_up(&mut self, side: Side) {
        self.table.set_up(side, ARMY, self.now.time).unwrap();
    }

    pub fn play(&mut self, side: Side, notation: &str) {
        let ply = self.table.state.ply;
        self.table.play(side, ply, notation, LIMITS.game_plies, self.now.time).unwrap();
    }

    pub fn claim(&mut self, side: Side) -> ApiResult<()> {
        self.table.state.claim(side, LIMITS.claim_after, self.now.time)
    }

    /// From now on just these sides have the game open.
    pub fn present(&mut self, sides: &[Side]) {
        let here = BySide::from_fn(|side| sides.contains(&side));
        self.table.state.update_presence(here, &self.now);
        self.table.state.note_looking(here, self.now.time);
    }

    /// Lets time pass, and gives Blue's view.
    pub fn after(&mut self, time: Millis) -> View {
        (self.now.time, self.now.date) = (self.now.time + time, self.now.date + time);
        self.table.act(&Default::default(), &self.now, |_, _, _| Ok(())).unwrap();
        self.table.view(Some(Side::Blue), 0, LIMITS.claim_after, &self.now)
    }
}
