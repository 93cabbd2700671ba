//! The kinds of source file that solvers are written in, and how each is run.

use std::env;
use std::path::Path;

use crate::basics::shell::quoted;

pub fn is_source_file(path: &Path) -> bool {
    way_to_run(path).is_some()
}

/// The command that builds a source file, if it needs one, and the command that runs it.
pub fn way_to_run(source: &Path) -> Option<(Option<String>, String)> {
    let (file, program) = (
        quoted(source),
        quoted(
            Path::new(".").join(
                source
                    .with_extension(env::consts::EXE_EXTENSION)
                    .file_name()?,
            ),
        ),
    );
    let compiled = |compiler: &str| {
        (
            Some(format!("{compiler} -o {program} {file}")),
            program.clone(),
        )
    };
    let interpreted = |interpreter: &str| (None, format!("{interpreter} {file}"));
    Some(match source.extension()?.to_str()? {
        "cpp" | "cc" | "cxx" => compiled("g++ -O2"),
        "c" => compiled("gcc -O2"),
        "rs" => compiled("rustc -O"),
        "go" => compiled("go build"),
        "java" => (
            Some(format!("javac -d . {file}")),
            format!("java {}", quoted(source.file_stem()?)),
        ),
        "py" => interpreted(if cfg!(windows) { "py" } else { "python3" }),
        "js" => interpreted("node"),
        "rb" => interpreted("ruby"),
        "sh" => interpreted("sh"),
        _ => return None,
    })
}
