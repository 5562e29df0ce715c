//! Reads a file or standard input, solves it and prints the result.

mod arguments;
mod explain;
mod progress;

use crate::{Error, MAX_TEXT_BYTES, Solution, solve_with_progress};
use arguments::Arguments;
use clap::Parser;
use explain::Explanation;
use progress::ProgressLine;
use serde::Serialize;
use std::fs::File;
use std::io::{self, BufWriter, ErrorKind, Read, Write};
use std::path::Path;
use std::process::ExitCode;

#[derive(Debug, thiserror::Error)]
enum Failure {
    #[error(transparent)]
    Solving(#[from] Error),
    #[error("cannot read {0}: {1}")]
    Reading(String, io::Error),
    #[error("cannot write the result: {0}")]
    Writing(#[from] io::Error),
}

/// Runs the command, and gives its exit status.
pub fn __run_command() -> ExitCode {
    let failure = match answer(&Arguments::parse()) {
        Ok(()) => return ExitCode::SUCCESS,
        // The reader has all that it wants, as `head` does.
        Err(Failure::Writing(error)) if error.kind() == ErrorKind::BrokenPipe => {
            return ExitCode::SUCCESS;
        }
        Err(failure) => failure,
    };
    note(&format!("error: {failure}\n"));
    ExitCode::from(match failure {
        Failure::Writing(_) => 1,
        Failure::Solving(Error::Limit(_)) => 3,
        Failure::Solving(_) | Failure::Reading(..) => 2,
    })
}

/// Writes to standard error. Unlike `eprint!`, it does not panic when that is closed.
fn note(text: &str) {
    _ = io::stderr().write_all(text.as_bytes());
}

fn answer(arguments: &Arguments) -> Result<(), Failure> {
    let file = arguments.file.as_deref().filter(|&path| path != "-");
    let name = || file.map_or("standard input".into(), |path| path.display().to_string());
    let text = read(file).map_err(|error| Failure::Reading(name(), error))?;
    let options = arguments.options();

    let mut line = ProgressLine::new();
    let solution = solve_with_progress(&text, &options, |progress| line.show(progress));
    line.clear();
    let solution = solution?;
    if options.rules.is_none() {
        note_detection(&solution);
    }

    let mut out = BufWriter::new(io::stdout().lock());
    let explain = |output| Explanation::new(&text, output, &options, &solution);
    match (arguments.explain.as_deref().map(explain).transpose()?, arguments.json) {
        (Some(explanation), true) => write_json(&mut out, &explanation)?,
        (Some(explanation), false) => write!(out, "{explanation}")?,
        (None, true) => write_json(&mut out, &solution)?,
        (None, false) => write!(out, "{}", solution.output)?,
    }
    writeln!(out)?;
    Ok(out.flush()?)
}

fn read(file: Option<&Path>) -> io::Result<String> {
    let source: Box<dyn Read> = match file {
        Some(path) => Box::new(File::open(path)?),
        None => Box::new(io::stdin()),
    };
    let mut bytes = Vec::new();
    if source.take(MAX_TEXT_BYTES as u64 + 1).read_to_end(&mut bytes)? > MAX_TEXT_BYTES {
        return Err(io::Error::other(format!(
            "it is past the limit of {} MiB",
            MAX_TEXT_BYTES >> 20
        )));
    }
    Ok(encoding_rs::UTF_8.decode(&bytes).0.into_owned())
}

/// Said even where nothing else fits: a slip in one judge's input can make it another's.
fn note_detection(Solution { rules, alternatives, .. }: &Solution) {
    let others = match alternatives.join(", ") {
        none if none.is_empty() => none,
        others => format!("; it also fits {others}"),
    };
    note(&format!("note: read as {rules}{others} (choose with --rules)\n"));
}

/// Prints a whole answer as `15`, as JavaScript does, and not as `15.0`.
struct ShortNumbers;

impl serde_json::ser::Formatter for ShortNumbers {
    fn write_f64<W: Write + ?Sized>(&mut self, writer: &mut W, value: f64) -> io::Result<()> {
        write!(writer, "{value}")
    }
}

fn write_json(out: &mut impl Write, value: &impl Serialize) -> io::Result<()> {
    Ok(value.serialize(&mut serde_json::Serializer::with_formatter(out, ShortNumbers))?)
}
