//! Spreadsheets, and the documents that cannot be read.

use std::io::{Cursor, Write};

use vaandel_records::{Error, MAX_SETUP_BYTES, read_setups, read_text};
use zip::write::SimpleFileOptions;
use zip::{CompressionMethod, ZipWriter};

use crate::support::*;

fn zipped(members: &[(&str, &str)]) -> Vec<u8> {
    let mut archive = ZipWriter::new(Cursor::new(Vec::new()));
    for &(name, content) in members {
        let method = if name == "mimetype" {
            CompressionMethod::Stored
        } else {
            CompressionMethod::Deflated
        };
        archive.start_file(name, SimpleFileOptions::default().compression_method(method)).unwrap();
        archive.write_all(content.as_bytes()).unwrap();
    }
    archive.finish().unwrap().into_inner()
}

/// Each sheet is its cells' references and values.
fn xlsx(sheets: &[Vec<(String, String)>]) -> Vec<u8> {
    let each = |write: &dyn Fn(usize) -> String| String::from_iter((0..sheets.len()).map(write));
    let kind = "http://schemas.openxmlformats.org/officeDocument/2006/relationships";
    let list = each(&|n| format!(r#"<sheet name="Sheet{n}" sheetId="{n}" r:id="r{n}"/>"#));
    let links = each(&|n| {
        format!(r#"<Relationship Id="r{n}" Type="{kind}/worksheet" Target="worksheets/{n}.xml"/>"#)
    });
    let root =
        format!(r#"<Relationship Id="w" Type="{kind}/officeDocument" Target="xl/workbook.xml"/>"#);
    let mut members = vec![
        ("_rels/.rels".to_owned(), format!("<Relationships>{root}</Relationships>")),
        (
            "xl/workbook.xml".to_owned(),
            format!(r#"<workbook xmlns:r="{kind}"><sheets>{list}</sheets></workbook>"#),
        ),
        (
            "xl/_rels/workbook.xml.rels".to_owned(),
            format!("<Relationships>{links}</Relationships>"),
        ),
    ];
    for (number, cells) in sheets.iter().enumerate() {
        let cells = String::from_iter(cells.iter().map(|(at, value)| match value.parse::<u8>() {
            Ok(_) => format!(r#"<row><c r="{at}"><v>{value}</v></c></row>"#),
            Err(_) => {
                format!(r#"<row><c r="{at}" t="inlineStr"><is><t>{value}</t></is></c></row>"#)
            }
        }));
        let sheet = format!("<worksheet><sheetData>{cells}</sheetData></worksheet>");
        members.push((format!("xl/worksheets/{number}.xml"), sheet));
    }
    zipped(&Vec::from_iter(members.iter().map(|(name, text)| (name.as_str(), text.as_str()))))
}

/// A setup whose front-left square is in this column and row.
fn placed(setup: &str, left: char, top: usize) -> Vec<(String, String)> {
    let cells = (top..).zip(setup.split('/')).flat_map(|(row, letters)| {
        let pieces = (left..).zip(letters.chars()).filter(|&(_, letter)| letter != '.');
        pieces
            .map(move |(column, it)| (format!("{column}{row}"), it.to_string().replace('X', "10")))
    });
    cells.collect()
}

fn ods(rows: &str) -> Vec<u8> {
    let table = format!(r#"<table:table table:name="Mine">{rows}</table:table>"#);
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &format!("<office:document-content>{table}</office:document-content>")),
    ])
}

fn ods_row(repeats: usize, cells: &str) -> String {
    format!(r#"<table:table-row table:number-rows-repeated="{repeats}">{cells}</table:table-row>"#)
}

fn ods_cell(repeats: usize, text: &str) -> String {
    let start = format!(r#"<table:table-cell table:number-columns-repeated="{repeats}""#);
    match text {
        "." => format!("{start}/>"),
        _ => format!(
            r#"{start} office:value-type="string"><text:p>{text}</text:p></table:table-cell>"#
        ),
    }
}

fn read(bytes: Vec<u8>) -> Result<Vec<String>, Error> {
    Ok(read_setups(&bytes)?.iter().map(|typed| typed.setup().to_string()).collect())
}

fn cell(at: &str, text: &str) -> Vec<(String, String)> {
    vec![(at.to_owned(), text.to_owned())]
}

#[test]
fn every_sheet_of_an_xlsx_is_read() {
    let titled = [cell("A1", "My best"), placed(CLASSIC, 'C', 3)].concat();
    let corner = "22391...../XBF......./........../..........";
    let sheets =
        [titled, cell("B2", "Notes"), Vec::new(), placed(corner, 'A', 1), cell("A1", EXPOSED)];
    assert_eq!(read(xlsx(&sheets)).unwrap(), [CLASSIC, corner, EXPOSED]);
    assert_eq!(read(xlsx(&[placed(corner, 'H', 5)])).unwrap_err().code(), "setup-unclear");

    let error = read(xlsx(&[Vec::new(), placed(&CLASSIC.replace('F', "B"), 'A', 1)])).unwrap_err();
    assert_eq!((error.code(), param(&error, "sheet")), ("setup-army", "Sheet1"));
}

#[test]
fn a_list_is_the_first_sheet_that_has_anything() {
    let list = [cell("A1", "Name"), cell("A2", "Smit, Renée")].concat();
    let text = read_text(&xlsx(&[Vec::new(), list, cell("A1", "Notes")])).unwrap();
    assert_eq!(text.trim(), "Name\nSmit, Renée");
    assert_eq!(read_text(&ods(&ods_row(2, &ods_cell(1, "Jan")))).unwrap().trim(), "Jan\nJan");
}

#[test]
fn an_ods_is_read_with_its_repeated_cells() {
    for setup in [CLASSIC, EXPOSED] {
        let rows = setup.split('/').map(|row| {
            let runs = row.as_bytes().chunk_by(u8::eq);
            let cells = runs.map(|run| ods_cell(run.len(), &char::from(run[0]).to_string()));
            ods_row(1, &(String::from_iter(cells) + &ods_cell(16_374, ".")))
        });
        let rest = ods_row(1_048_572, &ods_cell(16_384, "."));
        assert_eq!(read(ods(&(String::from_iter(rows) + &rest))).unwrap(), [setup]);
    }
}

#[test]
fn a_small_file_cannot_stand_for_a_huge_sheet() {
    let (one, long) = (ods_cell(1, "2"), "x".repeat(100_000));
    let far_apart = [
        ods_row(1, &one),
        ods_row(9000, &ods_cell(1, ".")),
        ods_row(1, &(ods_cell(9000, ".") + &one)),
    ];
    for (bytes, code) in [
        (xlsx(&[cell("XFD1048576", "2")]), "sheet-too-large"),
        (xlsx(&[cell("A1", &" ".repeat(MAX_SETUP_BYTES))]), "unpacked-too-large"),
        (xlsx(&vec![Vec::new(); 101]), "bad-sheet"),
        (ods(&ods_row(9000, &ods_cell(9000, "2"))), "sheet-too-large"),
        (ods(&far_apart.concat()), "sheet-too-large"),
        (ods(&ods_row(900, &ods_cell(900, &long))), "unpacked-too-large"),
        (ods(&ods_row(900, &ods_cell(10, r#"<text:s text:c="30000"/>"#))), "unpacked-too-large"),
        (ods("<table:table-row>"), "bad-sheet"),
    ] {
        assert_eq!(read(bytes).unwrap_err().code(), code);
    }
}

#[test]
fn a_document_or_a_picture_is_named_for_what_it_is() {
    for (bytes, kind) in [
        (zipped(&[("[Content_Types].xml", "<a/>"), ("word/document.xml", "<a/>")]), "Word"),
        (zipped(&[("mimetype", "application/vnd.oasis.opendocument.text")]), "LibreOffice"),
        (b"%PDF-1.7\n".to_vec(), "PDF"),
        (br"{\rtf1\ansi my game}".to_vec(), "Rich Text"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1".to_vec(), "Microsoft Office"),
    ] {
        assert_eq!(param(&only_fault(&bytes), "kind"), kind);
        assert_eq!(param(&read(bytes).unwrap_err(), "kind"), kind);
    }
    assert_eq!(param(&only_fault(xlsx(&[])), "kind"), "Microsoft Excel");
    assert_eq!(read(b"\x89PNG\r\n".to_vec()).unwrap_err().code(), "picture");
    let mixed = zipped(&[("rules.pdf", "%PDF-1.7"), ("game.vgn", &game(""))]);
    assert_eq!(codes(&entries(mixed)), ["ok"]);
}
