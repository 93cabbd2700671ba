//! `gen` and `check`, stopped by a signal.
//!
//! These tests change which signals their own process ignores, so they are a program apart from the
//! others.

#![cfg(target_os = "linux")]

use std::fs;
use std::io::{self, Read, Write};
use std::os::unix::process::{CommandExt, ExitStatusExt};
use std::path::Path;
use std::process::{Child, Command, ExitStatus, Output, Stdio};
use std::sync::Arc;
use std::thread::sleep;
use std::time::{Duration, Instant};

use rustix::process::{Pid, Signal, kill_process, kill_process_group};
use serde_json::Value;
use tempfile::TempDir;

/// Far more boards than `gen` can write before the signal comes.
const LONG_BATCH: &str = "gen maxit --size 200 --count 99999 --seed 1";
const SLEEPING_SOLVER: &str = "--timeout 100 --json -- sh -c 'touch started; sleep 100'";
/// A solver that crashes on the 9 by 9 board, and sleeps on the smaller ones that shrinking tries.
const LONG_SHRINKING: &str = "check stress maxit --size 9 --shrink-time 100 --timeout 100 --json \
    -- sh -c 'read size; [ $size = 9 ] && exit 7; touch started; sleep 100'";

/// Whether a mask in a process's status, such as `SigIgn:`, holds the signal.
fn mask_holds(id: u32, name: &str, signal: Signal) -> bool {
    let status = fs::read_to_string(format!("/proc/{id}/status")).unwrap();
    let mask = status.lines().find_map(|line| line.strip_prefix(name));
    let mask = u128::from_str_radix(mask.unwrap().trim(), 16).unwrap();
    mask & (1 << (signal.as_raw() - 1)) != 0
}

/// Starts a shell script in a process group of its own, with our binaries on its path.
fn start(folder: &TempDir, script: &str) -> Child {
    // Under `nohup cargo test &` we ignore these signals, and our children would too. A handler
    // that does nothing protects us just as well, and children do not inherit it.
    for signal in [Signal::HUP, Signal::INT, Signal::QUIT] {
        if mask_holds(std::process::id(), "SigIgn:", signal) {
            signal_hook::flag::register(signal.as_raw(), Arc::default()).unwrap();
        }
    }
    let tools = Path::new(env!("CARGO_BIN_EXE_gen")).parent().unwrap();
    let path = format!("{}:{}", tools.display(), std::env::var("PATH").unwrap());
    Command::new("sh")
        .args(["-c", script])
        .env("PATH", path)
        .current_dir(folder)
        .process_group(0)
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap()
}

/// Fails at once, with what the program printed, if it ends before it is ready.
fn wait_until(mut child: Child, is_ready: impl Fn() -> bool) -> Child {
    let deadline = Instant::now() + Duration::from_secs(60);
    while child.try_wait().unwrap().is_none() && Instant::now() < deadline {
        if is_ready() {
            return child;
        }
        sleep(Duration::from_millis(1));
    }
    let _ = kill_process_group(Pid::from_child(&child), Signal::KILL);
    panic!("it never got ready: {:?}", child.wait_with_output());
}

fn stop(child: Child, signal: Signal) -> Output {
    kill_process(Pid::from_child(&child), signal).unwrap();
    child.wait_with_output().unwrap()
}

/// Starts the script, and returns once it has made the file.
fn start_until(folder: &TempDir, script: &str, file: &str) -> Child {
    wait_until(start(folder, script), || folder.path().join(file).exists())
}

/// What a script that must succeed prints.
fn output(folder: &TempDir, script: &str) -> String {
    let ended = start(folder, script).wait_with_output().unwrap();
    assert!(ended.status.success(), "{ended:?}");
    String::from_utf8(ended.stdout).unwrap()
}

/// Bash leaves a loop on Ctrl-C only if the running command died of SIGINT.
fn assert_stopped_by(signal: Signal, status: ExitStatus) {
    let expected = match signal {
        Signal::INT => (None, Some(signal.as_raw())),
        _ => (Some(130), None),
    };
    assert_eq!((status.code(), status.signal()), expected, "{signal:?}");
}

