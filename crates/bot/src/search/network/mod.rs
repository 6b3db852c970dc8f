//! A small neural network, which corrects the judge under the rules that it was trained for.
//!
//! The judge adds up features one by one, so it cannot see that a low stack is worth more when it
//! lacks just the cells for a perfect clear, or a slot when the T is near. The network has one
//! hidden layer, which is the sum of a row of weights for each of its [`inputs`]. Its output is a
//! weighted sum of the hidden units that are above zero. All of that is in whole numbers, so it
//! gives the same value on every machine. `examples/train` makes its weights by self-play.

pub mod corrector;
pub mod inputs;
pub mod weights;
