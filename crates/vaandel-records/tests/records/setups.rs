use proptest::prelude::*;
use vaandel_records::{Error, MAX_SETUP_BYTES, read_setups};
use vaandel_rules::{Rank, Setup, Variant};

use crate::support::*;

const ROWS: &str = "262X749426\n5824261285\nB57B65B723\n33BFB34B23\n";

fn read(bytes: impl AsRef<[u8]>) -> Result<String, Error> {
    let setups = read_setups(bytes.as_ref())?;
    Ok(Vec::from_iter(setups.iter().map(|typed| typed.setup().to_string())).join(" "))
}

/// Each row of [`ROWS`] rewritten, given its number from 1.
fn each_row(rewrite: impl Fn(usize, &str) -> String) -> String {
    (1..).zip(ROWS.lines()).map(|(number, row)| rewrite(number, row) + "\n").collect()
}

fn parted(row: &str, separator: &str) -> String {
    Vec::from_iter(row.chars().map(String::from)).join(separator).replace('X', "10")
}

#[test]
fn labels_frames_and_remarks_are_no_squares() {
    let numbered =
        each_row(|number, row| format!("{0} | {1} | {0}", 5 - number, parted(row, " | ")));
    for text in [
        each_row(|number, row| format!("Row {number}: {row}")),
        each_row(|number, row| format!("{number}. {row}")),
        each_row(|number, row| format!("{number}) {row}")),
        each_row(|_, row| format!("- {row}")),
        each_row(|_, row| parted(row, ", ")).trim().replace('\n', "; "),
        CLASSIC.replace('/', "-"),
        format!("{CLASSIC}."),
        each_row(|number, row| format!("{row} (row {number})")),
        each_row(|_, row| format!("----------\n\t{row},")),
        each_row(|_, row| format!(";;{};;\n;;;;;;;;;;;;;", parted(row, ";"))),
        each_row(|_, row| format!("[\"{}\"],", parted(row, "\", \""))),
        each_row(|_, row| format!("│{}│\n├─┼─┼─┼─┼─┼─┼─┼─┼─┼─┤", parted(row, "│"))),
        each_row(|_, row| parted(row, "-")),
        each_row(|_, row| parted(row, "/")),
        format!("  a b c d e f g h i j\n{numbered}"),
        format!("1 2 3 4 5 6 7 8 9 10\n{ROWS}"),
        format!(
            ",0,1,2,3,4,5,6,7,8,9\n{}",
            each_row(|n, row| format!("{},{}", n - 1, parted(row, ",")))
        ),
        format!("Setup 2;;;;;;;;;\n{}", each_row(|_, row| parted(row, ";"))),
        each_row(|_, row| format!("Some row\t{}", parted(row, "\t"))),
        format!("2026-12-25\nv2\n{ROWS}\n25/12/2026"),
        format!("[RedSetup \"{CLASSIC}\"]"),
        ROWS.replace('\n', ", "),
        ROWS.replace('2', "２"),
        each_row(|_, row| format!("{};checked twice;", parted(row, ";"))),
        each_row(|n, row| format!("Row {n},{},fine", parted(row, ",")).replace(",6,", ",6E+00,")),
        each_row(|_, row| parted(row, ";").replace('2', "2,00").replace("10", "1.0e+01")),
    ] {
        assert_eq!(read(&text).as_deref(), Ok(CLASSIC), "{text}");
    }
    for bytes in resaved(ROWS) {
        assert_eq!(read(bytes).unwrap(), CLASSIC);
    }
}

fn any_setup() -> impl Strategy<Value = Setup> {
    prop::sample::select(Variant::ALL).prop_flat_map(|variant| {
        let mut cells: Vec<Option<Rank>> = variant.pieces().map(Some).collect();
        cells.resize(40, None);
        Just(cells).prop_shuffle().prop_map(|cells| Setup::new(cells.try_into().unwrap()).unwrap())
    })
}

