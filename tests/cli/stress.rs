//! `check stress`: it finds real bugs, and survives any solver.

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::oracle::{Checkers, Maxit};
use crate::support::*;

/// Runs in `folder`, so that failures are saved there.
fn stress(folder: &TempDir, options: &str, solver: &[&str]) -> Ran {
    Ran::of(
        command(&format!("check stress {options} --"))
            .args(solver)
            .current_dir(folder),
        "",
    )
}

fn failure_of(options: &str, solver: &[&str]) -> Value {
    let ran = stress(
        &TempDir::new().unwrap(),
        &format!("{options} --json"),
        solver,
    );
    assert_eq!(ran.code, 1, "{ran}");
    ran.json()["failure"].take()
}

fn script(text: &str) -> [&str; 4] {
    ["sh", "-c", text, SOLVE]
}

fn with_faulty_solver(test: impl FnOnce(&str)) {
    let folder = TempDir::new().unwrap();
    test(
        compile("rustc", "tests/fixtures/faulty_solver.rs", "2021", &folder)
            .to_str()
            .unwrap(),
    );
}

#[test]
fn our_own_solver_passes() {
    let folder = TempDir::new().unwrap();
    let maxit = stress(
        &folder,
        "maxit --require-best --time-limit 60 --runs 500 --seed 1 --json",
        &[],
    )
    .json();
    assert_eq!(
        [
            &maxit["result"],
            &maxit["runs"],
            &maxit["optimal_share"],
            &maxit["worst_distance"]
        ],
        [&json!("passed"), &json!(500), &json!(1.0), &json!(0)]
    );
    let checkers = stress(&folder, "checkers --runs 500 --seed 1 --json", &[]).json();
    assert_eq!(checkers["result"], "passed");
    assert!((150..350).contains(&checkers["winnable"].as_u64().unwrap()));
    assert_eq!(fs::read_dir(&folder).unwrap().count(), 0);
}

#[test]
fn each_published_mistake_is_caught_within_500_runs_and_shrunk() {
    with_faulty_solver(|solver| {
        // Starting large makes the shrinker do the work.
        for options in ["--seed 1", "--seed 2", "--seed 3", "--seed 4 --size 30"] {
            for mistake in [
                "never-returns",
                "lands-on-kings",
                "first-king-only",
                "never-backtracks",
            ] {
                let failure = failure_of(
                    &format!("checkers --no-set --runs 500 {options}"),
                    &[solver, mistake],
                );
                let board = failure["board"].as_str().unwrap();
                assert_eq!(failure["kind"], "wrong-answer");
                assert!(
                    board.lines().count() <= 9 && board.matches('o').count() <= 6,
                    "{mistake} {options}\n{board}"
                );
            }
            for (mistake, flag) in [("stops-early", ""), ("greedy", "--require-best")] {
                let failure = failure_of(
                    &format!("maxit --runs 500 {options} {flag}"),
                    &[solver, mistake],
                );
                assert_eq!(failure["kind"], "wrong-answer");
                assert!(
                    Maxit::parse(failure["board"].as_str().unwrap()).size <= 4,
                    "{mistake} {options}"
                );
            }
        }
    });
}

#[test]
fn a_failure_on_a_large_tangle_shrinks_to_a_board_that_can_be_read() {
    let folder = TempDir::new().unwrap();
    let solver = folder.path().join("flawed");
    let source = Path::new(ROOT).join("tests/fixtures/flawed_solver.rs");
    let build = ["-O", "--edition", "2024", "-o"];
    assert!(
        Command::new("rustc")
            .args(build)
            .args([&solver, &source])
            .status()
            .unwrap()
            .success()
    );
    for (mistake, largest, most_opponents) in [
        ("splices no loop into a loop", 10, 9),
        ("splices three levels deep", 21, 19),
    ] {
        let failure = failure_of(
            "checkers --shape tangle --size 200 --seed 1 --shrink-time 100 --timeout 60",
            &[solver.to_str().unwrap(), mistake],
        );
        let board = failure["board"].as_str().unwrap();
        assert!(
            board.lines().count() <= largest + 1 && board.matches('o').count() <= most_opponents,
            "{mistake}\n{board}"
        );
    }
}

