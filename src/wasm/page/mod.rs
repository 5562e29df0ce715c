//! What the page and the npm package call besides. `www/core/arguments.js` makes strangers' values plain
//! first, so nothing here runs a getter or copies more than a limit allows.

mod api;
mod diagnoser;
mod options;
mod reading;
