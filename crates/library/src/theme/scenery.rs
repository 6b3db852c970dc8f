//! The landscape behind a game, as a few numbers: its hills, and the skies that pass over them.

use std::collections::BTreeMap;

use fangkuai_datafile::{Problem, in_range, phrase, unknown};
use serde::Deserialize;

use super::colour::Colour;
use super::tune::Tune;

/// The `[scenery]` of a theme. In a checked one, every sky that is named is there.
#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Scenery {
    /// The sky that a game begins under, unless `games` gives it another.
    sky: String,
    #[serde(default)]
    games: BTreeMap<String, String>,
    /// How many levels one sky takes to become the next.
    levels: u16,
    /// The colour that the sky warms to, when the stack is near the top.
    danger: Colour,
    /// How many ranges of hills there are.
    ranges: u8,
    skies: BTreeMap<String, Sky>,
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sky {
    top: Colour,
    middle: Colour,
    horizon: Colour,
    far: Colour,
    near: Colour,
    moon: Colour,
    /// Any number. Each gives other hills.
    hills: u16,
    stars: u8,
    lanterns: u8,
    music: Tune,
    /// The sky that this one moves on to. With none, it stays.
    next: Option<String>,
}

/// The colours of a landscape, from the top of the picture down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct SkyColours {
    pub top: Colour,
    pub middle: Colour,
    pub horizon: Colour,
    /// The farthest hills and the nearest. Those between take colours between.
    pub far: Colour,
    pub near: Colour,
    pub moon: Colour,
}

/// All that it takes to draw the scenery at one moment.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Landscape {
    pub colours: SkyColours,
    pub hills: u16,
    pub ranges: u8,
    pub stars: u8,
    pub lanterns: u8,
}

/// How far towards the theme's colour for danger each part of the sky goes, at the most.
const WARMTH_AT_THE_TOP: f32 = 0.14;
const WARMTH_BELOW: f32 = 0.55;

impl Scenery {
    /// The name of the sky that a game begins under.
    pub fn first_sky(&self, game: &str) -> &str {
        self.games.get(game).unwrap_or(&self.sky)
    }

    /// The landscape so many `levels` after a sky, with a `danger` from 0 to 1. The hills stay those
    /// of the first sky, so that only the light changes.
    pub fn landscape(&self, first_sky: &str, levels: u32, danger: f32) -> Landscape {
        let first = self.sky_after(first_sky, 0);
        let levels_a_sky = u32::from(self.levels);
        let passing = self.sky_after(first_sky, levels / levels_a_sky);
        let coming = self.sky_after(first_sky, levels / levels_a_sky + 1);
        let share = (levels % levels_a_sky) as f32 / levels_a_sky as f32;
        let mut colours = passing.colours().mixed(coming.colours(), share);
        colours.top = colours.top.mixed(self.danger, danger * WARMTH_AT_THE_TOP);
        for colour in [&mut colours.middle, &mut colours.horizon, &mut colours.far] {
            *colour = colour.mixed(self.danger, danger * WARMTH_BELOW);
        }
        Landscape {
            colours,
            hills: first.hills,
            ranges: self.ranges,
            stars: first.stars,
            lanterns: first.lanterns,
        }
    }

    /// Each sky in turn, for a row of pictures that should not look alike.
    pub fn nth_landscape(&self, place: usize) -> Landscape {
        let name = self.skies.keys().cycle().nth(place).unwrap_or(&self.sky);
        self.landscape(name, 0, 0.0)
    }

    /// The music of the last sky to have come in full, so many `levels` after the first.
    pub fn tune(&self, first_sky: &str, levels: u32) -> Tune {
        self.sky_after(first_sky, levels / u32::from(self.levels)).music
    }

    /// A name that is no sky's stands for the theme's usual one.
    fn sky_after(&self, name: &str, steps: u32) -> &Sky {
        let first = if self.skies.contains_key(name) { name } else { &self.sky };
        let mut passed = vec![first];
        while let Some(next) = &self.skies[passed[passed.len() - 1]].next {
            // A game may have millions of levels, so a ring of skies is not walked round and round.
            if let Some(start) = passed.iter().position(|name| name == next) {
                let ring = &passed[start..];
                let Some(into_ring) = (steps as usize).checked_sub(start) else { break };
                return &self.skies[ring[into_ring % ring.len()]];
            }
            passed.push(next);
        }
        &self.skies[passed[(steps as usize).min(passed.len() - 1)]]
    }

    pub(super) fn check(&self) -> Result<(), Problem> {
        in_range("scenery.levels", self.levels, 1..=1000)?;
        in_range("scenery.ranges", self.ranges, 1..=8)?;
        self.check_name("scenery.sky".into(), &self.sky)?;
        for (game, name) in &self.games {
            self.check_name(format!("scenery.games.{game}"), name)?;
        }
        for (name, sky) in &self.skies {
            in_range(&format!("scenery.skies.{name}.lanterns"), sky.lanterns, 0..=40)?;
            if let Some(next) = &sky.next {
                self.check_name(format!("scenery.skies.{name}.next"), next)?;
            }
        }
        Ok(())
    }

    fn check_name(&self, key: String, name: &str) -> Result<(), Problem> {
        if self.skies.contains_key(name) {
            return Ok(());
        }
        Err(Problem::new(key, unknown(phrase("sky", "天空"), name, self.skies.keys().cloned())))
    }
}

impl Sky {
    fn colours(&self) -> SkyColours {
        let Self { top, middle, horizon, far, near, moon, .. } = *self;
        SkyColours { top, middle, horizon, far, near, moon }
    }
}

impl SkyColours {
    /// So far, from 0 to 1, on the way to other colours.
    pub fn mixed(self, other: Self, share: f32) -> Self {
        Self {
            top: self.top.turned(other.top, share),
            middle: self.middle.turned(other.middle, share),
            horizon: self.horizon.turned(other.horizon, share),
            far: self.far.turned(other.far, share),
            near: self.near.turned(other.near, share),
            moon: self.moon.mixed(other.moon, share),
        }
    }

    /// The same hues, dark enough for any words to be read straight on them. The moon has set.
    pub fn dimmed(self) -> Self {
        // The program's quiet grey has a contrast of 4.5 to 1 on anything up to 0.029.
        Self {
            top: self.top.no_brighter_than(0.005),
            middle: self.middle.no_brighter_than(0.013),
            horizon: self.horizon.no_brighter_than(0.026),
            far: self.far.no_brighter_than(0.017),
            near: self.near.no_brighter_than(0.003),
            moon: Colour([0; 4]),
        }
    }
}
