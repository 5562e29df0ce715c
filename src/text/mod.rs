//! Text, before any kind of board gives it a meaning.

pub mod chars;
mod form;

pub use form::{Argument, Cases, Field, Form, Layout};
