//! `check suite`, and the runner that it shares with `check stress`.

use std::fs;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::support::*;

/// A folder in which `script` has run.
pub fn prepared(script: &str) -> TempDir {
    let folder = TempDir::new().unwrap();
    let ran = shell(
        folder.path(),
        &format!("set -e; DATA='{}'; {script}", testdata("").display()),
    );
    assert_eq!(ran.code, 0, "{ran}");
    folder
}

fn column(summary: &Value, key: &str) -> Value {
    summary["cases"]
        .as_array()
        .unwrap()
        .iter()
        .map(|case| case[key].clone())
        .collect()
}

/// A solver that plays for the lowest score.
pub const CONTRARY: &str = "sh -c 'tr +- -+ | solve'";

#[test]
fn it_runs_every_board_in_natural_order_and_does_not_stop_at_a_failure() {
    let folder = prepared(
        "mkdir -p t/deep; cp $DATA/maxit/sample.in t/b10.in; cp $DATA/checkers/sample.in t/b9.in
         cp $DATA/maxit/random-03.in t/deep/a.in; echo junk > t/b11.in; echo notes > t/notes.txt",
    );
    let ran = shell(
        folder.path(),
        "check suite t --json -- sh -c 'solve | sed /^6/d'",
    );
    let summary = ran.json();
    assert_eq!(
        column(&summary, "name"),
        json!(["t/b9.in", "t/b10.in", "t/b11.in", "t/deep/a.in"])
    );
    assert_eq!(
        column(&summary, "verdict"),
        json!(["wrong-answer", "ok", "bad-board", "ok"])
    );
    assert_eq!(column(&summary, "score"), json!([null, 27, null, 9]));
    assert_eq!(
        json!([ran.code, summary["worst"], summary["mean_score"]]),
        json!([1, "t/b9.in", 18.0])
    );
    assert_eq!(shell(folder.path(), "check suite t -- solve").code, 3);
}

#[test]
fn saved_answers_are_judged_and_never_overwritten() {
    let folder = prepared(
        "gen maxit --seed 1 --count 3 --out t; echo 1 > t/maxit-002.ans; echo 0 > t/maxit-003.out",
    );
    let script = "check suite t; check suite t --save-answers -- solve | tail -n 1; check suite t; cat t/maxit-002.ans";
    snapshot(
        "suite_saved_answers",
        &shell(folder.path(), script).to_string(),
    );
}

#[test]
fn a_stress_failure_of_any_release_is_a_regression_suite() {
    let verdicts = |command: &str| {
        column(
            &run(
                &format!("check suite stored/stress-failures --json {command}"),
                "",
            )
            .json(),
            "verdict",
        )
    };
    assert_eq!(verdicts(""), json!(["wrong-answer", "wrong-answer"]));
    assert_eq!(verdicts(&format!("-- {SOLVE}")), json!(["ok", "ok"]));
}

#[test]
fn a_baseline_is_matched_by_content_and_read_in_words() {
    let folder = prepared(&format!(
        "gen maxit --size 6 --seed 1 --count 12 --out old; gen maxit --size 6 --seed 2 --count 12 --out new
         sed 's/$/\r/' new/maxit-001.in > crlf; mv crlf new/maxit-001.in
         check suite old --json -- {CONTRARY} > poor.json; check suite old --json -- solve > best.json
         echo 'b=$(cat); case $(echo \"$b\" | cksum) in $1*) echo \"$b\" | solve;; *) echo \"$b\" | tr +- -+ | solve;; esac' > mixed
         check suite old --json -- sh mixed [12] > mixed.json"
    ));
    let compared = |options: &str| {
        shell(
            folder.path(),
            &format!("check suite new --baseline {options}"),
        )
    };
    let comparison = compared("poor.json --json -- solve").json()["comparison"].take();
    let scores = |name: &str| -> Vec<f64> {
        let summary = serde_json::from_slice(&fs::read(folder.path().join(name)).unwrap()).unwrap();
        serde_json::from_value(column(&summary, "score")).unwrap()
    };
    let gain =
        scores("best.json")[1..].iter().sum::<f64>() - scores("poor.json")[1..].iter().sum::<f64>();
    assert_eq!(
        json!([
            comparison["wins"],
            comparison["unmatched"],
            comparison["mean_difference"]
        ]),
        json!([11, 1, gain / 11.0])
    );
    for (options, words) in [
        ("poor.json -- solve", "better than the baseline"),
        (
            &format!("best.json -- {CONTRARY}"),
            "worse than the baseline",
        ),
        ("best.json -- solve", "0 wins, 11 ties, 0 losses"),
        ("best.json -- false", "0 wins, 0 ties, 11 losses"),
        ("mixed.json -- sh mixed [3-9]", "the difference is noise"),
    ] {
        assert!(
            compared(options).out.contains(words),
            "{}",
            compared(options)
        );
    }
    assert_eq!(compared("mixed -- solve").code, 3);
}

