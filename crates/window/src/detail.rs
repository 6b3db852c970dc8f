//! Lowering the scenery's detail where frames come too slowly.
//!
//! The time between frames is all that can be known on every system. A slow screen or a browser that is
//! saving power gives long frames too, and less detail would not shorten those. So each step down is a
//! trial: if the least detail has made frames no quicker, the full detail comes back for good. The
//! trials take about a second, which a game's first countdown has room for.

use std::time::Duration;

use crate::paint::landscape::Detail;

/// A screen of 60 Hz has a frame every 16.7 ms. Any much longer, and frames are being missed.
const SLOW_FRAME: Duration = Duration::from_millis(18);
/// A trial is judged by the median of so many frames, which a few stalls do not move.
const FRAMES_A_TRIAL: usize = 21;
/// Less detail is kept if frames take at most this share of their time in full.
const WORTH_IT: f32 = 0.88;

#[derive(Default)]
pub struct Governor {
    detail: Detail,
    /// When the last frame began, if it was one of a moving game.
    last_frame: Option<Duration>,
    lengths: Vec<Duration>,
    /// The median frame in full detail, once that has been found too slow.
    in_full: Duration,
    /// Whether the trials are over, for this load.
    is_settled: bool,
    load: Load,
}

/// What a frame's cost depends on, apart from the scenery. When that changes, the trials begin again.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Load {
    pub pixels: f32,
    pub fields: usize,
}

impl Governor {
    pub fn detail(&self) -> Detail {
        self.detail
    }

    /// Notes a frame of a game that is moving over scenery.
    pub fn note_frame(&mut self, now: Duration, load: Load) {
        if load != self.load {
            *self = Self { load, ..Self::default() };
        }
        if let Some(last) = self.last_frame.replace(now)
            && !self.is_settled
        {
            self.lengths.push(now.saturating_sub(last));
        }
        if self.lengths.len() == FRAMES_A_TRIAL {
            self.lengths.sort();
            self.judge(self.lengths[FRAMES_A_TRIAL / 2]);
            self.lengths.clear();
        }
    }

    /// Notes any other frame, after which the next may be as late as it likes.
    pub fn note_rest(&mut self) {
        self.last_frame = None;
    }

    fn judge(&mut self, median: Duration) {
        let has_helped = median <= self.in_full.mul_f32(WORTH_IT);
        match self.detail {
            Detail::Full | Detail::Simple if median <= SLOW_FRAME => {}
            Detail::Full => {
                self.in_full = median;
                self.detail = Detail::Simple;
            }
            Detail::Simple => self.detail = Detail::Bare,
            Detail::Bare => {
                self.is_settled = true;
                if !has_helped && median > SLOW_FRAME {
                    self.detail = Detail::Full;
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The detail after ten seconds, on a machine whose frames take so many milliseconds at each.
    fn settles_on([full, simple, bare]: [u64; 3]) -> Detail {
        let mut governor = Governor::default();
        let mut now = Duration::ZERO;
        while now < Duration::from_secs(10) {
            governor.note_frame(now, Load::default());
            now += Duration::from_millis(match governor.detail() {
                Detail::Full => full,
                Detail::Simple => simple,
                Detail::Bare => bare,
            });
        }
        governor.detail()
    }

    #[test]
    fn detail_goes_down_only_as_far_as_it_must_and_only_where_that_helps() {
        assert_eq!(settles_on([17, 17, 17]), Detail::Full);
        assert_eq!(settles_on([22, 17, 17]), Detail::Simple);
        assert_eq!(settles_on([40, 36, 25]), Detail::Bare);
        assert_eq!(settles_on([33, 33, 33]), Detail::Full, "a screen of 30 Hz");
    }
}