fn assert_nothing_was_written(signal: Signal, ended: Output) {
    assert_eq!(
        String::from_utf8_lossy(&ended.stderr),
        "error: interrupted; nothing was written\n"
    );
    assert_stopped_by(signal, ended.status);
}

fn json(ended: &Output) -> Value {
    serde_json::from_slice(&ended.stdout).unwrap_or_else(|error| panic!("{error}: {ended:?}"))
}

#[test]
fn a_stopped_batch_removes_its_own_boards_and_no_others() {
    for signal in [Signal::INT, Signal::TERM, Signal::HUP] {
        let folder = TempDir::new().unwrap();
        let script = format!("mkdir t; echo mine > t/maxit-001.in; exec {LONG_BATCH} --out t");
        let child = start_until(&folder, &script, "t/maxit-00003.in");
        assert_nothing_was_written(signal, stop(child, signal));
        assert_eq!(output(&folder, "ls -A t; cat t/*"), "maxit-001.in\nmine\n");
    }
}

#[test]
fn a_stopped_batch_removes_only_the_empty_folders_that_it_made() {
    for (before, out, meanwhile, left) in [
        (":", "t", ":", ".\n"),
        (":", "t/a/b/", ":", ".\n"),
        ("mkdir t", "t", ":", ".\n./t\n"),
        ("mkdir t", "t/a", ":", ".\n./t\n"),
        ("mkdir t", "new/../t", ":", ".\n./t\n"),
        (":", "t/a", "touch t/mine", ".\n./t\n./t/mine\n"),
    ] {
        let folder = TempDir::new().unwrap();
        let script = format!("{before}; exec {LONG_BATCH} --out {out}");
        let child = start_until(&folder, &script, &format!("{out}/maxit-00001.in"));
        output(&folder, meanwhile);
        assert_nothing_was_written(Signal::INT, stop(child, Signal::INT));
        assert_eq!(output(&folder, "find ."), left, "{script}");
    }
}

#[test]
fn a_stopped_set_is_written_whole_or_not_at_all() {
    let folder = TempDir::new().unwrap();
    let child = start(&folder, "exec gen checkers --set large --out t");
    let id = child.id();
    let catches_sigterm = || mask_holds(id, "SigCgt:", Signal::TERM);
    let ended = stop(wait_until(child, catches_sigterm), Signal::TERM);
    // On a busy machine, `gen` may finish before this test sends the signal.
    if ended.status.success() {
        assert_eq!(output(&folder, "ls -A t").lines().count(), 135);
    } else {
        assert_nothing_was_written(Signal::TERM, ended);
        assert_eq!(output(&folder, "ls -A"), "");
    }
}

#[test]
fn a_batch_outlives_a_signal_that_it_was_started_to_ignore() {
    for (name, signal) in [("HUP", Signal::HUP), ("INT", Signal::INT)] {
        let folder = TempDir::new().unwrap();
        // The shell outlives `gen`, so a `gen` that has finished does not seem to have ended early.
        let script =
            format!("trap '' {name}; gen maxit --size 200 --count 100 --out t && cat > /dev/null");
        let child = start_until(&folder, &script, "t");
        kill_process_group(Pid::from_child(&child), signal).unwrap();
        let ended = child.wait_with_output().unwrap();
        assert!(ended.status.success(), "{ended:?}");
        assert_eq!(output(&folder, "ls -A t").lines().count(), 100);
    }
}

#[test]
fn a_batch_dies_at_once_of_sigquit() {
    let folder = TempDir::new().unwrap();
    let script = format!("ulimit -c 0; exec {LONG_BATCH} --out t");
    let ended = stop(start_until(&folder, &script, "t"), Signal::QUIT);
    assert_eq!(ended.status.signal(), Some(Signal::QUIT.as_raw()));
}

#[test]
fn a_gen_that_prints_dies_at_once() {
    for arguments in [
        "maxit --size 999 --seed 1",
        "checkers --set large --board 9",
    ] {
        let folder = TempDir::new().unwrap();
        let mut child = start(&folder, &format!("exec gen {arguments}"));
        // The board does not fit in the pipe, so `gen` is still printing when the signal comes.
        let _ = child.stdout.as_mut().unwrap().read_exact(&mut [0]);
        let ended = stop(child, Signal::TERM);
        let errors = String::from_utf8_lossy(&ended.stderr);
        let signal = ended.status.signal();
        assert_eq!(signal, Some(Signal::TERM.as_raw()), "{errors}");
    }
}

