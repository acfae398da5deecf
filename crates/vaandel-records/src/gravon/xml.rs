//! Gravon's XML files.

use std::collections::VecDeque;
use std::io::Read;

use roxmltree::{Document, Node, ParsingOptions};
use vaandel_rules::{Side, Variant};

use crate::record::Found;
use crate::text::{LineTest, Lines, find_word};
use crate::{Error, Limits, Record};

const ROOT: &str = "<stratego";
const ROOT_END: &str = "</stratego>";
/// A real file is four elements deep, and has at most three attributes in an element.
const MAX_DEPTH: usize = 32;
const MAX_ATTRIBUTES: usize = 32;

/// The games of a document that have not been handed out yet. Gravon itself writes one a file.
pub type Backlog = VecDeque<Result<Record, Error>>;

pub fn has_root(text: &str) -> bool {
    text.starts_with('<') && find_word(text, ROOT).is_some()
}

pub fn next_game<R: Read>(
    lines: &mut Lines<R>,
    limits: &Limits,
    opens_game: LineTest,
    backlog: &mut Backlog,
) -> Found {
    if backlog.is_empty() {
        let Some((text, first_line)) = next_document(lines, opens_game)? else { return Ok(None) };
        *backlog = games(&text, first_line, limits).unwrap_or_else(|error| [Err(error)].into());
    }
    Ok(backlog.pop_front())
}

/// The text of one document and the number of its first line. Joined files hold several.
fn next_document<R: Read>(
    lines: &mut Lines<R>,
    opens_game: LineTest,
) -> Result<Option<(String, u64)>, Error> {
    lines.begin_game();
    let (mut text, mut first_line) = (String::new(), 0);
    while let Some(mut line) = lines.next()? {
        if opens_game(line.text()) && !has_root(line.text()) {
            lines.put_back(line);
            break;
        }
        if text.is_empty() {
            if !line.text().starts_with('<') {
                continue;
            }
            first_line = line.number;
        }
        if let Some(end) = find_word(line.text(), ROOT_END).map(|at| at + ROOT_END.len()) {
            text.push_str(&line.text()[..end]);
            line.skip(end);
            lines.put_back(line);
            return Ok(Some((text, first_line)));
        }
        text.push_str(line.text());
        text.push('\n');
    }
    // What is left after the last document may be a mere comment.
    Ok(find_word(&text, ROOT).map(|_| (text, first_line)))
}

fn games(text: &str, first_line: u64, limits: &Limits) -> Result<Backlog, Error> {
    check_attributes(text)?;
    // A document type is harmless until it declares entities, which can expand enormously.
    let allow_dtd = !text.contains("<!ENTITY");
    // A move takes an element and the space after it.
    let nodes_limit =
        limits.plies.saturating_mul(3).saturating_add(1000).try_into().unwrap_or(u32::MAX);
    let options = ParsingOptions { allow_dtd, nodes_limit, ..Default::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        let reason = match error {
            roxmltree::Error::UnclosedRootNode | roxmltree::Error::UnexpectedEndOfStream => {
                "cut-short"
            }
            roxmltree::Error::DtdDetected => "entities",
            _ => "malformed",
        };
        let row = match error {
            roxmltree::Error::NodesLimitReached => return Error::too_many_plies(limits.plies),
            _ if reason == "cut-short" => text.lines().count().max(1) as u64,
            _ => error.pos().row.into(),
        };
        Error::bad_xml(error).with("reason", reason).on_line(first_line + row - 1)
    })?;
    if document.descendants().any(|node| node.ancestors().nth(MAX_DEPTH + 1).is_some()) {
        return Err(Error::too_deep(MAX_DEPTH));
    }
    let games = children(document.root_element(), "game").map(|node| game(node, limits));
    Some(games.collect::<Backlog>()).filter(|games| !games.is_empty()).ok_or_else(Error::no_games)
}

/// The parser's time is quadratic in the attributes of one element, and in namespaces.
fn check_attributes(text: &str) -> Result<(), Error> {
    let attributes = |tag: &str| tag.matches('=').count();
    let elements = text.split('<').filter(|tag| !tag.starts_with('!'));
    if elements.map(attributes).chain([text.matches("xmlns").count()]).any(|n| n > MAX_ATTRIBUTES) {
        let error = Error::bad_xml(format!("over the limit of {MAX_ATTRIBUTES} attributes"));
        return Err(error.with("reason", "attributes"));
    }
    Ok(())
}

fn game(node: Node<'_, '_>, limits: &Limits) -> Result<Record, Error> {
    let variant = match attribute(node, "type").to_ascii_lowercase().as_str() {
        "" => None,
        "duell" => Some(Variant::Duel),
        name => Some(name.parse().map_err(|_| Error::unsupported_variant(name))?),
    };
    let field = children(node, "field").next().ok_or_else(Error::no_setups)?;
    let mut record = super::start(variant, attribute(field, "content"))?;
    match fill(&mut record, node, limits) {
        Ok(()) => Ok(record),
        Err(error) => Err(error.with_partial(record)),
    }
}

fn fill(record: &mut Record, game: Node<'_, '_>, limits: &Limits) -> Result<(), Error> {
    for (ply, node) in (1usize..).zip(children(game, "move")) {
        let (from, to) = (attribute(node, "source"), attribute(node, "target"));
        let here = |error: Error| error.at_ply(ply, format!("{from}-{to}"));
        if let Some(id) = attribute(node, "id").parse().ok().filter(|&id: &usize| id != ply) {
            return Err(here(Error::out_of_order(id)));
        }
        if children(node, "rescue").next().is_some() {
            return Err(here(Error::unsupported_rescue()));
        }
        super::add_move(record, from, to, limits)?;
    }
    for (side, id) in Side::ALL.into_iter().zip(["1", "2"]) {
        let player = children(game, "player").find(|&player| attribute(player, "id") == id);
        super::set_name(record, side, player.and_then(|it| it.text()).unwrap_or_default());
    }
    children(game, "result").next().map_or(Ok(()), |result| {
        super::set_result(record, attribute(result, "type"), attribute(result, "winner"), 1)
    })
}

fn children<'a, 'i>(node: Node<'a, 'i>, name: &str) -> impl Iterator<Item = Node<'a, 'i>> {
    node.children().filter(move |child| child.tag_name().name().eq_ignore_ascii_case(name))
}

/// Empty when absent.
fn attribute<'a>(node: Node<'a, '_>, name: &str) -> &'a str {
    let found = node.attributes().find(|attribute| attribute.name().eq_ignore_ascii_case(name));
    found.map_or("", |attribute| attribute.value().trim())
}
