use std::process::ExitCode;

fn main() -> ExitCode {
    maxit_checkers::run_check(std::env::args_os())
}