#[test]
fn a_shape_or_a_start_narrows_the_boards_and_their_shrinking() {
    with_faulty_solver(|solver| {
        let folder = TempDir::new().unwrap();
        assert_eq!(
            stress(
                &folder,
                "checkers --shape judge --runs 200 --seed 1",
                &[solver, "never-backtracks"]
            )
            .code,
            0
        );
        let failure = failure_of(
            "checkers --shape unique --size 12 --seed 1",
            &[solver, "first-king-only"],
        );
        assert_eq!(
            Checkers::parse(failure["board"].as_str().unwrap())
                .wins(2)
                .len(),
            1
        );
        let failure = failure_of(
            "maxit --start 2,1 --size 9 --require-best --seed 1",
            &[solver, "greedy"],
        );
        let field = Maxit::parse(failure["board"].as_str().unwrap());
        assert_eq!(field.start(), 2 * field.size + 1);
    });
}

#[test]
fn shrinking_keeps_the_kind_of_failure() {
    // Every board fails, but only those of size 6 or more crash.
    let failure = failure_of(
        "maxit --size 9 --seed 1",
        &script("read size; [ $size -lt 6 ]"),
    );
    assert_eq!(failure["kind"], "crash");
    assert_eq!(Maxit::parse(failure["board"].as_str().unwrap()).size, 6);
}

