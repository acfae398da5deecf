use std::collections::BTreeMap;

use vaandel_records::{Importer, Record};

use crate::support::outside_data;

#[test]
#[ignore = "needs the outside data"]
fn every_human_game_replays_to_its_ending_and_number_of_legal_moves() {
    let path = outside_data("human-games.vgn.gz");
    let mut games = BTreeMap::new();
    let result = Importer::new().read_path(path, |entry| {
        let report = entry.check(None);
        assert_eq!(report.error, None, "{}", entry.source);
        let record = entry.record?;
        assert_eq!(report.plies, record.moves().len(), "{}", entry.source);
        assert!(report.outcome.is_some() && report.outcome == record.outcome(), "{}", entry.source);
        let legal = report.legal.len().to_string();
        assert_eq!(record.tag("LegalAtEnd"), Some(legal.as_str()), "{}", entry.source);
        if entry.source.game().is_some_and(|game| game % 50 == 0) {
            assert_eq!(record.to_string().parse::<Record>()?, record);
        }
        *games.entry(record.variant().name()).or_insert(0) += 1;
        Ok::<(), vaandel_records::Error>(())
    });
    result.unwrap();
    assert_eq!(games, [("classic", 15_128), ("barrage", 1_524), ("duel", 26)].into());
}
