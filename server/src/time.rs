use std::sync::LazyLock;
use std::time::{Duration, SystemTime, UNIX_EPOCH};

use tokio::time::Instant;

/// Read once, so that setting the system's clock cannot cost a player their time.
static START: LazyLock<(Instant, u64)> = LazyLock::new(|| {
    (Instant::now(), millis(SystemTime::now().duration_since(UNIX_EPOCH).unwrap_or_default()))
});

/// Milliseconds since 1970. It never goes back.
pub fn now_ms() -> u64 {
    START.1 + millis(START.0.elapsed())
}

pub fn instant_at(at_ms: u64) -> Instant {
    START.0 + Duration::from_millis(at_ms.saturating_sub(START.1))
}

pub fn millis(duration: Duration) -> u64 {
    u64::try_from(duration.as_millis()).unwrap_or(u64::MAX)
}
