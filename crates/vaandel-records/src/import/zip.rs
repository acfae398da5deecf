//! Zip archives, walked without keeping their index in memory.

use std::ffi::OsStr;

use flate2::read::DeflateDecoder;
use rawzip::{CompressionMethod, ReaderAt, ZipArchive, ZipFileHeaderRecord};

use super::is_hidden;
use super::stream::{Input, ReadSeek, Session, Stop};
use crate::{Error, document};

/// `depth` counts this archive too.
pub fn read<E>(
    session: &mut Session<'_, E>,
    name: &str,
    input: &mut dyn ReadSeek,
    depth: usize,
) -> Result<(), Stop<E>> {
    let mut buffer = vec![0; rawzip::RECOMMENDED_BUFFER_SIZE];
    let archive = ZipArchive::from_seekable(input, &mut buffer).map_err(Error::damaged)?;
    check_index(session, &archive, &mut buffer)?;

    let mut headers = archive.entries(&mut buffer);
    while let Some(header) = headers.next_entry().map_err(Error::damaged)? {
        let path = String::from_utf8_lossy(header.file_path().as_ref()).replace('\\', "/");
        if header.is_dir() || path.split('/').any(|part| is_hidden(OsStr::new(part))) {
            continue;
        }
        let name = format!("{name}/{path}");
        let result = read_member(session, &name, &archive, &header, depth);
        match session.excuse(&name, result) {
            Err(Stop::File(error)) => session.offer(&name, None, Err(error))?,
            other => other?,
        }
    }
    Ok(())
}

/// Refuses a document, or an archive that admits to being too large, before anything is unpacked.
/// One that lies about its sizes is stopped by the allowance.
fn check_index<E>(
    session: &Session<'_, E>,
    archive: &ZipArchive<impl ReaderAt>,
    buffer: &mut [u8],
) -> Result<(), Stop<E>> {
    let (mut packed, mut unpacked) = (0u64, 0u64);
    let mut headers = archive.entries(buffer);
    while let Some(header) = headers.next_entry().map_err(Error::damaged)? {
        if let Some(fault) = document::by_member(header.file_path().as_ref()) {
            return Err(fault.into());
        }
        packed = packed.saturating_add(header.compressed_size_hint());
        unpacked = unpacked.saturating_add(header.uncompressed_size_hint());
        session.allowance.check(unpacked).map_err(Stop::Limit)?;
    }
    // Members that share their bytes could have the same data inflated over and over.
    if packed > archive.directory_offset() {
        return Err(Error::damaged("its files overlap").into());
    }
    Ok(())
}

fn read_member<E>(
    session: &mut Session<'_, E>,
    name: &str,
    archive: &ZipArchive<impl ReaderAt>,
    header: &ZipFileHeaderRecord<'_>,
    depth: usize,
) -> Result<(), Stop<E>> {
    if header.flags().is_encrypted() {
        return Err(Error::unsupported_archive("zip with a password").into());
    }
    let member = archive.get_entry(header.wayfinder()).map_err(Error::damaged)?;
    let decoder: Box<dyn std::io::Read> = match header.compression_method() {
        CompressionMethod::STORE => Box::new(member.reader()),
        CompressionMethod::DEFLATE => Box::new(DeflateDecoder::new(member.reader())),
        other => return Err(Error::unsupported_archive(format!("zip method {other}")).into()),
    };
    let mut content = session.allowance.meter(member.verifying_reader(decoder));
    session.read(name, Input::Stream(&mut content), depth)
}
