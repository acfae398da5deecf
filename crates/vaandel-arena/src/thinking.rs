use std::time::Duration;

/// How long a player took over its moves, by the wall clock. Setting up is not counted.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Thinking {
    moves: u64,
    total: Duration,
    longest: Duration,
}

impl Thinking {
    /// The time for an average move; zero without moves.
    pub fn mean(self) -> Duration {
        self.total.div_f64(self.moves.max(1) as f64)
    }

    /// The time for the slowest move.
    pub fn longest(self) -> Duration {
        self.longest
    }

    pub(crate) fn add_move(&mut self, time: Duration) {
        self.add(Self { moves: 1, total: time, longest: time });
    }

    pub(crate) fn add(&mut self, other: Self) {
        self.moves += other.moves;
        self.total += other.total;
        self.longest = self.longest.max(other.longest);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_mean_weighs_moves_not_games() {
        let (mut first, mut second) = (Thinking::default(), Thinking::default());
        assert_eq!(first.mean(), Duration::ZERO);
        first.add_move(Duration::from_secs(7));
        second.add_move(Duration::from_secs(1));
        second.add_move(Duration::from_secs(1));
        first.add(second);
        assert_eq!((first.mean().as_secs(), first.longest().as_secs()), (3, 7));
    }
}
