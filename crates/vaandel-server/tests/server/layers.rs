//! The source reads routes, then services, then store, with no circle of imports.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

/// Each file's code before its tests, by its module path. The crate's root is the empty path.
type Sources = BTreeMap<Vec<String>, String>;

fn read(folder: &Path, module: &[String], sources: &mut Sources) {
    for entry in std::fs::read_dir(folder).unwrap() {
        let file = entry.unwrap().path();
        let name = file.file_stem().unwrap().to_str().unwrap().to_owned();
        let mut path = module.to_vec();
        path.extend((name != "mod" && name != "lib").then_some(name));
        if file.is_dir() {
            read(&file, &path, sources);
        } else {
            let text = std::fs::read_to_string(file).unwrap();
            let lines = text.lines().take_while(|line| *line != "#[cfg(test)]");
            let code: Vec<_> = lines.filter(|line| !line.trim().starts_with("//")).collect();
            sources.insert(path, code.join(" "));
        }
    }
}

fn sources() -> Sources {
    let mut sources = Sources::new();
    read(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), &[], &mut sources);
    sources
}

/// Every path with a `::` in the code, with `a::{b, c}` spelled out.
fn paths(code: &str) -> Vec<Vec<&str>> {
    let (mut found, mut path, mut groups) = (Vec::new(), Vec::new(), Vec::<Vec<&str>>::new());
    let is_word = |letter: char| letter.is_alphanumeric() || letter == '_';
    for piece in code.split_inclusive(|letter| !is_word(letter)) {
        let word = piece.trim_end_matches(|letter| !is_word(letter));
        path.extend((!word.is_empty()).then_some(word));
        match &piece[word.len()..] {
            ":" => continue,
            "{" => groups.push(if word.is_empty() { path.clone() } else { Vec::new() }),
            "}" => drop(groups.pop()),
            _ => {}
        }
        found.extend((path.len() > 1 && !word.is_empty()).then(|| path.clone()));
        path = groups.last().cloned().unwrap_or_default();
    }
    found
}

/// The other files that a file names.
fn imports<'a>(sources: &'a Sources, module: &[String]) -> BTreeSet<&'a [String]> {
    let resolve = |path: Vec<&str>| {
        let mut full = module.to_vec();
        for word in path {
            match word {
                "crate" => full.clear(),
                "super" => drop(full.pop()),
                _ => full.push(word.to_owned()),
            }
        }
        (0..=full.len()).rev().find_map(|length| sources.get_key_value(&full[..length]))
    };
    let files = paths(&sources[module]).into_iter().filter_map(resolve);
    files.map(|(file, _)| file.as_slice()).filter(|&file| file != module).collect()
}

/// The files that are in a circle, or that import one.
fn entangled(sources: &Sources) -> Vec<String> {
    let mut left: BTreeMap<_, _> =
        sources.keys().map(|file| (file.as_slice(), imports(sources, file))).collect();
    while let Some(&leaf) =
        left.keys().find(|&file| left[file].iter().all(|import| !left.contains_key(import)))
    {
        left.remove(leaf);
    }
    left.keys().map(|file| file.join("::")).collect()
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    let mut sources = sources();
    assert_eq!(entangled(&sources), [] as [String; 0]);

    let writer = sources.get_mut(&["store", "writer"].map(String::from)[..]).unwrap();
    writer.push_str(" use super::{sql, open::Store};");
    assert!(entangled(&sources).contains(&"store::writer".to_owned()), "a circle goes unseen");
}

#[test]
fn routes_use_services_which_use_the_store() {
    let sources = sources();
    let layer = |file: &[String]| file.first().cloned().unwrap_or_default();
    let mut steps = BTreeSet::new();
    for (file, code) in &sources {
        steps.extend(imports(&sources, file).into_iter().map(|to| [layer(file), layer(to)]));
        assert!(layer(file) == "store" || !code.contains("sqlx"), "{file:?} has SQL");
        assert!(layer(file) != "routes" || !code.contains(".store"), "{file:?} skips a layer");
    }
    let has = |from: &str, to: &str| steps.contains(&[from, to].map(String::from));
    assert!(has("routes", "services") && has("services", "store"));
    assert!(!has("routes", "store") && !has("services", "routes"));
    assert!(!has("store", "services") && !has("store", "routes"));
}
