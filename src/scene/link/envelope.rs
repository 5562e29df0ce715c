//! What every version of a link shares: `#`, the version, a dot, the data and a checksum.

use base64ct::{Base64UrlUnpadded, Encoding};
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};

const MAX_LENGTH: usize = 1_000_000;
const CHECKSUM_LENGTH: usize = 8;
pub const MAX_PAYLOAD: usize = (MAX_LENGTH - "#v3.".len() - CHECKSUM_LENGTH) / 4 * 3;

/// In hexadecimal, so that a link ends in a letter or a digit.
pub fn checksum(text: &str) -> String {
    const CRC: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);
    format!("{:08x}", CRC.checksum(text.as_bytes()))
}

pub fn seal(version: &str, payload: &[u8]) -> String {
    // Markdown would take `_` for emphasis.
    let body = format!("{version}.{}", Base64UrlUnpadded::encode_string(payload).replace('_', "."));
    format!("#{body}{}", checksum(&body))
}

/// The version and the data, if the checksum is right.
pub fn unseal(link: &str) -> Option<(&str, &str)> {
    let fragment = link.split_once('#').map_or(link, |(_, fragment)| fragment);
    // What follows the last letter or digit belongs to the sentence that the link stood in.
    let fragment = fragment
        .trim_start_matches(['#', ' ', '\r', '\n'])
        .trim_end_matches(|it: char| !it.is_ascii_alphanumeric());
    let (body, sum) = fragment.split_at_checked(fragment.len().checked_sub(CHECKSUM_LENGTH)?)?;
    (fragment.len() < MAX_LENGTH && checksum(body) == sum).then_some(body)?.split_once('.')
}

pub fn payload(data: &str) -> Option<Vec<u8>> {
    Base64UrlUnpadded::decode_vec(&data.replace('.', "_")).ok()
}
