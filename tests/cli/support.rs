//! Running the binaries, and finding the test data.

use std::path::{Path, PathBuf};
use std::time::Duration;
use std::{fmt, fs};

use assert_cmd::Command;
use proptest::test_runner::{Config, RngSeed};
use tempfile::{NamedTempFile, TempDir};

pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");
pub const CHECK: &str = env!("CARGO_BIN_EXE_check");
pub const GEN: &str = env!("CARGO_BIN_EXE_gen");
pub const SOLVE: &str = env!("CARGO_BIN_EXE_solve");
pub const STATEMENT_ANSWER: &str = "2 2 0 1 1 0 3 3 2 1 3 2 1 3 0";
pub const CHECKERS_ANSWER: &str = "8 3\n6 1\n4 3\n6 5\n";

/// A command line whose first word is one of our binaries, run in `testdata/`.
pub fn command(line: &str) -> Command {
    let mut words = line.split_whitespace();
    let mut command = Command::new(match words.next().unwrap() {
        "check" => CHECK,
        "gen" => GEN,
        "solve" => SOLVE,
        other => panic!("no binary {other}"),
    });
    command
        .args(words)
        .current_dir(testdata(""))
        .timeout(Duration::from_secs(120));
    for variable in ["NO_COLOR", "CLICOLOR", "CLICOLOR_FORCE"] {
        command.env_remove(variable);
    }
    command
}

#[derive(Debug, PartialEq)]
pub struct Ran {
    pub code: i32,
    pub out: String,
    pub err: String,
}

impl Ran {
    pub fn of(command: &mut Command, input: impl AsRef<[u8]>) -> Ran {
        let output = command.write_stdin(input.as_ref()).output().unwrap();
        Ran {
            code: output.status.code().expect("an exit code, not a signal"),
            out: String::from_utf8_lossy(&output.stdout).into(),
            err: String::from_utf8(output.stderr).unwrap(),
        }
    }

    pub fn json(&self) -> serde_json::Value {
        serde_json::from_str(&self.out).unwrap_or_else(|error| panic!("{error}: {self}"))
    }
}

impl fmt::Display for Ran {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.err
            .lines()
            .try_for_each(|line| writeln!(out, "stderr: {line}"))?;
        writeln!(out, "{}exit {}", self.out, self.code)
    }
}

pub fn run(line: &str, input: impl AsRef<[u8]>) -> Ran {
    Ran::of(&mut command(line), input)
}

/// A shell script, with our binaries on its path.
#[cfg(unix)]
pub fn shell(folder: &Path, script: &str) -> Ran {
    let tools = Path::new(CHECK).parent().unwrap().display();
    let mut shell = Command::new("sh");
    shell.args(["-c", script]).env(
        "PATH",
        format!("{tools}:{}", std::env::var("PATH").unwrap()),
    );
    Ran::of(
        shell.current_dir(folder).timeout(Duration::from_secs(120)),
        "",
    )
}

/// The output of a command that must succeed.
pub fn output(line: &str, input: impl AsRef<[u8]>) -> String {
    let ran = run(line, input);
    assert_eq!(ran.code, 0, "{line}: {ran}");
    ran.out
}

/// Each command and its input, with what came of them.
pub fn transcript(cases: &[(&str, &str)]) -> String {
    let entry = |&(line, input): &(&str, &str)| match input {
        "" => format!("$ {line}\n{}\n", run(line, input)),
        _ => format!("$ {line} <<< {input:?}\n{}\n", run(line, input)),
    };
    cases.iter().map(entry).collect()
}

pub fn snapshot(name: &str, text: &str) {
    let mut settings = insta::Settings::clone_current();
    settings.set_snapshot_path(Path::new(ROOT).join("snapshots"));
    settings.set_prepend_module_to_snapshot(false);
    settings.set_omit_expression(true);
    settings.bind(|| insta::assert_snapshot!(name, without_system_wording(text)));
}

/// Each system has its own words for a missing file or a refused one.
fn without_system_wording(text: &str) -> String {
    let mut kept = String::new();
    let mut rest = text;
    while let Some((before, after)) = rest.split_once(" (os error ") {
        kept += &before[..before.rfind(": ").unwrap()];
        kept += ": [system error]";
        rest = after.split_once(')').unwrap().1;
    }
    kept + rest
}

pub fn seeded(cases: u32) -> Config {
    Config {
        cases,
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        ..Config::default()
    }
}

