//! `cargo bench`: prints the tables of docs/performance.md. `cargo bench -- NAME` prints one.

mod families;
mod games;
mod greedy;
mod measure;
mod reader;
mod slow;

use std::env;

use measure::{Bench, Case, Fallible, Job, generate, medians};

const ROUNDS: usize = 21;
const SLOW_ROUNDS: usize = 5;
const QUICK_ROUNDS: usize = 301;

type Table = fn(&Bench) -> Fallible<()>;

fn main() -> Fallible<()> {
    // `cargo test --all-targets` runs this too, without the flag.
    if !env::args().any(|argument| argument == "--bench") {
        return Ok(());
    }
    let tables: [(&str, Table); 13] = [
        ("lemon", against_lemon),
        ("scaling", scaling),
        ("structured", structured),
        ("hard", hard),
        ("submission", submission),
        ("small", small_boards),
        ("large-checkers", large_checkers),
        ("tools", tools),
        ("reader", reader::table),
        ("slow", slow::table),
        ("score", games::score),
        ("trace", games::trace),
        ("duel", games::duel),
    ];
    let wanted = env::args()
        .skip(1)
        .find(|argument| !argument.starts_with('-'));
    if wanted
        .as_ref()
        .is_some_and(|wanted| tables.iter().all(|(name, _)| name != wanted))
    {
        return Err(format!("the tables are {:?}", tables.map(|(name, _)| name)).into());
    }
    let bench = Bench::build()?;
    for (name, table) in tables {
        if wanted.as_ref().is_none_or(|wanted| wanted == name) {
            println!("\n## {name}\n");
            table(&bench)?;
        }
    }
    Ok(())
}

fn header(columns: &str) {
    println!(
        "| {columns} |\n|{}",
        "---|".repeat(columns.split('|').count())
    );
}

fn against_lemon(bench: &Bench) -> Fallible<()> {
    header(
        "Values | `solve` | LEMON | Speed-up | Floor | × floor | Memory: `solve`, LEMON, floor | N = 1001 | × N = 1000 | Proved",
    );
    for max in [1, 4, 2000, 1_000_000] {
        let even = bench.case(&format!("maxit --seed 1 --max {max} --size 1000"))?;
        let odd = bench.case(&format!("maxit --seed 1 --max {max} --size 1001"))?;
        let [solve, peer, floor, solve_odd] = medians(
            ROUNDS,
            [
                &|| even.solve.milliseconds(),
                &|| lemon_milliseconds(bench, &even),
                &|| even.floor.milliseconds(),
                &|| odd.solve.milliseconds(),
            ],
        )?;
        let memory = format!(
            "{:.0}, {:.0}, {:.0} MB",
            even.solve.megabytes()?,
            bench.lemon(&even).megabytes()?,
            even.floor.megabytes()?
        );
        print!(
            "| ±1..{max} | {solve:.1} ms | {peer:.0} ms | {:.1}× | {floor:.1} ms | {:.1} ",
            peer / solve,
            solve / floor
        );
        println!(
            "| {memory} | {solve_odd:.1} ms | {:.2} | {} |",
            solve_odd / solve,
            odd.proof()
        );
    }
    Ok(())
}

/// LEMON's own timing. Fails unless its score is the one that `check` finds by replaying ours.
fn lemon_milliseconds(bench: &Bench, case: &Case) -> Fallible<f64> {
    let (output, _) = bench.lemon(case).output()?;
    let (score, seconds) = output
        .trim()
        .split_once(' ')
        .ok_or("LEMON printed no score")?;
    let ours = verdict(&case.check(&case.answer).with("--time-limit=0"))?["score"].to_string();
    if score != ours {
        return Err(format!("LEMON scores {score}, and solve {ours}").into());
    }
    Ok(seconds.parse::<f64>()? * 1e3)
}

fn verdict(check: &Job) -> Fallible<serde_json::Value> {
    Ok(serde_json::from_str(&check.output()?.0)?)
}

