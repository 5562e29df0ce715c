//! A scene as a URL fragment. docs/links.md has the format, which never changes within a version.

mod bytes;
mod cells;
mod scene;
#[cfg(test)]
mod tests;

use super::text::{BLANK, BREAK, HASH, ascii, cut, skip, until};
use crate::error::{Cause, InputError};
use crate::run::Scene;
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const PREFIX: &[u8] = b"v1.";
const MAX_LENGTH: usize = 1_000_000;
const CHECKSUM_LENGTH: usize = 8;

/// In hexadecimal, so that a link ends in a letter or a digit.
#[inline(never)]
fn checksum(text: &[u8]) -> [u8; CHECKSUM_LENGTH] {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    let sum = CRC.checksum(text) as usize;
    std::array::from_fn(|place| b"0123456789abcdef"[sum >> (28 - 4 * place) & 15])
}

/// Markdown would take `_` for emphasis, so a link has `.` in its place.
#[inline(never)]
fn swap(text: &mut [u8], from: u8, to: u8) {
    text.iter_mut().filter(|byte| **byte == from).for_each(|byte| *byte = to);
}

/// The URL fragment, `#` included; `None` past a million characters.
pub fn write_link(scene: &Scene) -> Option<String> {
    let room = (MAX_LENGTH - 1 - PREFIX.len() - CHECKSUM_LENGTH) / 4 * 3;
    seal(&scene::encode(scene, room)?)
}

fn seal(payload: &[u8]) -> Option<String> {
    let mut data = vec![0; Base64UrlUnpadded::encoded_len(payload)];
    Base64UrlUnpadded::encode(payload, &mut data).ok()?;
    swap(&mut data, b'_', b'.');
    let mut link = bytes::Writer::default();
    link.bytes(b"#");
    link.bytes(PREFIX);
    link.bytes(&data);
    link.bytes(&checksum(cut(&link.0, 1).1));
    Some(ascii(&link.0))
}

/// Takes a fragment, with or without its `#`, or a whole URL.
pub fn read_link(link: &str) -> Result<Scene, InputError> {
    let body = unseal(link.as_bytes()).ok_or(Cause::BadLink)?;
    let mut data = body.strip_prefix(PREFIX).ok_or(Cause::NewerLink)?.to_vec();
    swap(&mut data, b'.', b'_');
    let payload = Base64UrlUnpadded::decode_in_place(&mut data).unwrap_or_default();
    scene::decode(payload).map_err(|_| Cause::BadLink.into())
}

/// The fragment up to its checksum, if that is right. Whatever follows the last letter or digit
/// belongs to the sentence that the link stood in.
fn unseal(link: &[u8]) -> Option<&[u8]> {
    let (bare, fragment) = until(link, HASH);
    let fragment = skip(if fragment.is_empty() { bare } else { fragment }, HASH | BLANK | BREAK);
    let length = fragment.iter().rposition(u8::is_ascii_alphanumeric)? + 1;
    let (body, sum) = cut(cut(fragment, length).0, length.saturating_sub(CHECKSUM_LENGTH));
    (!body.is_empty() && length < MAX_LENGTH && checksum(body) == sum).then_some(body)
}