pub fn testdata(name: &str) -> PathBuf {
    Path::new(ROOT).join("testdata").join(name)
}

pub fn read(name: &str) -> String {
    fs::read_to_string(testdata(name)).unwrap()
}

/// The `.in` files of a folder, as paths from `testdata/`.
pub fn inputs(folder: &str) -> Vec<String> {
    let names = fs::read_dir(testdata(folder))
        .unwrap()
        .map(|entry| entry.unwrap().file_name());
    let mut names: Vec<_> = names
        .map(|name| format!("{folder}/{}", name.display()))
        .collect();
    names.retain(|name| name.ends_with(".in"));
    names.sort();
    assert!(!names.is_empty());
    names
}

/// The rows of `maxit/best.tsv`: a path, the best score, and the minimax value if given.
pub fn reference_fields() -> Vec<(String, i64, Option<i64>)> {
    let table = read("maxit/best.tsv");
    let rows = table
        .lines()
        .skip(1)
        .map(|line| line.split('\t').collect::<Vec<_>>());
    let fields: Vec<_> = rows
        .map(|row| {
            (
                format!("maxit/{}.in", row[0]),
                row[1].parse().unwrap(),
                row[2].parse().ok(),
            )
        })
        .collect();
    assert_eq!(fields.len(), inputs("maxit").len());
    fields
}

/// The rows of a table in a folder: a board's path, and the last column.
pub fn table(folder: &str, name: &str) -> Vec<(String, i64)> {
    let row = |line: &str| {
        let columns: Vec<_> = line.split('\t').collect();
        (
            format!("{folder}/{}.in", columns[0]),
            columns[columns.len() - 1].parse().unwrap(),
        )
    };
    read(&format!("{folder}/{name}.tsv"))
        .lines()
        .skip(1)
        .map(row)
        .collect()
}

/// Every full field with a known best score.
pub fn fields_with_best() -> Vec<(String, i64)> {
    let fields = reference_fields()
        .into_iter()
        .map(|(path, best, _)| (path, best));
    fields.chain(table("odd", "best")).collect()
}

/// The reference fields on which `check` does not finish its proof.
pub fn is_hard(path: &str) -> bool {
    path.contains("lure-25") || path.contains("lure-37")
}

/// An odd field whose richest end line is also where every row wants to leave a cell.
#[cfg(unix)]
pub fn lure(size: usize) -> String {
    let value = |row: usize, column: usize| {
        let noise = ((row * size + column).pow(2) % 1_000_003 * 7919 % 1_000_003) as i64;
        match (row, column) {
            (0, 0) => 0,
            _ if column == size - 1 => 997 + noise % 7,
            _ if row == size - 1 => (1 + noise % 3) * [1, -1][noise as usize / 3 % 2],
            _ => (50 + noise % 50) * [1, -1][(row + column) % 2],
        }
    };
    let row = |row| {
        (0..size)
            .map(|column| format!("{} ", value(row, column)))
            .collect::<String>()
            + "\n"
    };
    format!("{size}\n{}", (0..size).map(row).collect::<String>())
}

pub fn file_of(bytes: impl AsRef<[u8]>) -> NamedTempFile {
    let file = NamedTempFile::new().unwrap();
    fs::write(&file, bytes).unwrap();
    file
}

pub fn utf16(text: &str, unit_bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(unit_bytes).collect()
}

/// `count` boards from `gen`.
pub fn suite(arguments: &str, count: usize) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    command(&format!("gen {arguments} --count {count} --out"))
        .arg(folder.path())
        .assert()
        .success();
    let mut paths: Vec<_> = fs::read_dir(&folder)
        .unwrap()
        .map(|entry| entry.unwrap().path())
        .collect();
    paths.sort();
    assert_eq!(paths.len(), count);
    paths
        .iter()
        .map(|path| fs::read_to_string(path).unwrap())
        .collect()
}

/// Compiles one file alone, as a judge does, and insists on silence.
pub fn compile(compiler: &str, source: &str, edition: &str, folder: &TempDir) -> PathBuf {
    let (copy, program) = (
        folder.path().join("main.rs"),
        folder.path().join("main.exe"),
    );
    fs::copy(Path::new(ROOT).join(source), &copy).unwrap();
    Command::new(compiler)
        .args(["-O", "--edition", edition, "-o"])
        .args([&program, &copy])
        .assert()
        .success()
        .stderr("");
    program
}
