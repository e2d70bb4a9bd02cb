//! A small network that says what the table between two deals is worth over the rest of the round.

use super::prospects::{FACTS, Inputs, MEASURES, OUTPUTS};

/// The units of the one hidden layer.
const HIDDEN: usize = 32;

pub type Layer = [f32; HIDDEN];

#[derive(Clone)]
pub struct Network {
    /// What each fact adds to the hidden layer, and after those each unit of a measure.
    pub first: [Layer; FACTS + MEASURES],
    /// By output, the weights of the hidden units, and of the measures, which also skip them.
    pub second: [(Layer, [f32; MEASURES]); OUTPUTS],
}

impl Network {
    const BLANK: Network = Network { first: [[0.0; _]; _], second: [([0.0; _], [0.0; _]); _] };

    /// Takes the weights in the order of [`Network::to_bytes`].
    pub fn new(mut weight: impl FnMut() -> f32) -> Network {
        let mut network = Network::BLANK;
        network.first.as_flattened_mut().fill_with(&mut weight);
        for (units, measures) in &mut network.second {
            units.fill_with(&mut weight);
            measures.fill_with(&mut weight);
        }
        network
    }

    pub const fn from_bytes(bytes: &[u8]) -> Network {
        let mut network = Network::BLANK;
        let mut bytes = read_weights(bytes, network.first.as_flattened_mut());
        let mut output = 0;
        while output < OUTPUTS {
            let (units, measures) = &mut network.second[output];
            bytes = read_weights(bytes, units);
            bytes = read_weights(bytes, measures);
            output += 1;
        }
        network
    }

    #[cfg(not(target_arch = "wasm32"))]
    pub fn trained() -> &'static Network {
        static TRAINED: Network = Network::from_bytes(include_bytes!("network.bin"));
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
            for (sum, weight) in hidden.iter_mut().zip(weights) {
                *sum += weight;
            }
        }
        for (measure, weights) in inputs.measures.iter().zip(&self.first[FACTS..]) {
            for (sum, weight) in hidden.iter_mut().zip(weights) {
                *sum += measure * weight;
            }
        }
        let hidden = hidden.map(|sum: f32| sum.max(0.0));
        let (units, measures) = &self.second[usize::from(inputs.output)];
        (hidden, dot(&hidden, units) + dot(&inputs.measures, measures))
    }
}

/// Fills `weights` from the start of `bytes`, and gives the bytes that are left.
const fn read_weights<'a>(mut bytes: &'a [u8], weights: &mut [f32]) -> &'a [u8] {
    let mut at = 0;
    while at < weights.len()
        && let Some((weight, rest)) = bytes.split_first_chunk()
    {
        weights[at] = f32::from_le_bytes(*weight);
        bytes = rest;
        at += 1;
    }
    bytes
}

fn dot(values: &[f32], weights: &[f32]) -> f32 {
    values.iter().zip(weights).map(|(value, weight)| value * weight).sum()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_weight_is_read_into_the_place_that_it_was_written_from() {
        assert!(Network::trained().to_bytes() == include_bytes!("network.bin"));
    }
}