fn scaling(bench: &Bench) -> Fallible<()> {
    header("Shape | N = 1000 | N = 2000 | Ratio | N = 1999 | Ratio | Peak memory | Proved");
    for shape in MAXIT_SHAPES {
        let case =
            |size: usize| bench.case(&format!("maxit --seed 1 --shape {shape} --size {size}"));
        let (base, even, odd) = (case(1000)?, case(2000)?, case(1999)?);
        let [small, large, large_odd] = medians(
            ROUNDS,
            [
                &|| base.solve.milliseconds(),
                &|| even.solve.milliseconds(),
                &|| odd.solve.milliseconds(),
            ],
        )?;
        let memory = even.solve.megabytes()?.max(odd.solve.megabytes()?);
        print!(
            "| {shape} | {small:.1} ms | {large:.0} ms | {:.1} ",
            large / small
        );
        println!(
            "| {large_odd:.0} ms | {:.1} | {memory:.0} MB | {} |",
            large_odd / small,
            odd.proof()
        );
    }
    Ok(())
}

fn structured(bench: &Bench) -> Fallible<()> {
    header(
        "Value at row r, column c | N = 1000 | LEMON | Speed-up | N = 2000 | Ratio | Peak memory | N = 1001 | Proved",
    );
    for family in &families::STRUCTURED {
        let case =
            |size: i64, seed: u64| bench.case_of(&size.to_string(), &family.field(size, seed));
        let mut slowest: (f64, u64) = (0.0, 1);
        for seed in 1..=family.seeds {
            let tried = case(1000, seed)?;
            let [time] = medians(3, [&|| tried.solve.milliseconds()])?;
            if time > slowest.0 {
                slowest = (time, seed);
            }
        }
        let (_, seed) = slowest;
        let (even, large, odd) = (case(1000, seed)?, case(2000, seed)?, case(1001, seed)?);
        let [solve, peer, solve_large, solve_odd] = medians(
            3,
            [
                &|| even.solve.milliseconds(),
                &|| lemon_milliseconds(bench, &even),
                &|| large.solve.milliseconds(),
                &|| odd.solve.milliseconds(),
            ],
        )?;
        print!(
            "| {} | {solve:.0} ms | {peer:.0} ms | {:.1}× ",
            family.name,
            peer / solve
        );
        print!(
            "| {solve_large:.0} ms | {:.1} | {:.0} MB ",
            solve_large / solve,
            large.solve.megabytes()?
        );
        println!("| {solve_odd:.0} ms | {} |", odd.proof());
    }
    Ok(())
}

fn hard(bench: &Bench) -> Fallible<()> {
    header("Field | N | `solve` | Proved | Floor | `check` proves it");
    for family in &families::HARD {
        for size in [37, 101, 301, 701] {
            let case = bench.case_of("hard", &family.field(size, 1))?;
            let [solve, floor] = medians(
                SLOW_ROUNDS,
                [&|| case.solve.milliseconds(), &|| case.floor.milliseconds()],
            )?;
            let by_check = if verdict(&case.check(&case.answer))?["best"].is_null() {
                "no"
            } else {
                "yes"
            };
            println!(
                "| {} | {size} | {solve:.1} ms | {} | {floor:.1} ms | {by_check} |",
                family.name,
                case.proof()
            );
        }
    }
    Ok(())
}

/// Fails unless the two files' answers score the same.
fn submission(bench: &Bench) -> Fallible<()> {
    header("Field | N | `maxit.rs` | `solve` | Ratio");
    let row = |name: &str, size: i64, case: Case| -> Fallible<()> {
        let plain = Job::new(bench.path("maxit"), "", Some(&case.board));
        let answer = bench.path("plain.out");
        std::fs::write(&answer, plain.output()?.0)?;
        let score = |answer| {
            verdict(&case.check(answer).with("--time-limit=0"))
                .map(|verdict| verdict["score"].clone())
        };
        if score(&answer)? != score(&case.answer)? {
            return Err(format!("the scores differ on {name} at N = {size}").into());
        }
        let rounds = if size < 100 {
            QUICK_ROUNDS
        } else {
            SLOW_ROUNDS
        };
        let [slow, fast] = medians(
            rounds,
            [&|| plain.milliseconds(), &|| case.solve.milliseconds()],
        )?;
        println!(
            "| {name} | {size} | {slow:.1} ms | {fast:.1} ms | {:.1} |",
            slow / fast
        );
        Ok(())
    };
    row("random", 37, bench.case("maxit --seed 1")?)?;
    for family in &families::HARD {
        row(
            family.name,
            37,
            bench.case_of("hard", &family.field(37, 1))?,
        )?;
    }
    for shape in MAXIT_SHAPES {
        row(
            shape,
            2000,
            bench.case(&format!("maxit --seed 1 --shape {shape} --size 2000"))?,
        )?;
    }
    Ok(())
}

