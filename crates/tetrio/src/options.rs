//! A board's options: those that we follow, those that change nothing, and the refusal of the rest.
//!
//! A file gives only the options that differ from the game's defaults, so the defaults are here.
//! Times are in frames of 1/60 s, and gravity in rows a frame.

use fangkuai_datafile::{Words, words};
use fangkuai_engine::Spin;
use serde::Deserialize;
use serde_json::{Map, Value, json};

/// The one version of the game's rules whose replays have this layout and are known to us.
const VERSION: u64 = 19;

/// Options that change only what is seen or heard, or when the game ends, which the file says.
const HARMLESS: &str = "
    anchorseed bgmnoreset boardskin can_retry countdown countdown_count countdown_interval
    display_fire display_next display_replay display_shadow display_username display_zen
    forfeit_time fromretry fullinterval fulloffset gameid garbageare garbagearebump hasgarbage
    latencymode manual_allowed minoskin mission mission_type neverstopbgm no_mission_sound
    noextrawidth nolockout noreplay nosiren nosound precountdown prestart pro pro_alert pro_retry
    room_handling_arr room_handling_das room_handling_sdf seed_random slot_bar1 slot_bar2
    slot_counter1 slot_counter2 slot_counter3 slot_counter4 slot_counter5 song stride username
    version zoominto";

/// Options that we can follow at one value only.
fn fixed_options() -> Value {
    json!({
        "allclear_b2b_dupes": false, "allclear_b2b_sends": true, "allclear_charges": false,
        "allclears": true, "allow_harddrop": true, "are": 0, "b2bextras": false,
        "bagtype": "7-bag", "boardbuffer": 20, "boardheight": 20, "boardwidth": 10,
        "can_undo": false, "cancelmultiplier": 1, "display_hold": true, "garbageabsolutecap": 0,
        "garbageattackcap": 0, "garbageblocking": "combo blocking", "garbageentry": "instant",
        "garbageholesize": 1, "garbagephase": 0, "garbagequeue": false,
        "garbagetargetbonus": "none", "infinite_hold": false, "infinite_movement": false,
        "kickset": "SRS+", "lineclear_are": 0, "messiness_center": false,
        "messiness_nosame": false, "messiness_timeout": 0, "passthrough": "zero",
        "receivemultiplier": 1, "room_handling": false, "roundmode": "down", "stock": 0,
        "usebombs": false,
    })
}

/// The fields have the file's own names.
#[derive(Clone, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    pub seed: u64,
    pub handling: Handling,
    pub nextcount: u8,
    pub allow180: bool,
    /// Whether a blocked piece may spawn higher after a clear.
    pub clutch: bool,

    pub g: f64,
    pub gmargin: u32,
    /// What gravity gains each second, from the frame `gmargin` on.
    pub gincrease: f64,
    pub gravitymay20g: bool,
    pub locktime: f64,
    pub lockresets: u32,

    pub spinbonuses: SpinRule,
    pub combotable: ComboTable,
    /// Whether the bonus for back-to-back grows by a logarithm, as under the older rules.
    pub b2bchaining: bool,
    /// Whether back-to-back charges a surge, as under today's rules.
    pub b2bcharging: bool,
    pub b2bcharge_at: u8,
    pub b2bcharge_base: u8,
    pub allclear_garbage: u8,
    pub allclear_b2b: u8,
    pub garbagespecialbonus: bool,
    pub garbagemultiplier: f64,
    pub garbagemargin: u32,
    pub garbageincrease: f64,

    pub openerphase: u16,
    pub garbagespeed: u16,
    pub garbagecap: f64,
    pub garbagecapmargin: u32,
    pub garbagecapincrease: f64,
    pub garbagecapmax: f64,
    /// The chance of a new hole between two attacks.
    pub messiness_change: f64,
    /// The chance of a new hole between two rows of one attack.
    pub messiness_inner: f64,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            seed: 0,
            handling: Handling::default(),
            nextcount: 5,
            allow180: true,
            clutch: true,
            g: 0.02,
            gmargin: 0,
            gincrease: 0.0,
            gravitymay20g: true,
            locktime: 30.0,
            lockresets: 15,
            spinbonuses: SpinRule::T,
            combotable: ComboTable::Multiplier,
            b2bchaining: false,
            b2bcharging: false,
            b2bcharge_at: 4,
            b2bcharge_base: 3,
            allclear_garbage: 10,
            allclear_b2b: 0,
            garbagespecialbonus: false,
            garbagemultiplier: 1.0,
            garbagemargin: 0,
            garbageincrease: 0.0,
            openerphase: 0,
            garbagespeed: 20,
            garbagecap: 8.0,
            garbagecapmargin: 0,
            garbagecapincrease: 0.0,
            garbagecapmax: 40.0,
            messiness_change: 1.0,
            messiness_inner: 0.0,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub struct Handling {
    pub arr: f64,
    pub das: f64,
    /// The DAS cut.
    pub dcd: f64,
    /// How many times as fast a soft drop is.
    pub sdf: f64,
    /// Whether hard drop is ignored for a moment after a piece has locked by itself.
    pub safelock: bool,
    /// Whether letting go of one direction makes the other wait again.
    pub cancel: bool,
    /// Whether an instant soft drop goes before a shift.
    pub may20g: bool,
    pub irs: AtSpawn,
    pub ihs: AtSpawn,
}

