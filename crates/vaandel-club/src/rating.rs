//! Glicko-2, with each game as a rating period of its own, and each idle week as an empty one.

use std::iter::successors;

use skillratings::Outcomes;
use skillratings::glicko2::{Glicko2Config, Glicko2Rating, decay_deviation, glicko2_rating_period};

const WEEK: i64 = 7 * 24 * 3_600_000;
/// Above this deviation a rating is provisional.
const MOST_ESTABLISHED_DEVIATION: f64 = 110.0;
/// With periods of one game, a long run of upsets would otherwise feed on itself.
const MOST_VOLATILITY: f64 = 0.1;
/// Longer than any deviation takes to grow back to a newcomer's.
const MOST_IDLE_WEEKS: usize = 2000;

/// A player's strength with one army.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Rating {
    /// 1500 for a newcomer.
    pub value: f64,
    /// How unsure the value is: 350 for a newcomer.
    pub deviation: f64,
    /// How much the strength is thought to change in a period.
    pub volatility: f64,
    /// When the last game ended, in milliseconds since 1970.
    pub played_at: i64,
    /// The games behind it.
    pub games: i64,
}

/// How a game went for the first of its two players.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[expect(missing_docs, reason = "the names say all")]
pub enum Score {
    Win,
    Draw,
    Loss,
}

impl Default for Rating {
    fn default() -> Self {
        let Glicko2Rating { rating, deviation, volatility } = Glicko2Rating::new();
        Self { value: rating, deviation, volatility, played_at: 0, games: 0 }
    }
}

impl Rating {
    /// Both ratings after a game that ended `at` that time.
    pub fn after_game([first, second]: [Self; 2], score: Score, at: i64) -> [Self; 2] {
        let (own, other) = match score {
            Score::Win => (Outcomes::WIN, Outcomes::LOSS),
            Score::Draw => (Outcomes::DRAW, Outcomes::DRAW),
            Score::Loss => (Outcomes::LOSS, Outcomes::WIN),
        };
        [first.after_period(&[(second, own)], at), second.after_period(&[(first, other)], at)]
    }

    fn after_period(self, games: &[(Self, Outcomes)], at: i64) -> Self {
        let results: Vec<_> = games.iter().map(|&(other, how)| (other.at(at), how)).collect();
        let new = glicko2_rating_period(&self.at(at), &results, &Glicko2Config::new());
        Self {
            value: new.rating,
            deviation: new.deviation,
            volatility: new.volatility.min(MOST_VOLATILITY),
            played_at: at.max(self.played_at),
            games: self.games + games.len() as i64,
        }
    }

    /// The value as people see it.
    pub fn rounded(self) -> i64 {
        self.value.round() as i64
    }

    /// The deviation, grown with every whole week since the last game.
    pub fn deviation_at(self, time: i64) -> f64 {
        self.at(time).deviation
    }

    /// The time from which the rating is provisional, if no game comes between. 0 if it is already.
    pub fn provisional_from(self) -> i64 {
        let established = |week: &Glicko2Rating| week.deviation <= MOST_ESTABLISHED_DEVIATION;
        match self.idle_weeks().take_while(established).count() {
            0 => 0,
            weeks => self.played_at + weeks as i64 * WEEK,
        }
    }

    fn at(self, time: i64) -> Glicko2Rating {
        let weeks = usize::try_from((time - self.played_at) / WEEK).unwrap_or(0);
        self.idle_weeks().take(weeks + 1).last().unwrap_or_default()
    }

    /// The rating after no idle week, one, two and so on, for as long as it changes.
    fn idle_weeks(self) -> impl Iterator<Item = Glicko2Rating> {
        let Self { value: rating, deviation, volatility, .. } = self;
        let next = |week: &Glicko2Rating| Some(decay_deviation(week)).filter(|next| next != week);
        successors(Some(Glicko2Rating { rating, deviation, volatility }), next)
            .take(MOST_IDLE_WEEKS)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn rating(value: f64, deviation: f64) -> Rating {
        Rating { value, deviation, ..Rating::default() }
    }

    #[track_caller]
    fn assert_near(found: f64, wanted: f64, within: f64) {
        assert!((found - wanted).abs() <= within, "{found} is not {wanted}");
    }

    /// From Mark Glickman's "Example of the Glicko-2 system", which rounds at each step.
    #[test]
    fn glickmans_worked_example() {
        let games = [
            (rating(1400.0, 30.0), Outcomes::WIN),
            (rating(1550.0, 100.0), Outcomes::LOSS),
            (rating(1700.0, 300.0), Outcomes::LOSS),
        ];
        let after = rating(1500.0, 200.0).after_period(&games, 0);
        assert_near(after.value, 1464.06, 0.01);
        assert_near(after.deviation, 151.52, 0.01);
        assert_near(after.volatility, 0.05999, 0.00001);
    }

    #[test]
    fn it_makes_no_difference_who_is_named_first() {
        let (strong, weak) = (rating(1700.0, 80.0), rating(1400.0, 200.0));
        let [lost, won] = Rating::after_game([strong, weak], Score::Loss, WEEK);
        assert_eq!(Rating::after_game([weak, strong], Score::Win, WEEK), [won, lost]);
        let [held, holder] = Rating::after_game([strong, weak], Score::Draw, WEEK);
        assert!(lost.value < held.value && held.value < strong.value);
        assert!(won.value > holder.value && holder.value > weak.value);
    }

    #[test]
    fn two_newcomers_are_provisional_for_their_first_games() {
        let pairs = successors(Some([Rating::default(); 2]), |&[first, second]| {
            Some(Rating::after_game([second, first], Score::Win, WEEK))
        });
        let established = pairs.map(|pair| pair[0]).find(|it| it.provisional_from() > WEEK);
        assert_eq!(established.unwrap().games, 14);
    }

    #[test]
    fn idle_weeks_make_a_rating_provisional_again_but_never_less_sure_than_a_newcomers() {
        let regular = Rating { played_at: 9 * WEEK, ..rating(1800.0, 60.0) };
        assert_eq!([0, 10 * WEEK - 1].map(|time| regular.deviation_at(time)), [60.0; 2]);
        assert_near(regular.deviation_at(13 * WEEK), 60_f64.hypot(2.0 * 0.06 * 173.7178), 1e-9);
        let lapse = regular.provisional_from();
        assert!(regular.deviation_at(lapse - 1) <= 110.0 && regular.deviation_at(lapse) > 110.0);
        assert_eq!((lapse - regular.played_at) / WEEK, 79);
        assert_eq!(regular.deviation_at(5000 * WEEK), 350.0);

        let gain = |at| Rating::after_game([regular; 2], Score::Win, at)[0].value - regular.value;
        assert!(gain(lapse) > 2.0 * gain(regular.played_at));
    }

    #[test]
    fn a_long_run_of_upsets_leaves_the_ratings_within_reason() {
        let mut pair = [Rating::default(); 2];
        for game in 0..100_000 {
            let score = if game / 40 % 2 == 0 { Score::Win } else { Score::Loss };
            pair = Rating::after_game(pair, score, 0);
            assert!((0.0..3000.0).contains(&pair[0].value), "game {game}: {pair:?}");
        }
    }
}
