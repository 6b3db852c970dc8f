//! The numbers behind a slider.

use crate::form_keys::slid;
use crate::text::Text;
use crate::view::form::{Edit, Value};

/// Players count handling in frames of a sixtieth of a second, whatever their screen's own rate.
const MILLISECONDS_A_FRAME: f64 = 1000.0 / 60.0;
/// The most milliseconds that can be typed.
pub const LONGEST_TIME: u16 = 5000;

/// The range of a slider. The file may hold a number beyond it.
#[derive(Clone, Copy)]
pub struct Scale {
    least: u16,
    most: u16,
    step: u16,
    unit: Unit,
}

/// How a value is shown. A time is always kept in milliseconds.
#[derive(Clone, Copy, PartialEq)]
enum Unit {
    Milliseconds,
    Frames,
    Percent,
}

impl Scale {
    pub const fn milliseconds(most: u16, step: u16) -> Self {
        Self { least: 0, most, step, unit: Unit::Milliseconds }
    }

    pub const fn percent(least: u16, most: u16) -> Self {
        Self { least, most, step: 5, unit: Unit::Percent }
    }

    pub fn is_of_time(self) -> bool {
        self.unit != Unit::Percent
    }

    /// The same scale, with any time shown and stepped in frames if the player wants that.
    pub fn counted(self, in_frames: bool) -> Self {
        if in_frames && self.is_of_time() { Self { unit: Unit::Frames, ..self } } else { self }
    }

    pub fn slider(self, value: u16, text: &Text) -> Value {
        let words = match self.unit {
            Unit::Milliseconds => text.count("milliseconds", value.into()),
            Unit::Frames => {
                let frames = f64::from(value) / MILLISECONDS_A_FRAME;
                text.fill("frames", &[("n", &format!("{frames:.1}"))])
            }
            Unit::Percent => format!("{value}%"),
        };
        let share = f32::from(value.saturating_sub(self.least)) / f32::from(self.most - self.least);
        Value::Slider(words, share.min(1.0))
    }

    pub fn edited(self, value: u16, edit: Edit) -> u16 {
        if self.unit == Unit::Frames {
            return self.edited_by_tenths_of_a_frame(value, edit);
        }
        let last_place = (self.most - self.least) / self.step;
        let place = value.saturating_sub(self.least).div_ceil(self.step);
        match slid(edit, place.into(), last_place.into()) {
            Some(place) => self.least + place as u16 * self.step,
            None => value,
        }
    }

    fn edited_by_tenths_of_a_frame(self, value: u16, edit: Edit) -> u16 {
        const TENTH: f64 = MILLISECONDS_A_FRAME / 10.0;
        let tenths = |millis: u16| (f64::from(millis) / TENTH).round() as usize;
        match slid(edit, tenths(value), tenths(self.most)) {
            Some(place) => (place as f64 * TENTH).round() as u16,
            None => value,
        }
    }

    /// The nearest milliseconds to a time as it was typed: `83`, `83 ms` or `5.5 f`. A bare number is in
    /// the scale's own unit.
    pub fn read_time(self, typed: &str) -> Option<u16> {
        // A Chinese input method gives its own full stop, and half of Europe writes a comma.
        let typed = typed.trim().to_lowercase().replace([',', '。'], ".");
        let unit_at = typed.find(|letter: char| letter != '.' && !letter.is_ascii_digit());
        let (number, unit) = typed.split_at(unit_at.unwrap_or(typed.len()));
        let is_in_frames = match unit.trim() {
            "" => self.unit == Unit::Frames,
            "ms" | "毫秒" => false,
            "f" | "frame" | "frames" | "帧" => true,
            _ => return None,
        };
        // "1,000" may mean a thousand, and nobody needs a thousandth.
        if number.split_once('.').is_some_and(|(_, decimals)| decimals.len() > 2) {
            return None;
        }
        let number: f64 = number.parse().ok()?;
        let millis = if is_in_frames { number * MILLISECONDS_A_FRAME } else { number }.round();
        (millis <= LONGEST_TIME.into()).then_some(millis as u16)
    }
}
