//! Everybody meets everybody.

use integer_blossom::max_weight_matching;

use super::{Contestant, Pairing, seat};

/// A round of Berger's table, counted from 0, for the players in the order of their places.
pub fn berger_round(ids: &[usize], round: usize) -> Pairing {
    // The last place stays while the others turn. In an odd field it is the bye.
    let turning = ids.len().next_multiple_of(2).saturating_sub(1);
    let mut pairing = Pairing::default();
    if round >= turning {
        return pairing;
    }
    let first = round * turning.div_ceil(2);
    let at = |place: usize| ids[place % turning];
    match ids.get(turning) {
        None => pairing.bye = Some(at(first)),
        Some(&last) if round.is_multiple_of(2) => pairing.pairs.push([at(first), last]),
        Some(&last) => pairing.pairs.push([last, at(first)]),
    }
    let steps = 1..=turning / 2;
    pairing.pairs.extend(steps.map(|step| [at(first + step), at(first + turning - step)]));
    pairing
}

/// As many games as there can be between players who have not met, for when a late entry or a swap
/// has left the table behind. Those with the fewest games go first, so that the event ends soon.
pub fn pair_unmet(players: &[Contestant]) -> Vec<[usize; 2]> {
    let count = players.len();
    let most = players.iter().map(|player| player.games.len()).max().unwrap_or(0);
    let behind = |player: &Contestant| (most - player.games.len()) as i64;
    let a_game = (2 * most * count + 1) as i64;
    let weight = |(first, second): (&Contestant, &Contestant)| match first.meetings(second.id) {
        0 => a_game + behind(first) + behind(second),
        _ => 0,
    };
    let boards = players.iter().flat_map(|first| players.iter().map(move |it| (first, it)));
    let mates = max_weight_matching(&boards.map(weight).collect::<Vec<_>>(), count);
    let pairs = mates.into_iter().enumerate().filter_map(|(place, mate)| {
        Some(seat(&players[place], &players[mate.filter(|&mate| place < mate)?]))
    });
    pairs.map(|pair| pair.map(|player| player.id)).collect()
}