proptest! {
    #![proptest_config(seeded(2000))]

    #[test]
    fn every_spelling_of_every_army_is_read(
        setup in any_setup(),
        separator in prop::sample::select(vec!["", " ", "\t", ",", "; ", "|"]),
        row_end in prop::sample::select(vec!["\n", "\r\n", "\n\n", "/"]),
        // Spy to marshal, bomb and flag.
        names in prop::sample::select(vec![
            "1 2 3 4 5 6 7 8 9 10 B F", "s 2 3 4 5 6 7 8 9 m b v", "S 9 8 7 6 5 4 3 2 1 B F",
        ]),
        leaves_blank: bool,
    ) {
        let name = |cell: &Option<Rank>| match cell {
            Some(rank) => names.split(' ').nth("123456789XBF".find(rank.letter()).unwrap()).unwrap(),
            None if leaves_blank && !["", " "].contains(&separator) => "",
            None => ".",
        };
        let rows = setup.cells().chunks(10).map(|row| Vec::from_iter(row.iter().map(name)).join(separator));
        let text = Vec::from_iter(rows).join(row_end);
        prop_assert_eq!(read(&text), Ok(setup.to_string()), "{:?}", text);
    }
}

#[test]
fn a_zero_on_its_own_is_an_empty_square() {
    let rows = Vec::from_iter(EXPOSED.split('/').map(|row| parted(row, ",").replace('.', "0")));
    assert_eq!(read(rows.join("\n")).unwrap(), EXPOSED);
}

#[test]
fn labels_on_some_rows_do_not_shift_the_others() {
    let sheet = "Front,2,,,,,,,,,3\n,,,,,,,,,9,\n,,,,10,1,,,,,\nBack row,B,F,,,,,,,,2";
    for separator in [",", ";", "\t"] {
        let setup = read(sheet.replace(',', separator));
        assert_eq!(setup.unwrap(), "2........3/........9./...X1...../BF.......2");
    }
}

#[test]
fn a_list_gives_every_setup() {
    let both = format!("{CLASSIC} {EXPOSED}");
    assert_eq!(read(format!("{CLASSIC}\n{EXPOSED}\n")).unwrap(), both);
    assert_eq!(read(format!("One\n{ROWS}\nTwo\n{}", EXPOSED.replace('/', "\n"))).unwrap(), both);
    let error = read(format!("{CLASSIC}\n{}\n", CLASSIC.replace('X', "Z"))).unwrap_err();
    assert_eq!((error.code(), error.line()), ("setup-letter", Some(2)));
}

#[test]
fn what_is_wrong_or_unclear_is_named() {
    let middle_rows_only = ",,,,,,,,,\n,,,,,,,,,\n2,2,3,9,,,,,,\nX,1,B,F,,,,,,\n,,,,,,,,,\n";
    let middle_columns_only = ",2,2,,,,,,,,\n,3,9,,,,,,,,\n,X,1,,,,,,,,\n,B,F,,,,,,,,\n";
    for (text, code, says) in [
        (ROWS.replace("1285", "128"), "setup-row-length", "row 2 has 9 squares"),
        (ROWS.replace("5824261285", "582"), "setup-row-length", "row 2 has 3 squares"),
        (ROWS.replace("33BF", "33FF"), "setup-army", "one flag too many, one bomb missing"),
        (ROWS.replace('X', "Z"), "setup-letter", "'Z'"),
        (ROWS.replace("5824261285\n", ""), "setup-rows", "has 3"),
        (format!("Mine\n{ROWS}1-12-1999"), "setup-rows", "rows: 2, 3, 4, 5, 6"),
        (ROWS.replace("426\n", "426 right\n"), "setup-letter", "'r'"),
        (ROWS.replace(['\n', 'X'], ""), "setup-squares", "39"),
        ("2,,,,,,,,,3\nq,,,,,,,,9,\n,,,X,1,,,,,\nB,F,,,,,,,,2".into(), "setup-letter", "'q'"),
        (each_row(|_, row| parted(row, " ")).replace('9', "genral"), "setup-word", "`genral`"),
        (each_row(|_, row| parted(row, ",")).replace('9', "#N/A"), "setup-word", "`#N/A`"),
        (middle_rows_only.into(), "setup-unclear", "empty"),
        (middle_columns_only.into(), "setup-unclear", "empty"),
        ("Dear diary".into(), "no-setup", "four rows"),
        (String::new(), "no-setup", "four rows"),
        (" ".repeat(MAX_SETUP_BYTES + 1), "too-large", "limit"),
    ] {
        let error = read(&text).unwrap_err();
        assert!(error.code() == code && error.message().contains(says), "{text:.99}: {error}");
    }
}