#[test]
fn a_problem_keeps_its_promises_and_a_board_outside_them_is_pointed_out() {
    let folder = TempDir::new().unwrap();
    with_faulty_solver(|solver| {
        let ran = |options: &str| {
            stress(
                &folder,
                &format!("checkers --runs 300 --seed 1 {options}"),
                &[solver, "never-backtracks"],
            )
        };
        assert_eq!(ran("--problem small").code, 0);
        for (options, is_hinted) in [("", true), ("--problem large", false), ("--size 40", false)] {
            let ran = ran(options);
            let has_hint = ran.out.contains("this board has several wins");
            assert_eq!((ran.code, has_hint), (1, is_hinted), "{ran}");
        }
    });
    let fails_past_400 =
        script(r#"board=$(cat); [ ${board%%[!0-9]*} -le 400 ] && echo "$board" | "$0""#);
    assert_eq!(
        stress(
            &folder,
            "checkers --runs 2 --require-best --time-limit 1",
            &[]
        )
        .code,
        0
    );
    assert_eq!(
        failure_of(
            "checkers --problem large --no-set --runs 40 --seed 1 --shrink-time 0",
            &fails_past_400
        )["kind"],
        "crash"
    );
}

/// These boards are a promise to users. Never update this file to make the test pass.
#[test]
fn a_seed_gives_the_same_boards_in_every_release() {
    for entry in read("pinned-stress.txt").split("$ check stress ").skip(1) {
        let (options, boards) = entry.split_once('\n').unwrap();
        assert_eq!(seen(options).concat(), boards, "{options}");
    }
}

#[test]
fn a_heuristic_gets_its_distance_from_the_best() {
    with_faulty_solver(|solver| {
        let summary = stress(
            &TempDir::new().unwrap(),
            "maxit --size 2..9 --runs 100 --seed 1 --json",
            &[solver, "greedy"],
        )
        .json();
        let worst = shell(
            &testdata(""),
            &format!(
                "{0} | {solver} greedy | check --json /dev/fd/3 3<<END\n$({0})\nEND",
                summary["worst"].as_str().unwrap()
            ),
        )
        .json();
        assert_eq!(
            worst["best"].as_i64().unwrap() - worst["score"].as_i64().unwrap(),
            summary["worst_distance"]
        );
        let figure = |key: &str| summary[key].as_f64().unwrap();
        assert!(
            0.0 < figure("mean_distance") && figure("mean_distance") < figure("worst_distance")
        );
        assert!(0.0 < figure("optimal_share") && figure("optimal_share") < 1.0);
        assert!(
            0.0 < figure("median_seconds") && figure("median_seconds") <= figure("worst_seconds")
        );
    });
}

#[test]
fn the_first_failure_is_the_same_whatever_the_jobs() {
    // Earlier, smaller boards fail more slowly than later ones.
    let solver = script(
        r#"board=$(cat); size=${board%%[!0-9]*}; [ $size = 7 ] && sleep 0.3; [ $size -lt 7 ] && echo "$board" | "$0""#,
    );
    let failures = [1, 2, 16].map(|jobs| {
        failure_of(
            &format!("checkers --no-set --runs 40 --seed 1 --shrink-time 0 --jobs {jobs}"),
            &solver,
        )
    });
    assert!(failures[0]["board"].as_str().unwrap().starts_with("7\n"));
    assert!(failures.iter().all(|failure| *failure == failures[0]));
}

#[test]
fn each_kind_of_failure_is_told_apart() {
    for (text, kind) in [
        ("echo 9 9", "wrong-answer"),
        ("echo hello", "format-error"),
        (r#""$0" | tr ' ' ,"#, "format-error"),
        ("exit 3", "crash"),
        ("kill -SEGV $$", "crash"),
        ("yes", "endless-output"),
        ("yes >&2", "endless-output"),
    ] {
        assert_eq!(
            failure_of(
                "maxit --size 3 --seed 1 --timeout 60 --shrink-time 0.2",
                &script(text)
            )["kind"],
            kind,
            "{text}"
        );
    }
    let ran = stress(
        &TempDir::new().unwrap(),
        "maxit --json",
        &["no-such-solver; echo"],
    );
    assert_eq!(
        (ran.code, &ran.json()["result"]),
        (3, &json!("cannot-start"))
    );
}

#[test]
fn a_solver_that_ignores_its_input_or_writes_megabytes_does_not_block() {
    assert_eq!(
        failure_of(
            "maxit --size 400 --seed 1 --shrink-time 0 --time-limit 0",
            &["true"]
        )["kind"],
        "wrong-answer"
    );
    let chatty = script(
        r#"head -c 5000000 /dev/zero >&2; head -c 5000000 /dev/zero | tr '\0' ' '; exec "$0""#,
    );
    assert_eq!(
        stress(
            &TempDir::new().unwrap(),
            "checkers --no-set --runs 3",
            &chatty
        )
        .code,
        0
    );
}

#[test]
fn an_unproved_best_is_not_a_pass() {
    let ran = stress(
        &TempDir::new().unwrap(),
        "maxit --size 9 --runs 3 --require-best --time-limit 0 --json",
        &[],
    );
    assert_eq!(
        (ran.code, &ran.json()["result"], &ran.json()["unproved"]),
        (3, &json!("unproved"), &json!(3))
    );
}

#[test]
fn a_failure_is_saved_without_overwriting_and_its_commands_reproduce_it() {
    let folder = TempDir::new().unwrap();
    let solver = script("echo 'it'\\''s $HOME' >&2; echo impossible");
    let [first, second] = [(); 2].map(|()| {
        stress(
            &folder,
            "checkers --seed 1 --size 9 --json --out a;b",
            &solver,
        )
        .json()["failure"]
            .take()
    });
    assert_eq!(
        second["saved"],
        format!("{}-2", first["saved"].as_str().unwrap())
    );

    let saved = |name: &str| {
        fs::read_to_string(
            folder
                .path()
                .join(first["saved"].as_str().unwrap())
                .join(name),
        )
        .unwrap()
    };
    assert_eq!(
        [
            saved("shrunk.in"),
            saved("shrunk.out"),
            saved("original.err")
        ],
        [
            first["board"].as_str().unwrap(),
            "impossible\n",
            "it's $HOME\n"
        ]
    );
    let rerun = |index: usize| {
        Ran::of(
            assert_cmd::Command::new("sh")
                .args(["-c", first["reproduce"][index].as_str().unwrap()])
                .current_dir(&folder),
            "",
        )
    };
    assert_eq!(rerun(0).out, saved("original.in"));
    assert_eq!(rerun(1).code, 1);
    assert!(
        rerun(3)
            .out
            .contains("the answer says impossible, but this wins")
    );
    output("check", saved("shrunk.in") + &saved("shrunk.ans"));
    assert_eq!(
        rerun(2).out,
        format!("wrong answer: {}\n", first["reason"].as_str().unwrap())
    );
}

#[test]
fn the_commands_reproduce_a_spelling_that_only_a_judge_rejects() {
    let folder = TempDir::new().unwrap();
    let summary = stress(
        &folder,
        "maxit --seed 1 --json",
        &script(r#""$0" | tr ' ' ,"#),
    )
    .json();
    let rerun = summary["failure"]["reproduce"][2].as_str().unwrap();
    assert_cmd::Command::new("sh")
        .args(["-c", rerun])
        .current_dir(&folder)
        .assert()
        .code(2);
}

#[test]
fn the_commands_reproduce_every_kind_of_failure_from_any_folder() {
    for (options, text, words) in [
        ("", r#""$0"; exit 9"#, "crash"),
        ("--timeout 0.2", r#""$0"; sleep 9"#, "time-out"),
        ("--files in,out", r#""$0" in"#, "unreadable output"),
        ("", r#"printf '\357\273\277'; "$0""#, "byte order mark"),
        ("", "echo 9 9", "wrong answer"),
    ] {
        let folder = TempDir::new().unwrap();
        let options = format!("checkers --seed 1 --shrink-time 0 --json --out=-x {options}");
        let summary = stress(&folder, &options, &script(text)).json();
        let rerun = shell(
            folder.path(),
            summary["failure"]["reproduce"][2].as_str().unwrap(),
        );
        assert!(
            [1, 2].contains(&rerun.code) && rerun.out.contains(words),
            "{text}: {rerun}"
        );
    }
}

#[test]
fn a_failure_that_cannot_be_saved_is_still_shown() {
    let failure = failure_of("maxit --seed 1 --out /dev/null/failures", &["true"]);
    assert!(
        failure["board"].is_string()
            && failure["saved"].is_null()
            && failure["save_error"].is_string()
    );
}

#[test]
fn the_reports_read_well() {
    let folder = TempDir::new().unwrap();
    let cases: [(&str, &[&str]); 7] = [
        ("maxit --runs 20 --seed 1", &[]),
        ("checkers --runs 20 --seed 1", &[]),
        ("checkers --size 12 --seed 1", &["echo", "impossible"]),
        (
            "maxit --size 6 --seed 1",
            &[
                "sh",
                "-c",
                r"seq 20 >&2; printf '\tboom\033[2J' >&2; exit 101",
            ],
        ),
        (
            "checkers --size 5..9 --runs 60 --seed 2 --keep-going",
            &["echo", "1", "2"],
        ),
        ("checkers --seed 1", &["echo", "impossible"]),
        ("maxit --seed 1", &["no-such-solver"]),
    ];
    let text = cases.map(|(options, solver)| {
        format!(
            "$ check stress {options} -- {solver:?}\n{}\n",
            stress(&folder, options, solver)
        )
    });
    let without_timing = |line: &str| match line.split_once(", ") {
        _ if line.starts_with("solver time: ") => "solver time: [timing]\n".to_string(),
        _ if line.starts_with("slowest board: gen ") => "slowest board: gen [timing]\n".to_string(),
        // A very quick run has no figure.
        _ if line.starts_with("peak memory: ") => String::new(),
        Some((runs, _)) if line.starts_with("runs: ") => format!("{runs}, [timing]\n"),
        _ => format!("{line}\n"),
    };
    let quoted = |path: &str| shell_words::quote(path).into_owned();
    let text = text
        .concat()
        .replace(&quoted(CHECK), "check")
        .replace(&quoted(GEN), "gen");
    snapshot(
        "stress",
        &text.lines().map(without_timing).collect::<String>(),
    );
}

/// Leaves a grandchild in its group and, on Linux, one that has left it. Each notes its id.
const PARENT: &str =
    r#"child='echo $$ >> ids; exec sleep 100'; (sh -c "$child" &); (${SETSID} sh -c "$child" &);"#;

fn parent(then: &str) -> String {
    PARENT.replace(
        "${SETSID}",
        if cfg!(target_os = "linux") {
            "setsid"
        } else {
            ""
        },
    ) + then
}

fn noted_ids(folder: &Path) -> Vec<String> {
    fs::read_to_string(folder.join("ids"))
        .unwrap_or_default()
        .lines()
        .map(String::from)
        .collect()
}

fn assert_none_is_left(folder: &TempDir) {
    let ids = noted_ids(folder.path());
    assert!(ids.len() >= 2);
    for id in ids {
        let probe = Command::new("sh")
            .args(["-c", "kill -0 $0", &id])
            .stderr(Stdio::null())
            .status();
        assert!(!probe.unwrap().success(), "process {id} is still there");
    }
}

#[test]
fn a_time_out_leaves_no_process() {
    let folder = TempDir::new().unwrap();
    let ran = stress(
        &folder,
        "maxit --timeout 1 --shrink-time 0.5 --size 5 --json",
        &script(&parent("sleep 100")),
    );
    assert_eq!(
        (ran.code, &ran.json()["failure"]["kind"]),
        (1, &json!("timeout"))
    );
    assert_none_is_left(&folder);
}

#[test]
fn a_solver_that_passes_leaves_no_process_either() {
    let folder = TempDir::new().unwrap();
    let solver = parent(r#"until [ $(cat ids | wc -l) -ge 2 ]; do sleep 0.01; done; exec "$0""#);
    assert_eq!(
        stress(&folder, "maxit --runs 1 --timeout 60", &script(&solver)).code,
        0
    );
    assert_none_is_left(&folder);
}

/// Starts `check` under `launcher`, signals it once the solvers have noted four ids, and waits.
fn signalled(
    folder: &TempDir,
    launcher: &str,
    options: &str,
    then: &str,
    signal: &str,
) -> (Option<i32>, String) {
    let mut check = Command::new(launcher);
    check
        .args([CHECK, "stress", "maxit", "--timeout=100"])
        .args(options.split(' '))
        .arg("--")
        .args(script(&parent(then)));
    let mut check = check
        .current_dir(folder)
        .stdin(Stdio::null())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped())
        .spawn()
        .unwrap();
    let deadline = Instant::now() + Duration::from_secs(60);
    while noted_ids(folder.path()).len() < 4 && Instant::now() < deadline {
        if check.try_wait().unwrap().is_some() {
            panic!("it ended early: {:?}", check.wait_with_output());
        }
        std::thread::sleep(Duration::from_millis(10));
    }
    shell(
        folder.path(),
        &format!("kill -{signal} {}; touch signalled", check.id()),
    );
    let ended = check.wait_with_output().unwrap();
    (
        ended.status.code(),
        String::from_utf8(ended.stdout).unwrap(),
    )
}

#[test]
fn a_signal_leaves_no_process() {
    // A process that dies of SIGINT has no exit code.
    for (signal, code) in [("INT", None), ("QUIT", Some(130)), ("TERM", Some(130))] {
        let folder = TempDir::new().unwrap();
        assert_eq!(
            signalled(&folder, "env", "--jobs=2", "sleep 100", signal),
            (code, "interrupted after 0 boards\n".into())
        );
        assert_none_is_left(&folder);
    }
}

#[test]
fn nohup_survives_a_hang_up() {
    let then = r#"until [ -e signalled ]; do sleep 0.01; done; exec "$0""#;
    assert_eq!(
        signalled(
            &TempDir::new().unwrap(),
            "nohup",
            "--jobs=2 --runs=4",
            then,
            "HUP"
        )
        .0,
        Some(0)
    );
}

#[test]
fn ctrl_c_does_not_wait_for_a_proof() {
    // The proof would outlast the test's own time limit.
    let folder = TempDir::new().unwrap();
    fs::write(folder.path().join("hard.in"), lure(101)).unwrap();
    let script = "check suite hard.in --time-limit 9999 -- sh -c 'solve; touch done' &
                  until [ -e done ]; do kill -0 $! || exit; sleep 0.01; done
                  sleep 0.2; kill -INT $!; wait $!";
    let ran = shell(folder.path(), script);
    assert_eq!(ran.code, 130, "{ran}");
}

#[test]
fn keep_going_counts_every_failure_by_cause_and_saves_one_of_each() {
    let solver = script(
        r#"b=$(cat); case $b in 5*) exit 7;; 6*) echo 1 1;; 7*) echo impossible;; *) echo "$b" | "$0";; esac"#,
    );
    let [(one_job, folder), (many_jobs, _)] = [1, 8].map(|jobs| {
        let folder = TempDir::new().unwrap();
        let options = format!("checkers --size 4..7 --shape unique,kings --runs 80 --seed 1 --keep-going --json --jobs {jobs}");
        (stress(&folder, &options, &solver).json(), folder)
    });
    let failures = one_job["failures"].as_array().unwrap();
    let rules: Vec<_> = failures
        .iter()
        .map(|failure| failure["rule"].clone())
        .collect();
    assert_eq!(
        rules,
        [
            "exit status: 7",
            "starts where there is no king",
            "says impossible when a king wins"
        ]
    );
    assert_eq!(
        (&one_job["runs"], &one_job["failure"]["run"]),
        (&json!(80), &failures[0]["run"])
    );
    assert_eq!(failures[0]["shapes"], json!(["kings", "unique"]));
    assert_eq!(one_job["failures"], many_jobs["failures"]);
    assert_eq!(
        fs::read_dir(folder.path().join("stress-failures"))
            .unwrap()
            .count(),
        3
    );

    let sizes_seen = seen("checkers --size 4..7 --shape unique,kings --runs 80 --seed 1").concat();
    for (failure, size) in failures.iter().zip(["5\n", "6\n", "7\n"]) {
        assert_eq!(failure["count"], sizes_seen.matches(size).count());
    }
}

/// The boards that a stress run gives its solver.
fn seen(options: &str) -> Vec<String> {
    let folder = TempDir::new().unwrap();
    stress(
        &folder,
        &format!("{options} --jobs 1"),
        &script(r#"echo = >> seen; tee -a seen | "$0""#),
    );
    let all = fs::read_to_string(folder.path().join("seen")).unwrap();
    // The white space that is tried after the last run starts with a space at each line's end.
    let boards = all.split("=\n").skip(1).map(String::from);
    boards.take_while(|board| !board.ends_with(" \n")).collect()
}

#[test]
fn skipping_a_shape_replaces_its_boards_and_keeps_the_others() {
    let options = "maxit --size 5 --runs 40 --seed 1";
    let is_positive = |board: &str| !board.contains('-');
    let (all, fewer) = (
        seen(options),
        seen(&format!("{options} --skip-shape positive")),
    );
    assert!(all.iter().any(|board| is_positive(board)) && fewer.len() == 40);
    for (before, after) in all.iter().zip(&fewer) {
        assert!(!is_positive(after) && (before == after || is_positive(before)));
    }
    assert_eq!(
        run("check stress checkers --shape maze --skip-shape maze", "").code,
        3
    );
}

#[test]
fn endless_time_outs_are_cut_short_and_a_maze_is_explained() {
    let options = "checkers --size 9 --shape maze,unique --seed 2 --timeout 0.05 --shrink-time 0 --keep-going --json";
    let summary = stress(&TempDir::new().unwrap(), options, &["sleep", "9"]).json();
    assert_eq!(
        json!([
            summary["runs"],
            summary["skipped"],
            summary["failures"][0]["count"]
        ]),
        json!([1000, 996, 4])
    );
    let hints = summary["failure"]["hints"].to_string();
    assert!(
        hints.contains("maze boards are legal")
            && hints.contains("check stress checkers --problem small"),
        "{hints}"
    );
}

#[test]
fn the_standard_set_comes_first_and_the_seeded_runs_keep_their_boards() {
    let size_of = |problem: &str| {
        let folder = TempDir::new().unwrap();
        shell(
            folder.path(),
            &format!("gen checkers --set {problem} --out ."),
        );
        fs::read_dir(&folder).unwrap().count()
    };
    for (option, problem) in [("", "small"), ("--problem large", "large")] {
        let size = size_of(problem);
        let options = format!("checkers --runs 5 --seed 1 {option}");
        let boards = seen(&options);
        assert_eq!(boards[size..], seen(&format!("{options} --no-set")));
        for number in [1, 13, size] {
            let line = format!("gen checkers --set {problem} --board {number}");
            assert_eq!(boards[number - 1], output(&line, ""));
        }
    }
    for (options, set_runs) in [
        ("--problem small", size_of("small")),
        ("--skip-shape maze", size_of("small") - 1),
        ("--problem large --skip-shape tangle", size_of("large") - 12),
        ("--no-set", 0),
        ("--size 4..30", 0),
        ("--shape unique", 0),
    ] {
        let summary = run(
            &format!("check stress checkers --runs 3 --json {options}"),
            "",
        )
        .json();
        assert_eq!(
            json!([summary["set_runs"], summary["runs"]]),
            json!([set_runs, 3])
        );
    }
}

#[test]
fn a_failure_in_the_set_is_named_shrunk_and_saved_in_either_colouring() {
    let folder = TempDir::new().unwrap();
    // It fails whenever the top left square is dark and empty.
    let solver = script(
        r#"b=$(cat); case ${b#*[0-9][!0-9]} in +*) echo impossible;; *) echo "$b" | "$0";; esac"#,
    );
    let summary = stress(&folder, "checkers --jobs 1 --json", &solver).json();
    let failure = &summary["failure"];
    assert_eq!(
        json!([
            summary["runs"],
            summary["set_runs"],
            failure["run"],
            failure["set_board"]
        ]),
        json!([0, 61, 61, "61-into-a-dark-bottom-right-corner"])
    );
    assert!(
        failure["board"].as_str().unwrap().starts_with("4\n"),
        "{failure}"
    );
    let saved = folder.path().join(failure["saved"].as_str().unwrap());
    let rerun = |index: usize| shell(folder.path(), failure["reproduce"][index].as_str().unwrap());
    assert_eq!(
        rerun(0).out,
        fs::read_to_string(saved.join("original.in")).unwrap()
    );
    assert!(rerun(4).code == 1 && saved.join("shrunk.html").exists());
    assert_eq!(
        failure_of("checkers --no-set", &["true"])["set_board"],
        Value::Null
    );
}

#[test]
fn the_small_problem_replaces_the_boards_that_defeat_backtracking() {
    let options = "checkers --problem small --size 16..30 --runs 60 --seed 1 --shrink-time 0 --keep-going --json";
    let shapes = |more: &str| {
        let summary = stress(
            &TempDir::new().unwrap(),
            &format!("{options} {more}"),
            &["false"],
        );
        summary.json()["failures"][0]["shapes"].take()
    };
    assert_eq!(
        shapes(""),
        json!([
            "blocked",
            "fork",
            "kings",
            "longest",
            "separate-loop",
            "stray",
            "unique"
        ])
    );
    assert_eq!(shapes("--shape maze"), json!(["maze"]));
    assert_eq!(
        shapes("--skip-shape near-miss"),
        json!(["kings", "longest", "unique"])
    );
    assert_eq!(shapes("--skip-shape judge"), json!(["kings", "longest"]));
    assert_eq!(
        shapes("--shape judge --skip-shape near-miss"),
        json!(["unique"])
    );
}

#[test]
fn a_time_out_is_shrunk_only_to_a_board_that_clearly_times_out() {
    // One smaller board takes just over the limit, and must not be kept. A stalled machine can only
    // turn a board into a clear time-out, which gives the same reason.
    let solver = script(
        r#"b=$(cat); case $b in 7*) sleep 100;; 6*) mkdir six && sleep 100;; *) [ -e six ] && mkdir near && sleep 0.45;; esac; echo "$b" | "$0""#,
    );
    let options = "checkers --size 7 --shape dense --seed 1 --timeout 0.4 --shrink-time 100";
    let failure = failure_of(options, &solver);
    assert!(
        !failure["board"].as_str().unwrap().starts_with('7'),
        "{failure}"
    );
    assert_eq!(
        failure["reason"],
        "still running after 0.8 s, twice the limit of 0.4 s"
    );
}

#[test]
fn crashes_with_different_statuses_have_different_causes() {
    let solver = script("read size; exit $size");
    let options = "checkers --size 4..6 --runs 30 --seed 1 --keep-going --json";
    let summary = stress(&TempDir::new().unwrap(), options, &solver).json();
    let failures = summary["failures"].as_array().unwrap();
    assert_eq!(failures.len(), 3);
    for (failure, size) in failures.iter().zip(4..) {
        assert_eq!(failure["rule"], format!("exit status: {size}"));
        assert!(
            failure["board"]
                .as_str()
                .unwrap()
                .starts_with(&format!("{size}\n"))
        );
    }
}

#[test]
fn a_run_stops_at_its_first_failure_and_does_not_shrink_a_flaky_one() {
    let fails_once = script(r#"mkdir failed 2>/dev/null && exit 1; "$0""#);
    for jobs in [1, 2] {
        let options = format!("maxit --size 9 --runs 50 --seed 1 --json --jobs {jobs}");
        let summary = stress(&TempDir::new().unwrap(), &options, &fails_once).json();
        let failure = &summary["failure"];
        assert_eq!(summary["runs"], failure["run"]);
        assert_eq!(failure["flaky"]["failures"], 1);
    }
    // Every second try fails, so any smaller board would seem to fail too.
    let alternates = script(r#"mkdir failed 2>/dev/null && exit 1; rmdir failed; "$0""#);
    let failure = failure_of("maxit --size 9 --jobs 1", &alternates);
    assert!(failure["board"].as_str().unwrap().starts_with("9\n"));
}

#[test]
fn the_printed_commands_can_be_pasted_whatever_their_words_hold() {
    for (out, text) in [
        ("टेस्ट", "echo 9 9"),
        (
            "a\u{200d}b\u{a0}c",
            "a='100% \\n!'\n\t[ \"$a\" = \"100% \\\\n\"'!' ] && echo 9 9",
        ),
        ("red\x1b[31m", "echo 9 9"),
    ] {
        let folder = TempDir::new().unwrap();
        let mut check = command("check stress checkers --size 5 --shrink-time 0 --out");
        let check = check
            .args([out, "--", "sh", "-c", text])
            .current_dir(&folder);
        let ran = Ran::of(check, "");
        let lines = ran
            .out
            .lines()
            .skip_while(|line| !line.starts_with("to rerun"));
        let pasted = lines.filter(|line| line.starts_with("  "));
        assert!(
            pasted.clone().count() == 3 && !ran.out.contains('\x1b'),
            "{ran}"
        );
        assert_eq!(ran.out.contains(&format!("{out}/checkers")), out == "टेस्ट");
        for line in pasted {
            let rerun = shell(folder.path(), line);
            assert!(
                rerun.code == 1 && rerun.out.contains("(9, 9)"),
                "{line}: {rerun}"
            );
        }
    }
}

#[test]
fn a_time_out_of_zero_is_refused_and_a_tiny_one_never_passes() {
    let ran = run("check stress maxit --timeout 0", "");
    assert!(ran.code == 3 && ran.err.contains("more than 0"), "{ran}");
    let line = "check suite maxit checkers --timeout 0.000001 --jobs 16 --json -- true";
    for case in run(line, "").json()["cases"].as_array().unwrap() {
        assert_eq!(case["verdict"], "timeout");
    }
}
