//! The text of a list that somebody typed or saved.

use std::io::Cursor;

use zip::ZipArchive;

use crate::text::for_each_line;
use crate::unpack::Peeked;
use crate::{Error, MAX_SETUP_BYTES, document, workbook};

/// The text of a file in any usual encoding, with `\n` after each line. For an `.xlsx` or `.ods`
/// workbook it is the first sheet that is not empty, with tabs between the cells.
///
/// ```
/// assert_eq!(vaandel_records::read_text(b"Ren\xe9e\r\nJan")?, "Renée\nJan\n");
/// # Ok::<(), vaandel_records::Error>(())
/// ```
pub fn read_text(bytes: &[u8]) -> Result<String, Error> {
    if Peeked::new(bytes)?.is_zip() {
        let archive = ZipArchive::new(Cursor::new(bytes)).map_err(Error::damaged)?;
        let has = |member| archive.index_for_name(member).is_some();
        let sheets = match has("content.xml") {
            true => workbook::ods(bytes, MAX_SETUP_BYTES)?,
            false if has("word/document.xml") => return Err(Error::document("Word")),
            false => workbook::xlsx(bytes, MAX_SETUP_BYTES)?,
        };
        let mut texts = sheets.into_iter().map(|sheet| sheet.text + "\n");
        return Ok(texts.find(|text| !text.trim().is_empty()).unwrap_or_default());
    }
    if let Some(fault) = document::by_head(bytes) {
        return Err(fault);
    }
    let mut text = String::new();
    for_each_line(bytes, |line| {
        text.extend([line.untrimmed(), "\n"]);
        Ok(())
    })?;
    Ok(text)
}
