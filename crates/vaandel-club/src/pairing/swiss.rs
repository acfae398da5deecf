//! Swiss pairing as one matching of the whole field.
//!
//! Each possible board has a cost for each rule. The costs become the digits of one number, so
//! that no amount of a lesser fault outweighs a greater one.

use integer_blossom::min_weight_perfect_matching;
use rand::SeedableRng;
use rand::seq::SliceRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_table::api::Side;

use super::{Contestant, Pairing, seat};

/// The rules, the weightiest first.
#[derive(Clone, Copy)]
enum Rule {
    ColourLimit,
    Repeat,
    SecondBye,
    ByeToLowest,
    EqualScores,
    DueColour,
}

const RULES: usize = Rule::DueColour as usize + 1;
type Costs = [i64; RULES];

/// The best pairing of these players. Among equally good ones, `lot` chooses.
pub fn pair_swiss(players: &[Contestant], lot: u64) -> Pairing {
    let mut field: Vec<&Contestant> = players.iter().collect();
    field.shuffle(&mut Xoshiro256PlusPlus::seed_from_u64(lot));
    field.sort_by_key(|player| -player.score);
    // In an odd field, the last place is the bye.
    let places = field.len().next_multiple_of(2);
    let mates = min_weight_perfect_matching(&cost_matrix(&field, places), places);

    let mut pairing = Pairing::default();
    for (place, &mate) in mates.iter().enumerate().filter(|&(place, &mate)| place < mate) {
        match field.get(mate) {
            None => pairing.bye = Some(field[place].id),
            Some(opponent) => {
                // With equal claims, the higher player has Red on every other board.
                let mut pair = [field[place], *opponent];
                pair.rotate_left(pairing.pairs.len() % 2);
                pairing.pairs.push(seat(pair[0], pair[1]).map(|player| player.id));
            }
        }
    }
    pairing
}

fn cost_matrix(field: &[&Contestant], places: usize) -> Vec<i128> {
    let lowest = field.last().map_or(0, |player| player.score);
    let colours: Vec<_> = field.iter().map(|player| Colours::of(player)).collect();
    let costs = |(first, second): (usize, usize)| match field.get(second) {
        Some(opponent) => board_costs([field[first], opponent], [colours[first], colours[second]]),
        None => bye_costs(field[first], lowest),
    };
    let boards = || (0..places).flat_map(|first| (first + 1..places).map(move |it| (first, it)));

    let highest = boards()
        .map(costs)
        .fold([0; RULES], |most, it| std::array::from_fn(|rule| most[rule].max(it[rule])));
    // More than a whole round can cost under each rule. A round has one bye at most.
    let bases: [i128; RULES] = std::array::from_fn(|rule| {
        let is_of_bye = rule == Rule::SecondBye as usize || rule == Rule::ByeToLowest as usize;
        i128::from(highest[rule]) * if is_of_bye { 1 } else { places as i128 / 2 } + 1
    });
    let mut matrix = vec![0; places * places];
    for (first, second) in boards() {
        let digits = costs((first, second)).into_iter().zip(bases);
        matrix[first * places + second] =
            digits.fold(0, |number, (cost, base)| number * base + i128::from(cost));
    }
    matrix
}

/// Worked out once for each player, and not for each possible opponent.
#[derive(Clone, Copy)]
struct Colours {
    claim: i64,
    barred: Option<Side>,
}

impl Colours {
    fn of(player: &Contestant) -> Self {
        let barred = Side::ALL.into_iter().find(|&side| player.has_had_enough_of(side));
        Self { claim: player.colour_claim(), barred }
    }
}

fn board_costs([first, second]: [&Contestant; 2], [one, other]: [Colours; 2]) -> Costs {
    let mut costs = [0; RULES];
    costs[Rule::ColourLimit as usize] = (one.barred.is_some() && one.barred == other.barred).into();
    // Squared, so that nobody meets a third time to spare others a second.
    costs[Rule::Repeat as usize] = (first.meetings(second.id) as i64).pow(2);
    costs[Rule::EqualScores as usize] = (first.score - second.score).pow(2);
    if one.claim * other.claim > 0 {
        costs[Rule::DueColour as usize] = one.claim.abs().min(other.claim.abs());
    }
    costs
}

fn bye_costs(player: &Contestant, lowest: i64) -> Costs {
    let mut costs = [0; RULES];
    costs[Rule::SecondBye as usize] = 2 * player.byes as i64 + i64::from(player.had_free_points);
    costs[Rule::ByeToLowest as usize] = player.score - lowest;
    costs
}