#[test]
fn a_mean_that_leaves_out_boards_says_how_many_it_covers() {
    let folder = prepared(
        r#"mkdir t; for size in 3 4 5 6 7 37; do gen maxit --size $size --seed 1 > t/$size.in; done
           cp t/7.in t/copy.in; check suite t --json -- solve > all.json
           echo 'read size; [ $size -ge $1 ] && { echo $size; cat; } | solve' > from
           check suite t --json -- sh from 7 > two.json || true"#,
    );
    let [one, two] = [1, 2].map(|count| format!(" over {count} of the 6 boards"));
    let (one, two) = (one.as_str(), two.as_str());
    for (options, expected) in [
        ("all.json -- sh from 7", [two, one, two, two]),
        ("all.json -- sh from 37", [one, one, one, one]),
        ("two.json -- solve", ["", one, "", two]),
        ("all.json -- solve", ["", one, "", ""]),
    ] {
        let ran = shell(
            folder.path(),
            &format!("check suite t --baseline {options}"),
        );
        let after_figure = |name: &str| {
            let (_, rest) = ran.out.split_once(name).unwrap();
            let clause = rest.split([',', ';', '\n']).next().unwrap();
            clause.trim_start_matches(|part| part != ' ')
        };
        let names = ["mean score ", "mean rating ", "the best: ", "in score: "];
        assert_eq!(names.map(after_figure), expected, "{ran}");
    }
}

/// The stored file is a promise to users. Never update it to make the test pass.
#[test]
fn a_version_1_baseline_opens_as_any_editor_saves_it_and_a_later_version_is_refused() {
    let stored = read("stored/baseline-1.json");
    let compared = |bytes: &[u8]| {
        let file = file_of(bytes);
        Ran::of(
            command("check suite maxit/sample.in checkers/sample.in --json --baseline")
                .arg(file.path())
                .args(["--", SOLVE]),
            "",
        )
    };
    for bytes in [
        stored.clone().into_bytes(),
        utf16(&format!("\u{feff}{stored}"), u16::to_le_bytes),
    ] {
        let comparison = compared(&bytes).json()["comparison"].take();
        assert_eq!(
            json!([comparison["wins"], comparison["mean_difference"]]),
            json!([2, 8.0])
        );
    }
    assert!(
        compared(stored.replace("\"version\":1", "\"version\":2").as_bytes())
            .err
            .contains("version 2")
    );
}

#[test]
fn named_files_are_private_to_each_run_and_relative_commands_still_work() {
    let folder = prepared(
        "mkdir work; cd work; echo mine > chkr.in; echo mine > chkr.out
         printf '#!/bin/sh\\nsleep 0.01; solve chkr.in >> chkr.out\\n' > mine; chmod +x mine; cp mine ../outer",
    );
    let work = folder.path().join("work");
    for solver in ["./mine", "sh mine", "../outer", "sh ../outer"] {
        let ran = shell(
            &work,
            &format!(
                "check stress checkers --runs 40 --jobs 8 --files chkr.in,chkr.out -- {solver}"
            ),
        );
        assert_eq!(ran.code, 0, "{solver}: {ran}");
    }
    assert_eq!(
        shell(&work, "cat chkr.in chkr.out; ls").out,
        "mine\nmine\nchkr.in\nchkr.out\nmine\n"
    );
    assert!(
        shell(&work, "check stress checkers --shrink-time 0 -- true")
            .out
            .contains("add --files")
    );
}

#[test]
fn named_files_give_a_solver_no_more_than_a_judge_does() {
    let folder = prepared("gen checkers --seed 1 --count 4 --out t; echo old > scratch");
    let ran = |solver: &str| {
        let line = format!("check suite t --jobs 1 --files in,out -- sh -c '{solver}'");
        shell(folder.path(), &line)
    };
    for passes in [
        "[ ! -e made ] && touch made && solve in > out",
        "mkdir made && solve in > out",
        "[ $(cat scratch) = old ] && echo newer > scratch && solve in > out",
    ] {
        assert_eq!(ran(passes).code, 0, "{passes}");
    }
    assert_eq!(
        shell(folder.path(), "cat scratch; ls").out,
        "old\nscratch\nt\n"
    );
    for fails in [
        "solve",
        "solve > out",
        "solve other.in > out",
        "echo debug; solve in > other.out",
    ] {
        let ran = ran(fails);
        assert!(
            ran.code == 1 && ran.out.contains("it wrote nothing to out"),
            "{ran}"
        );
    }
}

