//! `--write-tests`: a problem's tests as pairs of files.

use super::error::CommandError;
use super::streams::print;
use crate::boards::Rules;
use crate::learner::check::examples;
use std::path::Path;
use std::{fs, io};

pub fn write_tests(rules: Rules, folder: &Path) -> Result<(), CommandError> {
    let examples = examples(rules)?;
    let named = |error| io::Error::other(format!("{}: {error}", folder.display()));
    fs::create_dir_all(folder).map_err(named)?;
    let mut count = 0;
    for example in examples {
        fs::write(folder.join(format!("{}.in", example.id)), example.input).map_err(named)?;
        fs::write(folder.join(format!("{}.out", example.id)), example.output).map_err(named)?;
        count += 1;
    }
    Ok(print(&format!("Wrote {count} tests of {} to {}", rules.id(), folder.display()))?)
}
