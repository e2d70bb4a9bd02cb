//! The limit on open files.

/// Each connection is an open file, and a process usually starts with leave for only 1,024.
/// Returns the limit afterwards, if there is one.
#[cfg(unix)]
pub fn raise_limit(wanted: u64) -> Option<u64> {
    use rustix::process::{Resource, Rlimit, getrlimit, setrlimit};
    let Rlimit { current, maximum } = getrlimit(Resource::Nofile);
    let (current, mut wanted) = (current?, wanted.min(maximum.unwrap_or(u64::MAX)));
    // macOS refuses numbers that are below the maximum it reports.
    while wanted > current
        && setrlimit(Resource::Nofile, Rlimit { current: Some(wanted), maximum }).is_err()
    {
        wanted /= 2;
    }
    Some(wanted.max(current))
}

#[cfg(not(unix))]
pub fn raise_limit(_: u64) -> Option<u64> {
    None
}
