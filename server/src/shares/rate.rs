use std::collections::HashMap;
use std::hash::Hash;
use std::time::{Duration, Instant};

use parking_lot::Mutex;
use protocol::{Code, Problem};

use super::{Address, prune};

/// An allowance that holds a burst and refills steadily. Unlike a plain rate limiter's it can be
/// overdrawn, because bytes stored and time taken are known only afterwards.
pub struct Rate<K = Address> {
    is_on: bool,
    refusal: &'static str,
    burst: f64,
    per_second: f64,
    /// When each allowance will be full again.
    full_at: Mutex<HashMap<K, Instant>>,
}

impl<K: Eq + Hash> Rate<K> {
    pub fn new(is_on: bool, refusal: &'static str, burst: f64, per_second: f64) -> Rate<K> {
        Rate { is_on, refusal, burst, per_second, full_at: Mutex::default() }
    }

    /// Takes one, if there is one left.
    pub fn check(&self, key: K) -> Result<(), Problem> {
        self.take(key, 1.0)
    }

    /// Takes all of `amount`, or nothing.
    pub fn take(&self, key: K, amount: f64) -> Result<(), Problem> {
        if self.draw(key, amount, self.burst) { Ok(()) } else { Err(self.refusal()) }
    }

    /// Takes it even if that overdraws the allowance.
    pub fn spend(&self, key: K, amount: f64) {
        self.draw(key, amount, f64::INFINITY);
    }

    pub fn check_not_overdrawn(&self, key: K) -> Result<(), Problem> {
        if self.overdrawn_for(key).is_zero() { Ok(()) } else { Err(self.refusal()) }
    }

    /// Refuses as [`Rate::check`] would, but takes nothing.
    pub fn check_not_empty(&self, key: K) -> Result<(), Problem> {
        let is_left = self.time_to_fill(key).as_secs_f64() * self.per_second + 1.0 <= self.burst;
        if is_left { Ok(()) } else { Err(self.refusal()) }
    }

    pub async fn wait_out_debt(&self, key: K) {
        let debt = self.overdrawn_for(key);
        if !debt.is_zero() {
            tokio::time::sleep(debt).await;
        }
    }

    pub fn overdrawn_for(&self, key: K) -> Duration {
        self.time_to_fill(key).saturating_sub(self.time_to_earn(self.burst))
    }

    pub fn refusal(&self) -> Problem {
        Problem::new(Code::RateLimited, self.refusal)
    }

    fn draw(&self, key: K, amount: f64, most_drawn: f64) -> bool {
        if !self.is_on {
            return true;
        }
        let mut table = self.full_at.lock();
        let now = Instant::now();
        prune(&mut table, |&full_at| full_at > now);
        let full_at = table.entry(key).or_insert(now);
        let to_fill = full_at.saturating_duration_since(now) + self.time_to_earn(amount);
        let fits = to_fill.as_secs_f64() * self.per_second <= most_drawn;
        if fits {
            *full_at = now + to_fill;
        }
        fits
    }

    fn time_to_fill(&self, key: K) -> Duration {
        let full_at = self.full_at.lock().get(&key).copied();
        full_at.map(|at| at.saturating_duration_since(Instant::now())).unwrap_or_default()
    }

    fn time_to_earn(&self, amount: f64) -> Duration {
        Duration::from_secs_f64(amount / self.per_second)
    }
}

#[cfg(test)]
mod tests {
    use super::super::loopback;
    use super::*;

    #[test]
    fn a_burst_is_given_once_and_a_debt_is_carried() {
        let rate = Rate::new(true, "No.", 3.0, 1.0 / 1024.0);
        assert!((0..9).all(|_| rate.check_not_empty(loopback(1)).is_ok()));
        assert_eq!((0..9).filter(|_| rate.check(loopback(1)).is_ok()).count(), 3);
        assert!(rate.check_not_empty(loopback(1)).is_err());
        assert!(rate.check_not_overdrawn(loopback(1)).is_ok());
        rate.spend(loopback(1), 2.0);
        for other in 2..=255 {
            assert!(rate.take(loopback(other), 3.0).is_ok());
        }
        assert!((1500..=2048).contains(&rate.overdrawn_for(loopback(1)).as_secs()));
    }
}