#[test]
fn a_stopped_check_removes_its_folders_and_prints_its_whole_report() {
    for command in ["stress maxit", "suite a.in"] {
        for signal in [Signal::INT, Signal::QUIT, Signal::TERM, Signal::HUP] {
            let folder = TempDir::new().unwrap();
            let script = format!(
                "mkdir tmp work; export TMPDIR=$PWD/tmp STARTED=$PWD/started; cd work
                 gen maxit --seed 1 > a.in
                 exec check {command} --files in,out --timeout 100 --json \
                   -- sh -c 'touch \"$STARTED\"; sleep 100'"
            );
            let ended = stop(start_until(&folder, &script, "started"), signal);
            assert_eq!(json(&ended)["result"], "interrupted");
            assert_stopped_by(signal, ended.status);
            assert_eq!(output(&folder, "ls -A tmp"), "");
        }
    }
}

#[test]
fn check_stops_as_a_scripts_background_job() {
    for (name, signal) in [("INT", Signal::INT), ("QUIT", Signal::QUIT)] {
        let folder = TempDir::new().unwrap();
        let script = format!("trap '' {name}; exec check stress maxit {SLEEPING_SOLVER}");
        let ended = stop(start_until(&folder, &script, "started"), signal);
        assert_eq!(json(&ended)["result"], "interrupted");
        assert_stopped_by(signal, ended.status);
    }
}

#[test]
fn a_failure_is_saved_if_a_signal_cuts_its_shrinking_short() {
    for (signal, ending) in [
        (Signal::INT, (None, Some(Signal::INT.as_raw()))),
        (Signal::TERM, (Some(1), None)),
    ] {
        let folder = TempDir::new().unwrap();
        let script = format!("exec {LONG_SHRINKING}");
        let ended = stop(start_until(&folder, &script, "started"), signal);
        assert_eq!(json(&ended)["result"], "failed");
        assert_eq!((ended.status.code(), ended.status.signal()), ending);
        assert_eq!(output(&folder, "head -n 1 stress-*/*/shrunk.in"), "9\n");
    }
}

#[test]
fn check_dies_at_once_while_it_waits_for_a_baseline() {
    let folder = TempDir::new().unwrap();
    let mut child = start(&folder, "exec check suite a.in --baseline /dev/stdin");
    // This does not fit in the pipe, so `check` has started to read when the write returns.
    let _ = child.stdin.as_mut().unwrap().write_all(&[b' '; 1 << 21]);
    let ended = stop(child, Signal::TERM);
    let signal = ended.status.signal();
    assert_eq!(signal, Some(Signal::TERM.as_raw()), "{ended:?}");
}

#[test]
fn a_containers_first_process_exits_130_after_ctrl_c() {
    let folder = TempDir::new().unwrap();
    let launchers = ["unshare -pf --mount-proc", "unshare -rpf --mount-proc"];
    let works = |launcher: &&str| {
        let ended = start(&folder, &format!("{launcher} true")).wait_with_output();
        ended.unwrap().status.success()
    };
    let Some(launcher) = launchers.into_iter().find(works) else {
        // Unlike `eprintln!`, this shows even though the test passes.
        let reason = "skipped the test of a container's first process: `unshare` is refused";
        return writeln!(io::stderr(), "{reason}").unwrap();
    };
    for (command, file) in [
        (format!("{LONG_BATCH} --out t"), "t"),
        (format!("check stress maxit {SLEEPING_SOLVER}"), "started"),
        (LONG_SHRINKING.into(), "started"),
    ] {
        let folder = TempDir::new().unwrap();
        let unshare = start_until(&folder, &format!("exec {launcher} {command}"), file);
        let children = fs::read_to_string(format!("/proc/{0}/task/{0}/children", unshare.id()));
        let first = Pid::from_raw(children.unwrap().trim().parse().unwrap());
        kill_process(first.unwrap(), Signal::INT).unwrap();
        let ended = unshare.wait_with_output().unwrap();
        assert_eq!(ended.status.code(), Some(130), "{ended:?}");
    }
}
