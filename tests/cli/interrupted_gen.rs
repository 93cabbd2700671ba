//! `gen`, stopped by a signal.

use std::fs;
use std::io::Read;
use std::os::unix::process::ExitStatusExt;
use std::path::Path;
use std::process::{Child, Command, Output, Stdio};
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process};
use rustix::pty::{self, OpenptFlags};
use tempfile::TempDir;

use crate::suite::prepared;
use crate::support::*;

/// Far more boards than `gen` can write before the signal comes.
const LONG_BATCH: &str = "maxit --size 200 --count 1000000 --seed 1 --out t";

/// `gen` gets neither the terminal that the tests run in, nor the signals that they ignore.
fn start(folder: &Path, launcher: &str, arguments: &str, stdin: Stdio) -> Child {
    Command::new("env")
        .args(["--default-signal", "setsid"])
        .args(launcher.split_whitespace())
        .arg(GEN)
        .args(arguments.split(' '))
        .current_dir(folder)
        .stdin(stdin)
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

fn stop_when(child: Child, signal: Signal, is_ready: impl Fn() -> bool) -> Output {
    let deadline = Instant::now() + Duration::from_secs(60);
    while !is_ready() && Instant::now() < deadline {
        sleep(Duration::from_millis(1));
    }
    let was_ready = is_ready();
    kill_process(Pid::from_child(&child), signal).unwrap();
    assert!(was_ready);
    child.wait_with_output().unwrap()
}

fn assert_interrupted(ended: Output) {
    assert_eq!(
        (
            ended.status.code(),
            &*String::from_utf8_lossy(&ended.stderr)
        ),
        (Some(130), "error: interrupted; nothing was written\n")
    );
}

#[test]
fn a_stopped_batch_removes_its_own_boards_and_no_others() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = prepared("mkdir t; echo mine > t/maxit-001.in");
        let child = start(folder.path(), "", LONG_BATCH, Stdio::null());
        let third_board = folder.path().join("t/maxit-0000003.in");
        assert_interrupted(stop_when(child, signal, || third_board.exists()));
        let left = shell(folder.path(), "ls -A t; cat t/*").out;
        assert_eq!(left, "maxit-001.in\nmine\n");
    }
}

#[test]
fn a_stopped_set_is_written_whole_or_not_at_all() {
    let folder = TempDir::new().unwrap();
    let child = start(
        folder.path(),
        "",
        "checkers --set large --out t",
        Stdio::null(),
    );
    let status = format!("/proc/{}/status", child.id());
    let catches_sigterm = || {
        let status = fs::read_to_string(&status).unwrap();
        let mask = status.lines().find_map(|line| line.strip_prefix("SigCgt:"));
        let mask = u128::from_str_radix(mask.unwrap().trim(), 16).unwrap();
        mask & (1 << (Signal::TERM.as_raw() - 1)) != 0
    };
    let ended = stop_when(child, Signal::TERM, catches_sigterm);
    let files = shell(folder.path(), "find . -type f").out.lines().count();
    // On a busy machine, `gen` may finish before this test sends the signal.
    if ended.status.success() {
        assert_eq!(files, 135);
    } else {
        assert_interrupted(ended);
        assert_eq!(files, 0);
    }
}

/// Bash leaves a loop on Ctrl-C only if the running command died of SIGINT.
#[test]
fn at_a_terminal_only_ctrl_c_is_passed_on() {
    for (signal, ending) in [
        (Signal::INT, (None, Some(Signal::INT.as_raw()))),
        (Signal::TERM, (Some(130), None)),
    ] {
        let folder = TempDir::new().unwrap();
        let flags = OpenptFlags::RDWR | OpenptFlags::NOCTTY | OpenptFlags::CLOEXEC;
        let keyboard = pty::openpt(flags).unwrap();
        pty::unlockpt(&keyboard).unwrap();
        let terminal = pty::ioctl_tiocgptpeer(&keyboard, flags).unwrap();
        let child = start(folder.path(), "--ctty", LONG_BATCH, terminal.into());
        let first_board = folder.path().join("t/maxit-0000001.in");
        let status = stop_when(child, signal, || first_board.exists()).status;
        assert_eq!((status.code(), status.signal()), ending);
        assert_eq!(shell(folder.path(), "ls -A t").out, "");
    }
}

#[test]
fn a_batch_outlives_a_signal_that_it_was_started_to_ignore() {
    for (launcher, signal) in [
        ("nohup", Signal::HUP),
        ("env --ignore-signal=INT", Signal::INT),
    ] {
        let folder = TempDir::new().unwrap();
        let arguments = "maxit --size 200 --count 100 --seed 1 --out t";
        let child = start(folder.path(), launcher, arguments, Stdio::null());
        let ended = stop_when(child, signal, || folder.path().join("t").exists());
        let files = fs::read_dir(folder.path().join("t")).unwrap().count();
        assert_eq!((ended.status.code(), files), (Some(0), 100));
    }
}

#[test]
fn a_gen_that_prints_dies_at_once() {
    for arguments in [
        "maxit --size 999 --seed 1",
        "checkers --set large --board 9",
    ] {
        let mut child = start(&testdata(""), "", arguments, Stdio::null());
        // The board does not fit in the pipe, so `gen` is still printing when the signal comes.
        let pipe = child.stdout.as_mut().unwrap();
        pipe.read_exact(&mut [0]).unwrap();
        let ended = stop_when(child, Signal::TERM, || true);
        assert_eq!(ended.status.signal(), Some(Signal::TERM.as_raw()));
    }
}