const MAXIT_SHAPES: [&str; 5] = ["random", "signs", "positive", "negative", "weak-rim"];
const CHECKERS_SHAPES: [&str; 3] = ["dense", "dense-split", "kings"];

fn small_boards(bench: &Bench) -> Fallible<()> {
    header("Board | `solve` | Floor | × floor | Peak memory | `solve --verbose`");
    let checkers = CHECKERS_SHAPES.map(|shape| format!("checkers --size 500 --shape {shape}"));
    for arguments in ["maxit --size 37".to_string()].into_iter().chain(checkers) {
        let case = bench.case(&format!("{arguments} --seed 1"))?;
        let [solve, floor] = medians(
            QUICK_ROUNDS,
            [&|| case.solve.milliseconds(), &|| case.floor.milliseconds()],
        )?;
        let (memory, status) = (
            case.solve.megabytes()?,
            case.status.trim().trim_start_matches("solve: "),
        );
        println!(
            "| `{arguments}` | {solve:.2} ms | {floor:.2} ms | {:.2} | {memory:.1} MB | {status} |",
            solve / floor
        );
    }
    Ok(())
}

fn large_checkers(bench: &Bench) -> Fallible<()> {
    header("Shape | N = 5000 | A square, N = 5000 | A square, N = 500 | Ratio | Peak memory");
    for shape in CHECKERS_SHAPES {
        let case =
            |size: usize| bench.case(&format!("checkers --seed 1 --shape {shape} --size {size}"));
        let (small, large) = (case(500)?, case(5000)?);
        let [short, long] = medians(
            ROUNDS,
            [&|| small.solve.milliseconds(), &|| {
                large.solve.milliseconds()
            }],
        )?;
        let [short_each, long_each] = [
            short * 1e6 / (500.0 * 500.0),
            long * 1e6 / (5000.0 * 5000.0),
        ];
        let (ratio, memory) = (long_each / short_each, large.solve.megabytes()?);
        println!(
            "| {shape} | {long:.0} ms | {long_each:.1} ns | {short_each:.1} ns | {ratio:.2} | {memory:.0} MB |"
        );
    }
    Ok(())
}

fn tools(bench: &Bench) -> Fallible<()> {
    header("Board | `gen` | At half the size | `check` | At half the size");
    let checkers = ["judge", "loops"]
        .iter()
        .chain(&CHECKERS_SHAPES)
        .map(|shape| (format!("checkers --shape {shape}"), 5000));
    for (arguments, size) in [("maxit".to_string(), 2000)].into_iter().chain(checkers) {
        let [half, full] =
            [size / 2, size].map(|size| format!("{arguments} --seed 1 --size {size}"));
        let (half_case, full_case) = (bench.case(&half)?, bench.case(&full)?);
        let replay = |case: &Case| {
            case.check(&case.answer)
                .with("--time-limit=0")
                .milliseconds()
        };
        let [generate_full, generate_half, check, check_half] = medians(
            SLOW_ROUNDS,
            [
                &|| generate(&full).milliseconds(),
                &|| generate(&half).milliseconds(),
                &|| replay(&full_case),
                &|| replay(&half_case),
            ],
        )?;
        print!("| `{arguments} --size {size}` | {generate_full:.0} ms | {generate_half:.0} ms ");
        println!("| {check:.0} ms | {check_half:.0} ms |");
    }
    Ok(())
}