#[test]
fn a_flag_in_front_can_be_turned_round() {
    let back_first = Vec::from_iter(ROWS.lines().rev()).join("\n");
    let typed = read_setups(back_first.as_bytes()).unwrap()[0];
    assert!(typed.flag_in_front());
    assert_eq!(typed.turned_round().to_string(), CLASSIC);
    assert!(!read_setups(ROWS.as_bytes()).unwrap()[0].flag_in_front());
}

/// The rows of [`ROWS`] as the opponent sees them.
fn rotated() -> Vec<String> {
    ROWS.lines().rev().map(|row| row.chars().rev().collect()).collect()
}

#[test]
fn ranks_may_be_named_in_four_languages() {
    // Spy to marshal, bomb and flag.
    for names in [
        "Spy Scout Miner Sergeant Lieutenant Captain Major Colonel General Marshal Bomb Flag",
        "spionne verkenner mineur sergeant luitenant kapitein majoor kolonel generaal maarschalk bom vlag",
        "SPION AUFKLÄRER MINEUR UNTEROFFIZIER LEUTNANT HAUPTMANN MAJOR OBERST GENERAL FELDMARSCHALL BOMBE FAHNE",
        "Espionne Éclaireur De\u{301}mineur Sergent Lieutenant Capitaine Commandant Colonel Général Maréchal Bombe Drapeau",
        "Spion 9 8 7 6 5 4 3 2 1 Bom D",
        "1 2 3 4 5 6 7 8 9 10 11 0",
        "1 2 3 4 5 6 7 8 9 10 0 11",
    ] {
        let name = |c| names.split(' ').nth("123456789XBF".find(c).unwrap()).unwrap();
        for separator in [" ", ";", "\t"] {
            let rows = each_row(|_, row| Vec::from_iter(row.chars().map(name)).join(separator));
            assert_eq!(read(format!("Flag left, 11-12\n{rows}")).as_deref(), Ok(CLASSIC), "{rows}");
        }
    }
    assert_eq!(read(ROWS.replace('F', "D")).unwrap(), CLASSIC);
    assert_eq!(read(format!("B bomb F flag S spy M marshal\n{ROWS}")).unwrap(), CLASSIC);
    let counted_on = each_row(|_, row| parted(row, ",")).replace('B', "12").replace('F', "13");
    assert_eq!(param(&read(counted_on).unwrap_err(), "numbers"), "12, 13");
}

#[test]
fn labels_say_which_row_is_the_front() {
    let back_first = Vec::from_iter(ROWS.lines().rev().map(String::from));
    let labelled = |rows: &[String], labels: [&str; 4]| -> String {
        rows.iter().zip(labels).map(|(row, it)| it.replace('@', &parted(row, ",")) + "\n").collect()
    };
    let mirrored = Vec::from_iter(rotated().into_iter().rev());
    for text in [
        labelled(&back_first, ["Back row: @", "Third row: @", "2nd from front: @", "Front row: @"]),
        labelled(&back_first, ["Achterste rij,@", ",@", ",@", ",@"]),
        labelled(&back_first, ["@", "@", "@", "@ (vorne)"]),
        labelled(&back_first, ["@,rangée arrière", "@,", "@,", "@,avant"]),
        labelled(&back_first, ["BACK\n@", "@", "@", "@\nFRONT"]),
        labelled(&rotated(), ["10,@", "9,@", "8,@", "7,@"]),
        labelled(&rotated(), ["Row 10: @", "Row 9: @", "Row 8: @", "Row 7: @"]),
        labelled(&rotated(), [",j,i,h,g,f,e,d,c,b,a\n1,@", "2,@", "3,@", "4,@"]),
        labelled(&mirrored, ["j i h g f e d c b a\n@,4", "@,3", "@,2", "@,1"]),
        format!("Flag at the back\n{ROWS}"),
        format!("A B C D E F G H I J\n{}", each_row(|number, row| format!("{number} {row}"))),
    ] {
        assert_eq!(read(&text).as_deref(), Ok(CLASSIC), "{text}");
    }
    let bold = labelled(&back_first, ["Front: @", "@", "@", "@"]);
    let typed = read_setups(bold.as_bytes()).unwrap()[0];
    assert_eq!((typed.turned_round().to_string(), typed.flag_in_front()), (CLASSIC.into(), false));
}

