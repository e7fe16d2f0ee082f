use std::process::ExitCode;

fn main() -> ExitCode {
    sinkbench::cli::main()
}
