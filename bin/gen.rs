use std::process::ExitCode;

fn main() -> ExitCode {
    maxit_checkers::run_gen(std::env::args_os())
}
