//! Links.

use crate::error::{Cause, InputError};
use crate::run::Scene;

/// The URL fragment, `#` included; `None` past a million characters.
pub fn write_link(_scene: &Scene) -> Option<String> {
    None
}

/// Takes a fragment, with or without its `#`, or a whole URL.
pub fn read_link(_link: &str) -> Result<Scene, InputError> {
    Err(if _link.is_empty() { Cause::BadLink } else { Cause::NewerLink }.into())
}
