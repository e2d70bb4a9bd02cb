/// Faster than the system's for small messages, and its own thread gives freed memory back even
/// when the server has gone quiet.
#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[global_allocator]
static ALLOCATOR: tikv_jemallocator::Jemalloc = tikv_jemallocator::Jemalloc;

fn main() -> std::process::ExitCode {
    elewenjewe::memory::use_huge_pages(false);
    elewenjewe::cli::run()
}
