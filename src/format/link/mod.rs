//! A scene as a URL fragment. docs/links.md has the format, which never changes within a version.

mod bytes;
mod cells;
mod scene;
#[cfg(test)]
mod tests;

use crate::error::{Cause, InputError};
use crate::run::Scene;
use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const PREFIX: &str = "v1.";
const MAX_LENGTH: usize = 1_000_000;
const CHECKSUM_LENGTH: usize = 8;

fn checksum(text: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}

/// Markdown would take `_` for emphasis, so a link has `.` in its place.
fn swap(text: &str, from: u8, to: u8) -> String {
    text.bytes().map(|byte| char::from(if byte == from { to } else { byte })).collect()
}

/// The URL fragment, `#` included; `None` past a million characters.
pub fn write_link(scene: &Scene) -> Option<String> {
    let room = (MAX_LENGTH - 1 - PREFIX.len() - CHECKSUM_LENGTH) / 4 * 3;
    Some(seal(&scene::encode(scene, room)?))
}

fn seal(payload: &[u8]) -> String {
    let body = String::from(PREFIX) + &swap(&Base64UrlUnpadded::encode_string(payload), b'_', b'.');
    format!("#{body}{}", checksum(&body))
}

/// Takes a fragment, with or without its `#`, or a whole URL.
pub fn read_link(link: &str) -> Result<Scene, InputError> {
    let body = unseal(link).ok_or(Cause::BadLink)?;
    let data = body.strip_prefix(PREFIX).ok_or(Cause::NewerLink)?;
    let payload = Base64UrlUnpadded::decode_vec(&swap(data, b'.', b'_')).ok();
    Ok(payload.and_then(|payload| scene::decode(&payload)).ok_or(Cause::BadLink)?)
}

/// The fragment up to its checksum, if that is right. A link ends in a letter or a digit, so
/// whatever follows belongs to the sentence that it stood in.
fn unseal(link: &str) -> Option<&str> {
    let start = link.bytes().rposition(|byte| byte == b'#').map_or(0, |hash| hash + 1);
    let end = link.bytes().rposition(|byte| byte.is_ascii_alphanumeric())? + 1;
    let fragment = link.get(start..end).filter(|it| it.len() < MAX_LENGTH)?.trim_ascii_start();
    let (body, sum) = fragment.split_at_checked(fragment.len().checked_sub(CHECKSUM_LENGTH)?)?;
    (!body.is_empty() && checksum(body) == sum).then_some(body)
}
