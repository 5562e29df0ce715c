//! A temporary folder, and processes that run in it within limits.
//!
//! Their standard streams are files, as on a judge. So no process can block on a full pipe, and
//! none can keep this one waiting by holding a pipe open.

use super::usage::Usage;
use crate::cli::error::CommandError;
use process_wrap::std::{ChildWrapper, CommandWrap};
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{MAIN_SEPARATOR, Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::sleep;
use std::time::Duration;
use tempfile::TempDir;

pub const MAX_MEMORY_BYTES: u64 = 2 << 30;
/// Judges give a stack far deeper than a desktop's, and a recursive flood fill relies on it.
pub const STACK_BYTES: u64 = 256 << 20;
const MAX_ERROR_BYTES: u64 = 64 << 20;
const FLOOD_BYTES_SHOWN: u64 = 1000;
const SHORTEST_NAP: Duration = Duration::from_micros(200);
const LONGEST_NAP: Duration = Duration::from_millis(10);

static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub enum CommandLine {
    /// A program and its arguments, run in the temporary folder.
    Words(Vec<String>),
    /// Run in the current folder, since it may name files there.
    Shell(String),
}

#[derive(Clone, Copy)]
pub struct Limits {
    pub time: Duration,
    pub output_bytes: u64,
}

impl Limits {
    pub const FOR_TOOLS: Self = Self { time: Duration::from_secs(60), output_bytes: 64 << 20 };
}

pub enum Ending {
    Exited(ExitStatus, Duration),
    TimedOut,
    FloodedOutput,
    FloodedErrors,
    OutOfMemory,
}

pub struct Runner {
    folder: TempDir,
    /// The stack that processes get, where that can be set.
    pub stack_bytes: Option<u64>,
}

impl Runner {
    pub fn new() -> Result<Self, CommandError> {
        // Ctrl+C does not reach another process group, so `watch` has to act on it.
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        let folder = TempDir::with_prefix("bfs-playground-").map_err(|error| {
            CommandError::Starting(format!("there is no temporary folder: {error}"))
        })?;
        Ok(Self { folder, stack_bytes: raise_stack_limit() })
    }

    pub fn path(&self, name: &str) -> PathBuf {
        self.folder.path().join(name)
    }

    pub fn write(&self, name: &str, text: &str) -> io::Result<()> {
        fs::write(self.path(name), text)
    }

    /// Runs a command to its end or to a limit. Nothing in its process group outlives the call.
    pub fn run(
        &self,
        line: &CommandLine,
        input: &str,
        limits: Limits,
    ) -> Result<Ending, CommandError> {
        self.write("stdin", input)?;
        let mut command = line.to_command(self.folder.path());
        let name = command.get_program().display().to_string();
        command.stdin(File::open(self.path("stdin"))?);
        command.stdout(File::create(self.path("stdout"))?);
        command.stderr(File::create(self.path("stderr"))?);
        let mut child = spawn_group(command)
            .map_err(|error| CommandError::Starting(format!("cannot start {name}: {error}")))?;
        let ending = self.watch(child.as_mut(), limits);
        // An error here means that the whole group has already ended.
        _ = child.start_kill();
        child.wait()?;
        ending
    }

    fn watch(&self, child: &mut dyn ChildWrapper, limits: Limits) -> Result<Ending, CommandError> {
        let mut usage = Usage::of(child.id());
        loop {
            let status = child.try_wait()?;
            let time = usage.time();
            if IS_INTERRUPTED.load(Ordering::Relaxed) {
                return Err(CommandError::Interrupted);
            } else if fs::metadata(self.path("stdout"))?.len() > limits.output_bytes {
                return Ok(Ending::FloodedOutput);
            } else if fs::metadata(self.path("stderr"))?.len() > MAX_ERROR_BYTES {
                return Ok(Ending::FloodedErrors);
            } else if let Some(status) = status {
                return Ok(Ending::Exited(status, time));
            } else if usage.memory_bytes() > MAX_MEMORY_BYTES {
                return Ok(Ending::OutOfMemory);
            } else if usage.sampled_time() > limits.time {
                return Ok(Ending::TimedOut);
            }
            sleep((time / 20).clamp(SHORTEST_NAP, LONGEST_NAP));
            usage.update();
        }
    }

    /// The standard output of the last run.
    pub fn output(&self) -> io::Result<String> {
        self.read("stdout", u64::MAX)
    }

    pub fn output_beginning(&self) -> io::Result<String> {
        self.read("stdout", FLOOD_BYTES_SHOWN)
    }

    /// The standard error of the last run, with this folder's name taken out of it.
    pub fn errors(&self) -> io::Result<String> {
        let folder = format!("{}{MAIN_SEPARATOR}", self.folder.path().display());
        Ok(self.read("stderr", MAX_ERROR_BYTES)?.replace(&folder, ""))
    }

    fn read(&self, name: &str, max_bytes: u64) -> io::Result<String> {
        let mut bytes = Vec::new();
        File::open(self.path(name))?.take(max_bytes).read_to_end(&mut bytes)?;
        Ok(String::from_utf8_lossy(&bytes).into_owned())
    }
}

impl CommandLine {
    pub fn of(words: &[&str]) -> Self {
        Self::Words(words.iter().map(|&word| word.into()).collect())
    }

    fn to_command(&self, folder: &Path) -> Command {
        match self {
            Self::Words(words) => {
                let mut command = Command::new(&words[0]);
                command.args(&words[1..]).current_dir(folder);
                command
            }
            Self::Shell(text) => shell(text),
        }
    }
}

#[cfg(unix)]
fn shell(text: &str) -> Command {
    let mut command = Command::new("sh");
    command.args(["-c", text]);
    command
}

#[cfg(windows)]
fn shell(text: &str) -> Command {
    use std::os::windows::process::CommandExt;
    let mut command = Command::new("cmd");
    command.args(["/S", "/C"]).raw_arg(format!("\"{text}\""));
    command
}

fn spawn_group(command: Command) -> io::Result<Box<dyn ChildWrapper>> {
    #[cfg(unix)]
    let group = process_wrap::std::ProcessGroup::leader();
    #[cfg(windows)]
    let group = process_wrap::std::JobObject;
    CommandWrap::from(command).wrap(group).spawn()
}

/// Sets this process's limit, which its children inherit.
#[cfg(unix)]
fn raise_stack_limit() -> Option<u64> {
    let (_, most) = rlimit::Resource::STACK.get().ok()?;
    let bytes = STACK_BYTES.min(most);
    rlimit::Resource::STACK.set(bytes, most).ok().map(|()| bytes)
}

/// On Windows, the size of a stack is set when a program is linked.
#[cfg(windows)]
fn raise_stack_limit() -> Option<u64> {
    None
}
