//! The rows that positions select. Weights are trained on exactly these, so a checksum that
//! changes means that all weights made so far have lost their meaning.

use rand::SeedableRng;
use rand::seq::IndexedRandom;
use rand_xoshiro::Xoshiro256PlusPlus;
use vaandel_rules::{Bitboard, Rank, Rules, Setup, Start, World};

use super::policy;
use crate::net::Graph;
use crate::{Brain, Evaluator, FlagGuess, Knowledge, Memory, SetupDraft, Unshown};

/// The rows of each generation of the weights. Later blocks only append to them.
const ROWS: [[usize; 4]; 3] =
    [[4814, 1775, 1709, 1269], [5592, 2211, 1875, 1269], [5692, 2787, 1875, 1269]];

/// For each generation, a checksum of the rows below its count, node by node and in any order.
#[derive(Default)]
struct Checksums([[u64; 4]; ROWS.len()]);

impl Checksums {
    fn add(&mut self, network: usize, graph: Graph<'_>) {
        for (sums, rows) in self.0.iter_mut().zip(ROWS) {
            for node in 0..graph.nodes.len() {
                let old =
                    graph.features_of(node).iter().filter(|&&row| usize::from(row) < rows[network]);
                let squares: u64 = old.map(|&row| (u64::from(row) + 1).pow(2)).sum();
                sums[network] = (sums[network] ^ squares).wrapping_mul(0x100_0000_01b3);
            }
        }
    }
}

#[test]
fn a_small_position_selects_the_rows_that_its_blocks_name() {
    let start: Start = "Fa1.7e5ms_Fj10.6e6ms_red".parse().unwrap();
    let (brain, world) = (Brain::zeroed(), World::from_start(Rules::BASIC, &start));
    let (evaluator, position) = (&mut Evaluator::new(&brain), world.position());
    let knowledge = Knowledge::new(evaluator, position, Memory::new(start.variant(), position));
    let attack = ["e5-e6".parse().unwrap()];
    evaluator.move_logits(position, world.army(position.turn()), &knowledge, &attack);
    let graph = evaluator.graph();
    let (major, captain) = (Rank::Major.index(), Rank::Captain.index());
    assert_eq!(graph.nodes.len(), 3);
    assert!(graph.features_of(1).contains(&policy::blocks::PIECE.at([major, 1, 1])));
    assert!(graph.features_of(2).contains(&policy::blocks::ATTACK_RANKS.at([major, captain])));
}

#[test]
fn seeded_games_select_the_same_rows_as_ever() {
    let setups = [
        [
            "262X749426/5824261285/B57B65B723/33BFB34B23",
            "52B96216B4/X7252828B2/BB4F23363B/4753562734",
        ],
        [
            "X........./9.......12/32......../FB........",
            ".........9/X.......12/32......../FB........",
        ],
    ];
    let (brain, rng) = (Brain::zeroed(), &mut Xoshiro256PlusPlus::seed_from_u64(1));
    let (evaluator, mut checksums) = (&mut Evaluator::new(&brain), Checksums::default());
    for (texts, rules) in
        setups.into_iter().flat_map(|it| [(it, Rules::BASIC), (it, Rules::TOURNAMENT)])
    {
        let [red, blue]: [Setup; 2] = texts.map(|text| text.parse().unwrap());
        let mut draft = SetupDraft::new(red.variant());
        for choice in SetupDraft::choices(&red) {
            evaluator.setup_chances(&draft);
            checksums.add(3, evaluator.graph());
            draft.choose(choice);
        }
        let mut world = World::new(rules, &red, &blue).unwrap();
        let memory = Memory::new(red.variant(), world.position());
        let mut knowledge = Knowledge::new(evaluator, world.position(), memory);
        while world.outcome().is_none() && world.position().ply() < 1500 {
            let (position, moves) = (world.position(), world.legal_moves());
            evaluator.move_logits(position, world.army(position.turn()), &knowledge, &moves);
            checksums.add(0, evaluator.graph());
            evaluator.value(&world, &knowledge, [0, 3]);
            checksums.add(1, evaluator.graph());
            let mut unshown = Unshown::new(position, knowledge.memory(), position.turn());
            let unmoved = unshown.pieces().find(|&(square, _)| !position.moved().contains(square));
            if let Some((square, _)) = unmoved.filter(|_| position.ply().is_multiple_of(3)) {
                unshown = unshown.supposing(FlagGuess { square, sealed: false });
            }
            evaluator.belief_logits(position, knowledge.memory(), &unshown, Bitboard::LAND);
            checksums.add(2, evaluator.graph());
            let ply = world.play_unchecked(*moves.choose(rng).unwrap());
            knowledge.follow(evaluator, &ply, world.position());
        }
    }
    assert_eq!(
        checksums.0,
        [
            [0x47d994c928c3cee6, 0xe22f4c92567f8302, 0x94443a9a9b7834f7, 0xffb3397ea7c2174c],
            [0xb2fe9cd470a8e1f7, 0xbd38ca4af25e5946, 0x68062a6dd4863d6f, 0xffb3397ea7c2174c],
            [0xab050d7f068f1975, 0x65c80a7372879ac0, 0x68062a6dd4863d6f, 0xffb3397ea7c2174c]
        ]
    );
}
