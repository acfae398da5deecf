use std::convert::Infallible;
use std::io::{self, Read, Write};

use rawzip::{CompressionMethod, ZipArchiveWriter};
use vaandel_records::{Entry, Importer, Limits};

use crate::support::*;

fn zip(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut bytes = Vec::new();
    let mut archive = ZipArchiveWriter::new(&mut bytes);
    for &(name, content) in files {
        let file = archive.new_file(name).compression_method(CompressionMethod::DEFLATE);
        let (mut entry, config) = file.start().unwrap();
        let encoder = flate2::write::DeflateEncoder::new(&mut entry, flate2::Compression::fast());
        let mut writer = config.wrap(encoder);
        writer.write_all(content).unwrap();
        let (encoder, descriptor) = writer.finish().unwrap();
        encoder.finish().unwrap();
        entry.finish(descriptor).unwrap();
    }
    archive.finish().unwrap();
    bytes
}

fn sources(entries: &[Entry]) -> Vec<String> {
    entries.iter().map(|entry| entry.source.to_string()).collect()
}

/// Where a field of the first member's header stands in a zip's index.
fn index_field(archive: &[u8], offset: usize) -> usize {
    archive.windows(4).position(|mark| mark == b"PK\x01\x02").unwrap() + offset
}

#[test]
fn a_zip_yields_its_games_and_passes_over_other_files() {
    let (one, two) = (game("a4-a5"), game("a4-a5").repeat(2));
    let archive = zip(&[
        ("readme.txt", b"Our games"),
        ("__MACOSX/._a.xml", b"\0\x05"),
        ("misnamed.jpg", one.as_bytes()),
        ("broken.xml", b"nothing"),
        ("2015/b.gz", &gzip(two)),
        ("inner.zip", &zip(&[("c", one.as_bytes())])),
    ]);
    let mut found = Vec::new();
    let Ok(summary) = Importer::new().read_stream("in", archive.as_slice(), |entry| {
        found.push(entry);
        Ok::<(), Infallible>(())
    });
    let expected = [
        "in/misnamed.jpg#1",
        "in/broken.xml",
        "in/2015/b.gz#1",
        "in/2015/b.gz#2",
        "in/inner.zip/c#1",
    ];
    assert_eq!(sources(&found), expected);
    assert_eq!(codes(&found), ["ok", "unknown-format", "ok", "ok", "ok"]);
    assert_eq!((summary.skipped, summary.first_skipped.as_deref()), (1, Some("in/readme.txt")));
    assert_eq!(sources(&entries(archive)), expected);
}

#[test]
fn an_archive_without_games_says_so() {
    assert_eq!(only_fault(zip(&[])).code(), "no-games");
    assert_eq!(only_fault(zip(&[("cat.png", b"\x89PNG")])).code(), "no-games");
    assert_eq!(param(&only_fault(b"7z\xbc\xaf\x27\x1c"), "kind"), "7z");
}

#[test]
fn joined_gzip_files_are_read_to_the_end() {
    assert_eq!(codes(&entries(gzip(game("a4-a5")).repeat(3))), ["ok"; 3]);
}

#[test]
fn damage_is_reported_after_the_games_before_it() {
    let text: String = (0..3000).map(|round| game(&format!("[Round \"{round}\"] a4-a5"))).collect();
    let packed = gzip(text);
    let found = codes(&entries(&packed[..packed.len() / 2]));
    let (last, before) = found.split_last().unwrap();
    assert_eq!(*last, "damaged");
    assert!(before.len() > 1000 && before.iter().all(|code| *code == "ok"));

    let archive = zip(&[("a.vgn", game("").as_bytes())]);
    assert_eq!(only_fault(&archive[..archive.len() - 30]).code(), "damaged");
    let mut wrong_size = archive.clone();
    wrong_size[index_field(&archive, 24)] ^= 1;
    assert_eq!(only_fault(wrong_size).code(), "damaged");
    let mut locked = archive.clone();
    locked[index_field(&archive, 8)] |= 1;
    assert_eq!(only_fault(locked).code(), "unsupported-archive");
}

#[test]
fn nesting_has_a_limit() {
    let three = gzip(zip(&[("a.gz", &gzip(game("")))]));
    only_game(&three);
    assert_eq!(only_fault(gzip(three)).code(), "too-deep");
}

#[test]
fn unpacked_size_has_one_limit_for_a_whole_file() {
    let limits = Limits::default().unpacked_bytes(20_000);
    let games = game("a4-a5").repeat(100);
    assert_eq!(codes(&entries_within(limits, gzip(&games))), ["ok"; 100]);

    let admitted = zip(&[("a", games.as_bytes()), ("b", games.as_bytes())]);
    assert_eq!(codes(&entries_within(limits, admitted)), ["unpacked-too-large"]);

    let packed = gzip(&games);
    let hidden =
        codes(&entries_within(limits, zip(&[("a", &packed), ("b", &packed), ("c", &packed)])));
    assert!(hidden.len() < 200);
    assert_eq!(
        hidden.iter().position(|code| *code == "unpacked-too-large"),
        Some(hidden.len() - 1)
    );
}

#[test]
fn the_number_of_games_can_be_limited() {
    let limits = Limits::default().games(2);
    assert_eq!(codes(&entries_within(limits, game("a4-a5").repeat(2))), ["ok", "ok"]);
    assert_eq!(
        codes(&entries_within(limits, game("a4-a5").repeat(9))),
        ["ok", "ok", "too-many-games"]
    );
}

#[test]
fn endless_input_is_refused() {
    for byte in [0, b'\n', b'['] {
        let importer = Importer::new().limits(Limits::default().game_bytes(50_000));
        let start = game("");
        let endless = start.as_bytes().chain(io::repeat(byte));
        let error =
            importer.read_stream("in", endless, |entry| entry.record.map(drop)).unwrap_err();
        assert_eq!(error.code(), "too-large");
    }
}

#[test]
fn a_game_is_handed_over_before_the_rest_is_read() {
    let text = game("a4-a5").repeat(5000);
    let mut input = io::Cursor::new(&text);
    assert!(Importer::new().read_stream("in", &mut input, |_| Err(())).is_err());
    assert!(input.position() < 20_000, "{} of {}", input.position(), text.len());
}

#[test]
fn a_folder_is_walked_in_order_of_name() {
    let folder = tempfile::tempdir().unwrap();
    for name in ["b.vgn", "a/z.vgn", ".git/x.vgn", "c.txt"] {
        let path = folder.path().join(name);
        std::fs::create_dir_all(path.parent().unwrap()).unwrap();
        std::fs::write(path, if name == "c.txt" { "notes".to_owned() } else { game("") }).unwrap();
    }
    let mut files = Vec::new();
    let summary = Importer::new().read_path(folder.path(), |entry| {
        files.push(std::path::PathBuf::from(entry.source.file()));
        entry.record.map(drop)
    });
    assert_eq!(files, [folder.path().join("a").join("z.vgn"), folder.path().join("b.vgn")]);
    assert_eq!(summary.unwrap().skipped, 1);

    let absent =
        Importer::new().read_path(folder.path().join("absent"), |entry| entry.record.map(drop));
    assert_eq!(absent.unwrap_err().code(), "unreadable");
}
