//! The command line.

fn main() -> std::process::ExitCode {
    bfs_playground::__run_command()
}