impl Handling {
    /// The `sdf` that stands for an instant soft drop.
    const INSTANT: f64 = 41.0;

    pub fn drops_at_once(&self) -> bool {
        self.sdf == Self::INSTANT
    }
}

impl Default for Handling {
    fn default() -> Self {
        Self {
            arr: 2.0,
            das: 10.0,
            dcd: 0.0,
            sdf: 6.0,
            safelock: true,
            cancel: false,
            may20g: true,
            irs: AtSpawn::Tap,
            ihs: AtSpawn::Tap,
        }
    }
}

/// Which presses turn or hold a piece as it spawns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum AtSpawn {
    Off,
    /// Those made during a delay, of which the rules that we follow have none.
    Tap,
    /// Those that are still held.
    Hold,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum SpinRule {
    #[serde(rename = "T-spins")]
    T,
    #[serde(rename = "T-spins+")]
    TPlus,
    #[serde(rename = "all")]
    All,
    #[serde(rename = "all+")]
    AllPlus,
    #[serde(rename = "all-mini")]
    AllMini,
    #[serde(rename = "all-mini+")]
    AllMiniPlus,
}

impl SpinRule {
    /// The spin of a piece that was turned into a place from which it cannot move.
    pub fn when_immobile(self, letter: char) -> Spin {
        match self {
            Self::TPlus | Self::AllPlus | Self::AllMiniPlus if letter == 'T' => Spin::Mini,
            _ if letter == 'T' => Spin::None,
            Self::T | Self::TPlus => Spin::None,
            Self::All | Self::AllPlus => Spin::Full,
            Self::AllMini | Self::AllMiniPlus => Spin::Mini,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize)]
pub enum ComboTable {
    #[serde(rename = "multiplier")]
    Multiplier,
    #[serde(rename = "none")]
    None,
    #[serde(rename = "classic guideline")]
    Classic,
    #[serde(rename = "modern guideline")]
    Modern,
}

impl ComboTable {
    /// The rows that a combo adds, by its length from 0. The last stands for any more.
    pub fn rows(self) -> &'static [u8] {
        match self {
            Self::Multiplier | Self::None => &[0],
            Self::Classic => &[0, 0, 1, 1, 2, 2, 3, 3, 4, 4, 4, 5],
            Self::Modern => &[0, 0, 1, 1, 2, 2, 2, 3, 3, 3, 3, 3, 3, 4],
        }
    }
}

impl Options {
    /// An error names the option that cannot be followed.
    pub fn read(written: Map<String, Value>) -> Result<Self, Words> {
        match written.get("version") {
            Some(version) if *version == VERSION => {}
            Some(version) => {
                return Err(words!(
                    "it has rules of version {version}, and we know only {VERSION}",
                    "它的规则版本是 {version}，目前只支持 {VERSION}"
                ));
            }
            None => {
                return Err(words!("its options have no `version`", "它的选项里没有 `version`"));
            }
        }
        if !written.contains_key("seed") {
            return Err(words!("its options have no `seed`", "它的选项里没有 `seed`"));
        }
        let fixed = fixed_options();
        let mut followed = Map::new();
        for (name, value) in written {
            if HARMLESS.split_whitespace().any(|harmless| harmless == name) {
                continue;
            }
            if fixed.get(&name).is_some_and(|fixed| is_same(fixed, &value)) {
                continue;
            }
            // Each option is first read alone, so that a refusal can name it.
            let alone = json!({ &name: value });
            if !Self::deserialize(&alone).is_ok_and(|options| options.is_sane()) {
                return Err(refusal(&name, &value));
            }
            followed.insert(name, value);
        }
        Self::deserialize(Value::Object(followed))
            .map_err(|error| words!("{error}", "它的选项有误：{error}"))
    }

    /// Whether every number is within what the game's menus allow, with room to spare.
    fn is_sane(&self) -> bool {
        let Handling { arr, das, dcd, sdf, .. } = self.handling;
        let amounts = [
            arr,
            das,
            dcd,
            sdf,
            self.g,
            self.gincrease,
            self.garbagemultiplier,
            self.garbageincrease,
            self.garbagecap,
            self.garbagecapincrease,
            self.garbagecapmax,
            self.messiness_change,
            self.messiness_inner,
        ];
        amounts.iter().all(|amount| (0.0..=1000.0).contains(amount))
            && self.locktime >= 0.0
            && self.nextcount <= 8
            && self.lockresets <= 1000
    }
}

/// To the game, 1 and 1.0 are one number.
fn is_same(one: &Value, other: &Value) -> bool {
    one == other || (one.is_number() && one.as_f64() == other.as_f64())
}

fn refusal(name: &str, value: &Value) -> Words {
    const LONGEST: usize = 200;
    let option: String = format!("`{name}` = {value}").chars().take(LONGEST).collect();
    words!(
        "it was played with the option {option}, which we cannot follow",
        "这一局使用了选项 {option}，无法重现"
    )
}

/// A value that grows by `increase` each second, from the frame `margin` on.
#[derive(Clone, Copy, Debug)]
pub struct Growing {
    pub value: f64,
    increase: f64,
    margin: u32,
}

impl Growing {
    pub fn new(value: f64, increase: f64, margin: u32) -> Self {
        Self { value, increase, margin }
    }

    /// The game adds a little in each frame. A product would round differently.
    pub fn enter_frame(&mut self, frame: u32) {
        if frame > self.margin {
            self.value += self.increase / 60.0;
        }
    }
}
