//! Writes the page's types, and checks that the committed ones are fresh.

use std::collections::BTreeMap;
use std::path::Path;

use ts_rs::{Config, TS, TypeVisitor};

use super::*;

const HEADER: &str = "\
// Generated from crates/vaandel-table/src/api; do not edit. To refresh:
//   VAANDEL_UPDATE=1 cargo test -p vaandel-table --lib fresh
";

/// Name each type that a route takes or gives. The types inside them follow by themselves.
fn visit_routes(types: &mut Declarations) {
    types.visit::<Advice>();
    types.visit::<AnalysisBoard>();
    types.visit::<AnalysisLine>();
    types.visit::<Health>();
    types.visit::<Join>();
    types.visit::<LiveMessage>();
    types.visit::<Lobby>();
    types.visit::<MyGames>();
    types.visit::<MyGamesQuery>();
    types.visit::<NewGame>();
    types.visit::<Offer>();
    types.visit::<Pack>();
    types.visit::<PackedGame>();
    types.visit::<PlayMove>();
    types.visit::<Practice>();
    types.visit::<PuzzleHint>();
    types.visit::<PuzzleList>();
    types.visit::<PuzzleMoves>();
    types.visit::<PuzzleState>();
    types.visit::<Seat>();
    types.visit::<ServerInfo>();
    types.visit::<SetupText>();
    types.visit::<TakeBack>();
    types.visit::<Transfer>();
    types.visit::<Unpack>();
    types.visit::<Unpacked>();
    types.visit::<View>();
}

struct Declarations {
    config: Config,
    by_name: BTreeMap<String, String>,
}

impl TypeVisitor for Declarations {
    fn visit<T: TS + 'static + ?Sized>(&mut self) {
        if T::output_path().is_some() {
            let text =
                format!("{}export {}\n", T::docs().unwrap_or_default(), T::decl(&self.config));
            if self.by_name.insert(T::ident(&self.config), text).is_none() {
                T::visit_dependencies(self);
            }
        }
        T::visit_generics(self);
    }
}

fn declarations(visit: fn(&mut Declarations)) -> BTreeMap<String, String> {
    let config = Config::new().with_large_int("number");
    let mut types = Declarations { config, by_name: BTreeMap::new() };
    visit(&mut types);
    types.by_name
}

pub(super) fn keep_fresh(name: &str, parts: impl IntoIterator<Item = String>) {
    let file = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../web/src/api").join(name);
    let parts: Vec<_> = [HEADER.to_owned()].into_iter().chain(parts).collect();
    let fresh: String =
        parts.join("\n").lines().map(|line| format!("{}\n", line.trim_end())).collect();

    if std::env::var_os("VAANDEL_UPDATE").is_some() {
        std::fs::write(&file, fresh).unwrap();
    } else {
        let committed = std::fs::read_to_string(&file).expect("the page's source is missing");
        assert!(committed.replace('\r', "") == fresh, "{name} is stale.\n{HEADER}");
    }
}

#[test]
fn the_pages_types_are_fresh() {
    keep_fresh("types.ts", declarations(visit_routes).into_values());
}

/// A file of its own for some routes, which imports what it shares with `types.ts`.
fn keep_fresh_beside_core(name: &str, mut own: BTreeMap<String, String>) {
    let core = declarations(visit_routes);
    let mut shared: Vec<String> = core.into_keys().filter(|it| own.remove(it).is_some()).collect();
    let mentions = |text: &String, name: &str| {
        text.split(|letter: char| !letter.is_alphanumeric()).any(|word| word == name)
    };
    shared.retain(|name| own.values().any(|text| mentions(text, name)));
    let import = format!("import type {{ {} }} from \"./types\";\n", shared.join(", "));
    keep_fresh(name, [import].into_iter().chain(own.into_values()));
}

#[test]
fn the_members_types_are_fresh() {
    keep_fresh_beside_core("member-types.ts", declarations(members::visit_routes));
}

#[test]
fn the_ratings_types_are_fresh() {
    keep_fresh_beside_core("rating-types.ts", declarations(ratings::visit_routes));
}

#[test]
fn the_tournaments_types_are_fresh() {
    keep_fresh_beside_core("tournament-types.ts", declarations(tournaments::visit_routes));
}

#[test]
fn the_coachs_types_are_fresh() {
    let mut own = declarations(coach::visit_routes);
    for (name, codes) in coach::codes() {
        let union = codes.join("\" | \"");
        own.insert(name.to_owned(), format!("export type {name} = \"{union}\";\n"));
    }
    keep_fresh_beside_core("coach-types.ts", own);
}
