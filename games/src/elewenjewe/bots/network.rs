//! A small network that says what the table between two deals is worth over the rest of the round.

use std::sync::LazyLock;

use super::prospects::{FACTS, Inputs, MEASURES, OUTPUTS};

/// The units of the one hidden layer.
const HIDDEN: usize = 32;

pub type Layer = [f32; HIDDEN];

#[derive(Clone)]
pub struct Network {
    /// What each fact adds to the hidden layer, and after those each unit of a measure.
    pub first: Vec<Layer>,
    /// By output, the weights of the hidden units, and of the measures, which also skip them.
    pub second: Vec<(Layer, [f32; MEASURES])>,
}

impl Network {
    /// Takes the weights in the order of [`Network::to_bytes`].
    pub fn new(mut weight: impl FnMut() -> f32) -> Network {
        let first = (0..FACTS + MEASURES).map(|_| [(); _].map(|()| weight())).collect();
        let output = |_| ([(); _].map(|()| weight()), [(); _].map(|()| weight()));
        Network { first, second: (0..OUTPUTS).map(output).collect() }
    }

    pub fn from_bytes(bytes: &[u8]) -> Network {
        let mut weights = bytes.as_chunks().0.iter().copied().map(f32::from_le_bytes);
        Network::new(|| weights.next().unwrap_or(0.0))
    }

    pub fn trained() -> &'static Network {
        static TRAINED: LazyLock<Network> =
            LazyLock::new(|| Network::from_bytes(include_bytes!("network.bin")));
        &TRAINED
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        let second = self.second.iter().flat_map(|(units, measures)| units.iter().chain(measures));
        self.first.iter().flatten().chain(second).flat_map(|weight| weight.to_le_bytes()).collect()
    }

    /// The hidden layer, and the lead in cards that is still to be gained.
    pub fn predict(&self, inputs: &Inputs) -> (Layer, f32) {
        let mut hidden = [0.0; HIDDEN];
        for &fact in &inputs.facts {
            let weights = &self.first[usize::from(fact)];
            hidden.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += weight);
        }
        for (measure, weights) in inputs.measures.iter().zip(&self.first[FACTS..]) {
            hidden.iter_mut().zip(weights).for_each(|(sum, weight)| *sum += measure * weight);
        }
        let hidden = hidden.map(|sum: f32| sum.max(0.0));
        let (units, measures) = &self.second[usize::from(inputs.output)];
        (hidden, dot(&hidden, units) + dot(&inputs.measures, measures))
    }
}

fn dot(values: &[f32], weights: &[f32]) -> f32 {
    values.iter().zip(weights).map(|(value, weight)| value * weight).sum()
}
