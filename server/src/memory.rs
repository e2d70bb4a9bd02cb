//! Whether the process's memory is in huge pages.
//!
//! A move in one of many rooms finds nothing in the processor's caches, and with small pages it
//! also waits to learn where each part is. But one live object keeps a whole huge page in memory,
//! so a quiet server does without them.

/// Rooms in memory.
pub const CROWDED: usize = 50;

/// For what is allocated from now on.
pub fn use_huge_pages(is_wanted: bool) {
    #[cfg(target_os = "linux")]
    let _ = rustix::thread::disable_transparent_huge_pages(!is_wanted);
    #[cfg(not(target_os = "linux"))]
    let _ = is_wanted;
}