#[test]
fn the_count_of_failures_is_followed_by_that_of_unreadable_boards() {
    let folder = prepared("cp $DATA/checkers/sample.in a.in; echo nonsense > b.in");
    let ran = shell(folder.path(), "check suite . -- false");
    let line = "\n1 of 2 boards failed, and 1 cannot be read\n";
    assert!(ran.code == 1 && ran.out.contains(line), "{ran}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_another_thread_started_is_measured() {
    let folder = prepared("gen checkers --seed 1 > b.in");
    compile("rustc", "tests/fixtures/faulty_solver.rs", "2021", &folder);
    let line =
        "check suite b.in --json --memory 32 --timeout 20 -- ./main.exe starts-a-hog-from-a-thread";
    assert_eq!(
        shell(folder.path(), line).json()["cases"][0]["verdict"],
        "memory-limit"
    );
}

/// glibc gives each new thread a stack as large as the limit, and Linux refuses a mapping that is
/// larger than the machine's memory.
#[cfg(target_os = "linux")]
#[test]
fn a_memory_limit_gives_its_stack_up_to_half_of_the_machines_memory() {
    let folder = prepared("cp $DATA/checkers/sample.in a.in");
    let stack_kibibytes = |megabytes: u32| -> u64 {
        let solver = "sh -c 'ulimit -s > stack; solve'";
        let line = format!(
            "ulimit -Ss 8192; check suite a.in --memory {megabytes} -- {solver} >&2 && cat stack"
        );
        let ran = shell(folder.path(), &line);
        ran.out.trim().parse().unwrap_or_else(|_| panic!("{ran}"))
    };
    let machine = rustix::system::sysinfo();
    let kibibytes = machine.totalram as u64 * u64::from(machine.mem_unit) / 1024;
    assert!(stack_kibibytes(256) >= 256 << 10);
    assert!((256 << 10..=kibibytes / 2).contains(&stack_kibibytes(u32::MAX)));
}

#[cfg(target_os = "linux")]
#[test]
fn memory_is_the_solvers_own_and_its_limit_covers_the_stack() {
    let folder =
        prepared("gen maxit --size 1500 --seed 1 > big.in; gen checkers --seed 1 > small.in");
    let hog = compile("rustc", "tests/fixtures/faulty_solver.rs", "2021", &folder);
    let ran = |options: &str, mistake: &str| {
        shell(
            folder.path(),
            &format!(
                "check suite small.in {options} -- {} {mistake}",
                hog.display()
            ),
        )
    };
    let case = |options: &str, mistake: &str| {
        ran(&format!("--json {options}"), mistake).json()["cases"][0].take()
    };
    let megabytes = |case: &Value| case["memory_bytes"].as_u64().unwrap() >> 20;
    assert!((40..60).contains(&megabytes(&case("", "hogs-40-mb"))));
    assert_eq!(case("--memory 32", "hogs-40-mb")["verdict"], "memory-limit");
    assert_eq!(case("--memory 64", "hogs-40-mb")["verdict"], "ok");
    assert_eq!(case("", "recurses-40-mb")["verdict"], "crash");
    assert_eq!(case("--memory 128", "recurses-40-mb")["verdict"], "ok");
    assert_eq!(
        case("--memory 16", "recurses-40-mb")["verdict"],
        "memory-limit"
    );
    let hint = "it passes this board with a stack of 256 MB";
    assert!(ran("", "recurses-40-mb").out.contains(hint));
    assert!(
        !shell(
            folder.path(),
            "check suite small.in -- sh -c 'kill -SEGV $$'"
        )
        .out
        .contains("stack")
    );

    let after_a_big_board = shell(
        folder.path(),
        "check suite big.in small.in --jobs 1 --time-limit 0 --json -- sh -c 'sleep 0.1; solve'",
    )
    .json();
    assert!(
        megabytes(&after_a_big_board["cases"][1]) < 8,
        "{after_a_big_board}"
    );
}

#[test]
fn a_command_that_cannot_start_is_told_what_to_type() {
    let folder = prepared(
        "touch mine.py mine.cpp Main.java plain mine; chmod +x mine; gen maxit --seed 1 > a.in",
    );
    let commands = [
        "mine.py",
        "./mine.cpp",
        "Main.java",
        "mine --fast",
        "./plain",
        "'python3 mine.py'",
        "'cat | solve'",
        "absent",
        "DEBUG=1 ./mine",
    ];
    let script = commands
        .map(|command| format!("check suite a.in -- {command}"))
        .join("; ");
    snapshot("cannot_start", &shell(folder.path(), &script).to_string());
}

#[test]
fn a_time_out_that_passes_alone_is_a_note() {
    for command in ["stress checkers --runs 6", "suite t"] {
        let folder = prepared("gen checkers --seed 1 --count 6 --out t");
        let ran = shell(
            folder.path(),
            &format!(
                "check {command} --timeout 2 -- sh -c 'mkdir warm 2>/dev/null && sleep 9; solve'"
            ),
        );
        assert!(
            ran.code == 0
                && ran.out.contains("6 boards passed")
                && ran.out.contains("1 run timed out and then passed"),
            "{ran}"
        );
    }
}

#[test]
fn a_failure_that_does_not_repeat_is_flaky() {
    for command in ["stress checkers --runs 6", "suite t"] {
        let folder = prepared("gen checkers --seed 1 --count 6 --out t");
        let ran = shell(
            folder.path(),
            &format!(
                "check {command} -- sh -c 'mkdir once 2>/dev/null && echo oops >&2 && exit 1; solve'"
            ),
        );
        assert!(
            ran.code == 1 && ran.out.contains("flaky: it failed 1 of") && ran.out.contains("oops"),
            "{ran}"
        );
    }
}

#[test]
fn passing_runs_that_write_to_standard_error_are_mentioned() {
    let ran = shell(
        &testdata(""),
        "check suite checkers -- sh -c 'echo ==== >&2; echo runtime error >&2; solve'",
    );
    assert!(
        ran.code == 0
            && ran
                .out
                .contains("16 passing runs wrote to standard error, starting: runtime error"),
        "{ran}"
    );
}

#[test]
fn a_time_limit_that_was_meant_for_the_solver_points_to_timeout() {
    for (options, is_noted) in [
        ("checkers/sample.in --time-limit 99 -- solve", true),
        (
            "maxit/sample.in --time-limit 0.05 -- sh -c 'sleep 0.1; solve'",
            true,
        ),
        ("maxit/sample.in --time-limit 99 -- solve", false),
        ("checkers/sample.in -- solve", false),
    ] {
        let ran = shell(&testdata(""), &format!("check suite {options}"));
        assert_eq!(
            (ran.code, ran.out.contains("--timeout")),
            (0, is_noted),
            "{ran}"
        );
    }
}

#[test]
fn a_time_out_says_by_how_much_and_whether_the_solver_was_waiting() {
    let ran = |options: &str| {
        shell(
            &testdata(""),
            &format!("check suite maxit/sample.in {options}"),
        )
    };
    let near_miss = ran("--timeout 3 -- sh -c 'sleep 3.1; solve'");
    assert!(
        near_miss.code == 1 && near_miss.out.contains("s, and the limit is 3 s"),
        "{near_miss}"
    );
    assert!(near_miss.out.contains("so it was waiting"), "{near_miss}");
    // The loop runs in a child, which is killed before anyone has counted its time.
    let busy = ran("--timeout 0.5 --json -- sh -c '(while :; do :; done); true'").json();
    assert_eq!(
        busy["cases"][0]["message"],
        "still running after 1 s, twice the limit of 0.5 s"
    );
    assert!(
        busy["cases"][0]["cpu_seconds"].as_f64().unwrap() >= 0.02,
        "{busy}"
    );
}

#[test]
fn a_name_that_runs_our_solver_in_place_of_the_users_is_pointed_out() {
    let folder = prepared("gen maxit --seed 1 > a.in");
    let is_noted = |script: &str| {
        shell(folder.path(), script)
            .out
            .contains("the kit's own solver")
    };
    assert!(!is_noted("check suite a.in -- solve"));
    assert!(is_noted(
        "echo exit > solve; chmod +x solve; check suite a.in -- solve"
    ));
    assert!(is_noted("check stress maxit --runs 1 -- solve"));
    assert!(!is_noted("check suite a.in -- ./solve"));
}

#[test]
fn ctrl_c_keeps_the_failures_that_it_cuts_the_rerun_of() {
    // The first `count` runs fail, and the next one interrupts `check`.
    for (command, count, words) in [
        ("suite t", 2, "interrupted after 2 boards"),
        ("suite t", 4, "interrupted after 4 boards"),
        ("stress checkers", 1, "interrupted after 1 board"),
    ] {
        let folder = prepared("gen checkers --seed 1 --count 4 --out t; touch runs");
        let solver = format!(
            "[ $(wc -l < runs) -ge {count} ] && kill -INT $PPID && sleep 100; echo >> runs; echo oops >&2; exit 7"
        );
        let line = format!("check {command} --jobs 1 --timeout 100 -- sh -c '{solver}'; exit $?");
        let ran = shell(folder.path(), &line);
        let has = |words| ran.out.contains(words);
        assert!(
            ran.code == 130 && has(words) && has("crash: exit status: 7") && has("oops"),
            "{ran}"
        );
    }
}

#[test]
fn a_solver_that_opens_its_files_beside_its_real_path_leaves_the_users_alone() {
    let folder = prepared(
        r#"echo mine > in; echo mine > out; mkdir sub
           printf '#!/bin/sh\ncd "$(dirname "$(realpath "$0")")" && solve in > out\n' > small
           (cat small; yes '#' | head -c 300000) > large; chmod +x small large; ln -s small link; cp small sub"#,
    );
    let ran = |solver: &str| {
        let options = "--no-set --runs 30 --jobs 8 --shrink-time 0 --files in,out";
        shell(
            folder.path(),
            &format!("check stress checkers {options} -- {solver}"),
        )
    };
    for solver in [
        "./small",
        "./large",
        "sh large",
        "./link",
        "\"$PWD\"/large",
        "sh -c ./small",
    ] {
        let ran = ran(solver);
        assert_eq!(ran.code, 0, "{solver}: {ran}");
    }
    let hint = "if sub/small looks for those files beside itself";
    assert!(ran("sub/small").out.contains(hint));
    assert_eq!(shell(folder.path(), "cat in out").out, "mine\nmine\n");
}

#[test]
fn a_solver_that_is_rebuilt_during_the_run_is_named() {
    for (change, solver, code, words) in [
        (
            "rm mine.sh; touch mine.sh",
            "./mine.sh",
            3,
            "it was rebuilt or removed",
        ),
        ("rm mine.sh", "./mine.sh", 3, "it was rebuilt or removed"),
        ("chmod -x mine", "./mine", 3, "chmod +x"),
        (
            "touch mine.sh",
            "sh mine.sh",
            0,
            "mine.sh changed during the run",
        ),
    ] {
        let folder = prepared(&format!(
            "printf '#!/bin/sh\\n{change}; solve\\n' > mine.sh; chmod +x mine.sh; touch -t 200001010000 mine.sh; cp -p mine.sh mine"
        ));
        let ran = shell(
            folder.path(),
            &format!("check stress maxit --runs 3 --jobs 1 -- {solver}"),
        );
        assert!(ran.code == code && ran.out.contains(words), "{ran}");
        assert_eq!(ran.out.contains("chmod"), words.contains("chmod"));
    }
}

#[test]
fn a_small_file_that_the_users_folder_links_to_is_not_written_through() {
    let folder = prepared(
        "mkdir work; echo old > notes; ln -s ../notes work/scratch; gen checkers --seed 1 > work/b.in",
    );
    let solver = "sh -c '[ $(cat scratch) = old ] && echo new > scratch && solve in > out'";
    let ran = shell(
        &folder.path().join("work"),
        &format!("check suite b.in --files in,out -- {solver}"),
    );
    assert_eq!(ran.code, 0, "{ran}");
    assert_eq!(shell(folder.path(), "cat notes").out, "old\n");
}

/// Some of these runs end before they are sampled. The system's figure for those is the size of `check`.
#[cfg(target_os = "linux")]
#[test]
fn a_run_that_keeps_its_memory_limit_is_never_shown_above_it() {
    let folder = prepared("gen checkers --size 100 --shape stray --seed 1 --count 100 --out t");
    let line = "check suite t --jobs 8 --memory 4 --json -- echo impossible";
    let summary = shell(folder.path(), line).json();
    assert_eq!(summary["result"], "passed", "{summary}");
    for bytes in column(&summary, "memory_bytes").as_array().unwrap() {
        assert!(bytes.as_u64() <= Some(4 << 20), "{summary}");
    }
}
