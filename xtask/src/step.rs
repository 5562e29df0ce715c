//! One step of the test command: a program whose output is passed on, counted and timed.

use crate::totals::Totals;
use anyhow::Result;
use std::io::{self, BufRead, BufReader};
use std::process::Command;
use std::time::Instant;
use xshell::Cmd;

/// Runs `command`. Steps overlap, so each line that it prints is marked with its `name`.
pub fn run(name: &str, command: Cmd) -> Result<Totals> {
    timed(name, || {
        let (output, writer) = io::pipe()?;
        let mut child =
            Command::from(command).stdout(writer.try_clone()?).stderr(writer).spawn()?;
        let mut totals = Totals::default();
        for line in BufReader::new(output).split(b'\n') {
            let line = line?;
            let line = String::from_utf8_lossy(&line);
            println!("[{name}] {line}");
            totals += Totals::reported_in(&line);
        }
        let totals = totals.with_exit(child.wait()?.success());
        if totals.failed > 0 {
            println!("[{name}] FAILED");
        }
        Ok(totals)
    })
}

pub fn timed<T>(name: &str, work: impl FnOnce() -> Result<T>) -> Result<T> {
    let start = Instant::now();
    let result = work();
    println!("[{name}] took {:.1} s", start.elapsed().as_secs_f64());
    result
}
