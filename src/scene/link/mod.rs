//! A scene as a URL fragment. docs/links.md has the format, which never changes within a version.

mod envelope;
#[cfg(all(test, feature = "player", feature = "checker"))]
mod tests;
mod v1;
mod v2;

use crate::boards::link::PayloadReader;
use crate::error::{ErrorDetail, InputError};
use crate::scene::Scene;

/// The URL fragment, `#` included; `None` past a million characters.
pub fn write_link(scene: &Scene) -> Option<String> {
    Some(envelope::seal(v2::VERSION, &v2::encode(scene, envelope::MAX_PAYLOAD)?))
}

/// Takes a fragment, with or without its `#`, or a whole URL.
#[cfg_attr(not(feature = "player"), allow(dead_code))]
pub fn read_link(link: &str) -> Result<Scene, InputError> {
    let (version, data) = envelope::unseal(link).ok_or(ErrorDetail::BadLink)?;
    let decode = match version {
        v1::VERSION => v1::decode,
        v2::VERSION => v2::decode,
        _ => return Err(ErrorDetail::NewerLink.into()),
    };
    let payload = envelope::payload(data).ok_or(ErrorDetail::BadLink)?;
    let mut input = PayloadReader(&payload);
    Ok(decode(&mut input).filter(|_| input.is_empty()).ok_or(ErrorDetail::BadLink)?)
}
