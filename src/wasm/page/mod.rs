//! What the page and the npm package call. `www/core/arguments.js` makes strangers' values plain
//! first, so nothing here runs a getter or copies more than a limit allows.

mod api;
mod catalogue;
mod jobs;
mod options;
mod reading;
mod replay;
mod scenes;
mod solution;
