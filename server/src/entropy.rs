/// Where chance comes from. Only tests and simulations use anything but [`SystemEntropy`].
pub trait Entropy: Send + Sync {
    /// The secret seed of a shuffle.
    fn shuffle(&self) -> [u8; 32];

    /// For ids, salts, keys and bots.
    fn other(&self) -> [u8; 32];

    fn number(&self) -> u64 {
        self.other().first_chunk().copied().map_or(0, u64::from_le_bytes)
    }
}

pub struct SystemEntropy;

impl Entropy for SystemEntropy {
    fn shuffle(&self) -> [u8; 32] {
        self.other()
    }

    #[expect(clippy::expect_used, reason = "dealing from a guessable seed is worse than stopping")]
    fn other(&self) -> [u8; 32] {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).expect("the operating system gave no random bytes");
        bytes
    }
}
