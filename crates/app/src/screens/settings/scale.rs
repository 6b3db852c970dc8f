//! The numbers behind a slider.

use crate::form_keys::slid;
use crate::text::Text;
use crate::view::form::{Edit, Value};

/// The range of a slider. The file may hold a number beyond it.
#[derive(Clone, Copy)]
pub struct Scale {
    least: u16,
    most: u16,
    step: u16,
    unit: Unit,
}

#[derive(Clone, Copy)]
enum Unit {
    Milliseconds,
    Percent,
}

impl Scale {
    pub const fn milliseconds(most: u16, step: u16) -> Self {
        Self { least: 0, most, step, unit: Unit::Milliseconds }
    }

    pub const fn percent(least: u16, most: u16) -> Self {
        Self { least, most, step: 5, unit: Unit::Percent }
    }

    pub fn slider(self, value: u16, text: &Text) -> Value {
        let words = match self.unit {
            Unit::Milliseconds => text.count("milliseconds", value.into()),
            Unit::Percent => format!("{value}%"),
        };
        let share = f32::from(value.saturating_sub(self.least)) / f32::from(self.most - self.least);
        Value::Slider(words, share.min(1.0))
    }

    pub fn edited(self, value: u16, edit: Edit) -> u16 {
        let last_place = (self.most - self.least) / self.step;
        let place = value.saturating_sub(self.least).div_ceil(self.step);
        match slid(edit, place.into(), last_place.into()) {
            Some(place) => self.least + place as u16 * self.step,
            None => value,
        }
    }
}
