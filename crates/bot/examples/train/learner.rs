//! The network in floating point, and gradient descent on it by Adam.

use fangkuai_bot::training::{HIDDEN, INPUTS, OUTPUT_SHIFT, ROWS};

use crate::dice::Dice;

/// The number of samples that each step learns from.
pub const BATCH: usize = 1024;

/// What a weight of 1 is in the file. The output's scale makes a unit of earning 256.
const ROW_SCALE: f32 = 64.0;
const OUTPUT_SCALE: f32 = (256 << OUTPUT_SHIFT) as f32 / ROW_SCALE;
/// The index of the output's weights, which come after the rows.
const OUTPUT: usize = ROWS;
/// Each step shrinks the weights by this times the rate, so that rare inputs stay near 0.
const DECAY: f32 = 0.05;

type Units = [f32; HIDDEN];

/// A position, and the correction that the network should have given it.
pub struct Sample {
    pub inputs: [u16; INPUTS],
    pub wanted: f32,
}

pub struct Learner {
    weights: Vec<Units>,
    /// For each weight, the running means of its gradient and of that gradient's square.
    momentum: Vec<Units>,
    energy: Vec<Units>,
    steps: i32,
}

impl Learner {
    /// A network whose corrections are next to nothing, so that the judge plays alone at first.
    pub fn new(dice: &mut Dice) -> Self {
        let mut weights = vec![[0.0; HIDDEN]; ROWS + 1];
        for weight in weights.as_flattened_mut() {
            *weight = 0.03 * dice.around_zero() as f32;
        }
        weights[OUTPUT] = std::array::from_fn(|unit| if unit % 2 == 0 { 0.2 } else { -0.2 });
        Self::with_weights(weights)
    }

    /// Reads what [`Learner::to_bytes`] wrote.
    pub fn read(bytes: &[u8]) -> Self {
        let (output, rows) = bytes.split_at(2 * HIDDEN);
        let mut weights: Vec<Units> = Vec::new();
        for row in rows.as_chunks().0 {
            weights.push(row.map(|byte: u8| f32::from(byte.cast_signed()) / ROW_SCALE));
        }
        let output_weight = |unit: usize| i16::from_le_bytes(output.as_chunks().0[unit]);
        weights.push(std::array::from_fn(|unit| f32::from(output_weight(unit)) / OUTPUT_SCALE));
        Self::with_weights(weights)
    }

    fn with_weights(weights: Vec<Units>) -> Self {
        let zeros = vec![[0.0; HIDDEN]; weights.len()];
        Self { weights, momentum: zeros.clone(), energy: zeros, steps: 0 }
    }

    /// The weights as a network's file has them, after its header.
    pub fn to_bytes(&self) -> Vec<u8> {
        let mut bytes = Vec::new();
        for weight in self.weights[OUTPUT] {
            bytes.extend(((weight * OUTPUT_SCALE).round() as i16).to_le_bytes());
        }
        for weight in self.weights[..ROWS].as_flattened() {
            bytes.push(((weight * ROW_SCALE).round() as i8).cast_unsigned());
        }
        bytes
    }

    /// Takes one step, and gives the mean square of the errors before it.
    pub fn learn(&mut self, batch: &[&Sample; BATCH], rate: f32) -> f32 {
        let mut gradient = vec![[0.0; HIDDEN]; self.weights.len()];
        let mut squares = 0.0;
        for sample in batch {
            squares += self.add_gradient(sample, &mut gradient).powi(2);
        }
        self.descend(&gradient, rate);
        squares / BATCH as f32
    }

    fn active_units(&self, inputs: &[u16; INPUTS]) -> Units {
        let mut hidden = [0.0; HIDDEN];
        for &row in inputs {
            add(&mut hidden, &self.weights[usize::from(row)]);
        }
        hidden.map(|unit| unit.max(0.0))
    }

    fn output(&self, active: &Units) -> f32 {
        active.iter().zip(&self.weights[OUTPUT]).map(|(unit, weight)| unit * weight).sum()
    }

    /// Adds how each weight bears on one sample's error, and gives that error.
    fn add_gradient(&self, sample: &Sample, gradient: &mut [Units]) -> f32 {
        let active = self.active_units(&sample.inputs);
        let error = self.output(&active) - sample.wanted;
        let output = &self.weights[OUTPUT];

        add(&mut gradient[OUTPUT], &active.map(|unit| unit * error));
        let blame =
            std::array::from_fn(|unit| f32::from(active[unit] > 0.0) * output[unit] * error);
        for &row in &sample.inputs {
            add(&mut gradient[usize::from(row)], &blame);
        }
        error
    }

    fn descend(&mut self, gradient: &[Units], rate: f32) {
        self.steps += 1;
        // Both means begin at 0, and are too small until they have had enough steps.
        let rate =
            rate * (1.0 - 0.999f32.powi(self.steps)).sqrt() / (1.0 - 0.9f32.powi(self.steps));
        let weights = self.weights.as_flattened_mut().iter_mut();
        let means = self.momentum.as_flattened_mut().iter_mut().zip(self.energy.as_flattened_mut());
        for ((weight, &slope), (momentum, energy)) in
            weights.zip(gradient.as_flattened()).zip(means)
        {
            // The tiny terms keep an idle weight's means from becoming subnormal, which is slow.
            *momentum = 0.9 * *momentum + 0.1 * slope + 1e-20;
            *energy = 0.999 * *energy + 0.001 * slope * slope + 1e-20;
            *weight -= rate * (*momentum / (energy.sqrt() + 0.3) + DECAY * *weight);
        }
    }
}

fn add(sums: &mut Units, units: &Units) {
    for (sum, unit) in sums.iter_mut().zip(units) {
        *sum += unit;
    }
}
