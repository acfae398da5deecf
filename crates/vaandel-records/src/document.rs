//! Files that people offer by mistake, told apart so that the message can say what they are.

use crate::Error;

pub const EXCEL: &str = "Microsoft Excel";
pub const CALC: &str = "LibreOffice Calc";

/// The fault of a file that starts with these bytes, if it is a document or a picture.
pub fn by_head(head: &[u8]) -> Option<Error> {
    // An OpenDocument file is a zip whose first member, not compressed, names its type.
    let open_document = head
        .get(30..)
        .and_then(|rest| rest.strip_prefix(b"mimetypeapplication/vnd.oasis.opendocument."));
    let kind = match head {
        [0x89, b'P', b'N', b'G', ..] | [0xff, 0xd8, 0xff, ..] => return Some(Error::picture()),
        [_, _, _, _, b'f', b't', b'y', b'p', b'h', b'e', b'i', ..] => return Some(Error::picture()),
        _ if head.starts_with(b"%PDF-") => "PDF",
        _ if head.starts_with(br"{\rtf") => "Rich Text",
        _ if head.starts_with(b"\xd0\xcf\x11\xe0") => "Microsoft Office",
        _ if open_document?.starts_with(b"spreadsheet") => CALC,
        _ => "LibreOffice",
    };
    Some(Error::document(kind))
}

/// The fault of a zip that has a member with this path, if that makes it a document.
pub fn by_member(path: &[u8]) -> Option<Error> {
    Some(Error::document(match path {
        b"word/document.xml" => "Word",
        b"ppt/presentation.xml" => "PowerPoint",
        b"xl/workbook.xml" => EXCEL,
        _ => return None,
    }))
}
