use vaandel_rules::Side;

use crate::support::*;

/// [`CLASSIC`] on both sides.
const SETUPS: &str = "./anna RED SETUP\n89B78BFB88\n894B65B46B\n639s597936\n5972741959\n\
                      ./ben BLUE SETUP\n9591472795\n639795s936\nB64B56B498\n88BFB87B98\n";
const OPENING: &str = "1 RED: 9 3 DOWN 2 OK\n1 BLU: 9 6 UP KILLS 5 9\n";

fn log(last_turn: &str, colour: &str, reason: &str) -> String {
    format!("{SETUPS}{OPENING}{last_turn}\nGame ends on {colour}'s turn - REASON: {reason}\n")
}

fn surrender() -> String {
    log("2 RED: SURRENDER OK", "RED", "This player has surrendered!")
}

#[test]
fn the_board_is_turned_half_round_and_the_ranks_are_renumbered() {
    let record = only_game(surrender());
    assert_eq!(Side::ALL.map(|side| record.setup(side).to_string()), [CLASSIC; 2]);
    assert_eq!(format!("{:?}", record.moves()), "[a4-a6, a7-a6]");
    assert_eq!(Vec::from_iter(record.tags()), [("Red", "./anna"), ("Blue", "./ben")]);
}

#[test]
fn the_named_player_is_not_always_the_winner() {
    let twice = surrender() + "SIGPIPE\nGame ends on BLUE's turn - REASON: Unspecified ERROR\n";
    for (text, expected) in [
        (surrender(), "blue resignation"),
        (twice, "blue resignation"),
        (log("2 RED: 0 0 UP ILLEGAL", "RED", "Coords outside board"), "blue forfeit"),
        (log("2 RED: NO_MOVE", "RED", "Unintelligable response"), "blue forfeit"),
        (log("2 RED: ", "RED", "Response timeout after 2.0 seconds."), "blue time"),
        (log("", "BLUE", "Game declared a draw after 2 turns"), "draw move-limit"),
        (format!("{SETUPS}{OPENING}"), "unfinished"),
    ] {
        assert_eq!(verdict(&only_game(&text)), expected, "{text}");
    }
}

#[test]
fn a_walled_in_player_who_resigns_has_lost_on_the_board() {
    let walled = "./ben BLUE SETUP\nBB99BB99BB\n9999888887\n7776666555\n54443321sF\n";
    let red = &SETUPS[..SETUPS.find("./ben").unwrap()];
    let end = "1 RED: 9 3 DOWN OK\n1 BLU: SURRENDER OK\n\
               Game ends on BLUE's turn - REASON: This player has surrendered!";
    assert_eq!(verdict(&only_game(format!("{red}{walled}{end}"))), "red no-moves");
}

#[test]
fn faults_are_named() {
    for (text, code) in [
        (surrender().replace("KILLS 5 9", "KILLS 4 9"), "wrong-fight"),
        (surrender().replace("1 RED: 9 3 DOWN 2 OK\n", ""), "out-of-order"),
        (surrender().replace("1 BLU:", "1 GREEN:"), "bad-line"),
        (surrender().replace("DOWN 2 OK", "DOWN 9 ILLEGAL"), "unsupported-pass"),
        (surrender().replace("9 3 DOWN 2", "7 3 DOWN 1"), "lake"),
        (surrender().replace("89B78BFB88", "INVALID!"), "no-setups"),
        (surrender().replace("89B78BFB88", "89B78BFB8"), "setup-row-length"),
        (log("", "BLUE", "Captured the flag"), "wrong-result"),
        (log("", "BLUE", "It was late"), "bad-line"),
    ] {
        assert_eq!(only_fault(&text).code(), code, "{text}");
    }
}

#[test]
fn a_log_survives_saving_again_and_joining() {
    let expected = only_game(surrender());
    for bytes in resaved(&surrender()) {
        assert_eq!(only_game(bytes), expected);
    }
    assert_eq!(only_game(surrender().to_lowercase()), expected);
    assert_eq!(only_game(surrender().replace(' ', "\u{a0}\t")), expected);
    assert_eq!(codes(&entries(surrender().repeat(3))), ["ok"; 3]);
    assert_eq!(codes(&entries(format!("{}\n{}", surrender(), game("a4-a7")))), ["ok"; 2]);
}

#[test]
#[ignore = "needs the outside data"]
fn the_real_logs_have_the_result_of_their_first_ending() {
    let folder = outside_data("ucc-logs");
    for (name, plies, expected) in [
        ("1-doi-peternlewis-attrition", 643, "red no-moves"),
        ("2-celsius-doi-flag", 298, "blue flag"),
        ("3-peternlewis-celsius-flag", 224, "blue flag"),
        ("4-asmodeus-vixen-flag", 254, "blue flag"),
        // Red surrenders because it is walled in.
        ("5-peternlewis-doi-surrender-sigpipe", 478, "blue no-moves"),
        ("6-doi-asmodeus-turncap", 1998, "draw move-limit"),
    ] {
        let record = only_game(std::fs::read(folder.join(format!("{name}.log"))).unwrap());
        assert_eq!((record.moves().len(), verdict(&record).as_str()), (plies, expected), "{name}");
    }
}