#[test]
fn a_whole_board_gives_red_and_then_blue() {
    let (far, near) = (rotated().join("\n"), EXPOSED.replace('/', "\n"));
    for middle in ["..~~..~~..", "  ##  ##  ", ",,meer,meer,,,meer,meer,,", ".........."] {
        let board = format!("{far}\n{middle}\n{middle}\n{near}\n");
        assert_eq!(read(&board), Ok(format!("{EXPOSED} {CLASSIC}")), "{board}");
    }
    let board = format!("{far}\n..~~..~~..\n..~~..~~..\n{near}\n");
    assert_eq!(read(board.repeat(2)), Ok([EXPOSED, CLASSIC].repeat(2).join(" ")));
    let from_blues_seat = (1..).zip(board.lines()).map(|(number, row)| format!("{number} {row}\n"));
    assert_eq!(read(String::from_iter(from_blues_seat)), Ok(format!("{CLASSIC} {EXPOSED}")));
    for rule in ["~~~~\n~~~~", "~ ~ ~ ~", "----------\n----------"] {
        assert_eq!(read(format!("{ROWS}{rule}\n{ROWS}")), Ok([CLASSIC; 2].join(" ")), "{rule}");
    }
}

#[test]
fn a_record_gives_its_setups_whatever_its_moves() {
    let typed = read_setups(game("a4-a5 oops").repeat(2).as_bytes()).unwrap();
    assert_eq!(Vec::from_iter(typed.iter().map(|it| it.setup().to_string())), [EXPOSED; 4]);
    assert!(!typed[0].flag_in_front());
    assert_eq!(read(format!("MY RED SETUP\n{ROWS}")).unwrap(), CLASSIC);
    assert_eq!(read("[Start \"Fa1.Xe4_Fj10.2e7_red\"]").unwrap_err().code(), "game-from-position");
}

#[test]
fn stg_counts_from_the_owners_back_right_corner() {
    let in_order: Vec<u8> = (0..40).flat_map(|place| [place % 10, place / 10]).collect();
    let expected = "BBBBBB2222/2222333334/4445555666/6777889X1F";
    assert_eq!(read(in_order.repeat(2)).unwrap(), [expected; 2].join(" "));

    assert_eq!(param(&read(&in_order.repeat(2)[..150]).unwrap_err(), "number"), "2");
    let mut twice = in_order;
    twice[2] = 0;
    assert_eq!(read(twice).unwrap_err().code(), "bad-stg");
}

#[test]
#[ignore = "needs the outside data"]
fn the_typed_examples_have_their_expected_answers() {
    let folder = outside_data("typed-setups");
    let answers = std::fs::read_to_string(folder.join("expected.tsv")).unwrap();
    assert_eq!(answers.lines().count(), 11);
    for (name, expected) in answers.lines().map(|line| line.split_once('\t').unwrap()) {
        match (read(std::fs::read(folder.join(name)).unwrap()), expected.strip_prefix("refused: "))
        {
            (Err(error), Some(why)) => {
                assert!(error.message().contains(&why.replace("nine", "9")), "{name}: {error}");
            }
            (found, _) => assert_eq!(found.as_deref(), Ok(expected), "{name}"),
        }
    }
}

#[test]
#[ignore = "needs the outside data"]
fn the_list_of_human_barrage_setups_is_read_whole() {
    let path = outside_data("human-setups-barrage.txt.gz");
    assert_eq!(read_setups(&std::fs::read(path).unwrap()).unwrap().len(), 3434);
}
