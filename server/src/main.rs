fn main() -> std::process::ExitCode {
    elewenjewe::commands::run()
}
