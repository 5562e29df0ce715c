//! A learner's program: made ready once, then run on one test after another.

mod crash;
mod java;
mod language;
mod runner;
mod usage;

use super::error::CommandError;
use super::streams::read;
use crate::boards::Function;
use crate::learner::check::{Outcome, Settings, Test};
pub use language::Language;
use runner::{CommandLine, Ending, Limits, MAX_MEMORY_BYTES, Runner};
use std::path::Path;
use std::time::Duration;

/// What a shell exits with when it cannot run a command, or cannot find it.
const SHELL_FAILURES: &[i32] = if cfg!(windows) { &[9009] } else { &[126, 127] };

#[derive(Clone, Copy)]
pub enum Subject<'a> {
    File(&'a Path),
    Command(&'a str),
}

pub struct Program {
    runner: Runner,
    command: CommandLine,
    /// None for a shell command.
    source: Option<(Language, String)>,
}

impl Program {
    /// Compiles the program, if it is a file. `function` is what its judge calls, if anything.
    pub fn prepare(subject: Subject, function: Option<&Function>) -> Result<Self, CommandError> {
        let runner = Runner::new()?;
        let (command, source) = match subject {
            Subject::Command(command) => (CommandLine::Shell(command.into()), None),
            Subject::File(path) => {
                let language = Language::of(path)?;
                let source = read(Some(path))?;
                let command = language.build(&source, function, &runner);
                let command = command.map_err(|failure| name_file(failure, language, path))?;
                (command, Some((language, source)))
            }
        };
        Ok(Self { runner, command, source })
    }

    pub fn source(&self) -> Option<&str> {
        self.source.as_ref().map(|(_, source)| source.as_str())
    }

    fn language(&self) -> Option<Language> {
        self.source.as_ref().map(|&(language, _)| language)
    }

    /// Fewer tests where each start is costly, and less time where the language is fast.
    pub fn settings(&self) -> Settings {
        let (tests, slowness) = match self.language() {
            Some(Language::C | Language::Cpp) => (1000, 0.15),
            Some(Language::Python) => (300, 1.0),
            Some(Language::JavaScript) => (200, 0.3),
            Some(Language::Java) => (120, 0.3),
            None => (200, 1.0),
        };
        Settings { tests, slowness, ..Settings::default() }
    }

    pub fn run(&self, test: &Test) -> Result<Outcome, CommandError> {
        if let Some(arguments) = &test.arguments {
            self.runner.write("arguments.json", arguments)?;
        }
        let time = Duration::from_secs_f64(test.limit_ms / 1000.0);
        let limits = Limits { time, output_bytes: test.max_output as u64 };
        let crashed = |message| Outcome::Crashed { message, line: None };
        Ok(match self.runner.run(&self.command, &test.input, limits)? {
            Ending::Exited(status, time) if status.success() => {
                Outcome::Finished { output: self.runner.output()?, ms: time.as_secs_f64() * 1000.0 }
            }
            Ending::Exited(status, _) => {
                let errors = self.runner.errors()?;
                let is_shell_failure = status.code().is_some_and(|it| SHELL_FAILURES.contains(&it));
                if self.source.is_none() && is_shell_failure {
                    let message = format!("the command cannot be started\n{}", errors.trim_end());
                    return Err(CommandError::Starting(message));
                }
                let line = self.language().and_then(|it| crash::line(&errors, it.file_name()));
                Outcome::Crashed { message: crash::message(status, &errors, line.is_none()), line }
            }
            Ending::TimedOut => Outcome::TimedOut,
            Ending::FloodedOutput => Outcome::Flooded { output: self.runner.output_beginning()? },
            Ending::FloodedErrors => crashed("Stopped: it floods standard error".into()),
            Ending::OutOfMemory => {
                crashed(format!("Out of memory: stopped at {} GiB", MAX_MEMORY_BYTES >> 30))
            }
        })
    }

    /// Optimised C and C++ crash without a word, but a build with sanitizers names the line.
    pub fn find_crash_line(&self, input: &str) -> Option<u32> {
        let language = self.language()?;
        let command = language.build_with_sanitizers(&self.runner)?;
        self.runner.run(&command, input, Limits::FOR_TOOLS).ok()?;
        crash::line(&self.runner.errors().ok()?, language.file_name())
    }
}

/// A compiler speaks of the copy that it was given; the learner knows the file by its own name.
fn name_file(failure: CommandError, language: Language, path: &Path) -> CommandError {
    match failure {
        CommandError::Starting(message) => {
            CommandError::Starting(message.replace(language.file_name(), &path.to_string_lossy()))
        }
        other => other,
    }
}
