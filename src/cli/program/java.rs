//! Java ties names to files. These let a program keep any class name and any package.

use std::path::Path;
use std::{fs, io};

/// Blanks out the `public` of each class, since only a public class must match its file's name.
pub fn without_public_classes(source: &str) -> String {
    let mut parts = source.split("public");
    let mut result = String::from(parts.next().unwrap_or_default());
    for part in parts {
        let mut words = part.split_whitespace().skip_while(|&word| word == "final");
        result += if words.next() == Some("class") { "      " } else { "public" };
        result += part;
    }
    result
}

/// The full names of the compiled classes under `folder` that have a `main` method.
pub fn main_classes(folder: &Path) -> io::Result<Vec<String>> {
    let mut names = Vec::new();
    for entry in fs::read_dir(folder)? {
        let path = entry?.path();
        let name = path.file_stem().unwrap_or_default().to_string_lossy();
        if path.is_dir() {
            names.extend(main_classes(&path)?.iter().map(|class| format!("{name}.{class}")));
        } else if names_main(&fs::read(&path)?) {
            names.push(name.into_owned());
        }
    }
    Ok(names)
}

/// A class file holds each name that it uses as the tag 1, a 16-bit length and the text.
fn names_main(class_file: &[u8]) -> bool {
    const MAIN: &[u8] = b"\x01\x00\x04main";
    class_file.windows(MAIN.len()).any(|bytes| bytes == MAIN)
}
