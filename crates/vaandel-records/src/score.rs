//! How much a number of results says about a player or a setup.

/// The normal quantile that leaves 2.5% in each tail.
const Z_95: f64 = 1.959_963_984_540_054;

/// Wilson's 95% interval for the points a game, a draw counting half, lowest first.
///
/// It keeps a sensible width when every game is won, and errs on the wide side when there are
/// draws. Without games it runs from 0 to 1.
pub fn score_interval(wins: u32, draws: u32, losses: u32) -> [f64; 2] {
    let [wins, draws, losses] = [wins, draws, losses].map(f64::from);
    let games = wins + draws + losses;
    if games == 0.0 {
        return [0.0, 1.0];
    }
    let (share, weight) = ((wins + draws / 2.0) / games, Z_95 * Z_95 / games);
    let lowest = |share: f64| {
        // This form of the bound is exactly 0 for a share of 0, free of rounding.
        let spread = (weight * share * (1.0 - share) + weight * weight / 4.0).sqrt();
        share * share / (share + weight / 2.0 + spread)
    };
    [lowest(share), 1.0 - lowest(1.0 - share)]
}
