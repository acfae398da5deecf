use std::io::Write;

use crate::support::{EXPOSED, command, exposed_game, vaandel_with_input};

const GSN: &str = "#X38FA11 Stratego-Notation v2\ntype 1\n\
    BAEAAAAAADAAAACAAAAAAAAAAAAAKADAAALAAAAMAA__AA__AAAA__AA__AAYAAAAXAAAPAWAAAAAAAAAAAAAOAAAAPAAAAAAQAN\n\
    A4-A7\nEND\nanna vs blue result 1 winner 0\n";

#[test]
fn another_format_becomes_vgn_and_then_stays_the_same() {
    let first = vaandel_with_input(&["convert", "-"], GSN).expect_status(0);
    let expected = format!(
        "[Format \"1\"]\n[Red \"anna\"]\n[Variant \"barrage\"]\n[Rules \"basic\"]\n\
         [RedSetup \"{EXPOSED}\"]\n[BlueSetup \"{EXPOSED}\"]\n\
         [Result \"red\"]\n[Ending \"flag\"]\n\n1. a4-a7\n\n"
    );
    assert_eq!((&first.stdout, first.stderr.as_str()), (&expected, ""));
    assert_eq!(vaandel_with_input(&["convert", "-"], &expected).stdout, expected);
}

#[test]
fn a_faulty_game_is_reported_and_left_out() {
    let input = ["a4-a5 {first}", "a4-b5", "a4-a6 {third}"].map(exposed_game).concat();
    let run = vaandel_with_input(&["convert", "-"], input).expect_status(1);
    assert_eq!(run.stdout.matches("[Format").count(), 2);
    assert!(run.stdout.contains("{first}") && run.stdout.contains("{third}"));
    assert!(run.stderr.contains("game 2: ply 1 (a4-b5)"), "{run:?}");
}

#[test]
fn gzipped_output_can_be_checked() {
    let mut child = command(&["convert", "-", "--gzip"]).spawn().unwrap();
    child.stdin.take().unwrap().write_all(GSN.as_bytes()).unwrap();
    let packed = child.wait_with_output().unwrap().stdout;
    assert_eq!(packed[..2], [0x1f, 0x8b]);
    assert!(
        vaandel_with_input(&["check", "-"], packed).expect_status(0).stdout.contains("red won")
    );
}
