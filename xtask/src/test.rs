use anyhow::Result;
use xshell::Shell;
pub fn all(_: &Shell) -> Result<()> {
    Ok(())
}
pub fn part(sh: &Shell, _: &str, _: Option<&str>) -> Result<()> {
    crate::build::scripts(sh, crate::build::Profile::Quick)
}
