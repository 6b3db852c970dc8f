//! Random rule files, with every key that decides a game. Some are faulty.

use fastrand::Rng;

struct Writer<'a> {
    dice: &'a mut Rng,
    lines: Vec<String>,
    width: u8,
    height: u8,
    letters: Vec<char>,
}

/// Keeps to one side of the keyboard for each player.
const KEYS: &str =
    "keys.player1 = { left = ['A'], right = ['D'], down = ['S'], hard_drop = ['W'], \
rotate = ['V'], rotate_back = ['C'], flip = ['X'], hold = ['B'] }
keys.player2 = { left = ['J'], right = ['L'], down = ['K'], hard_drop = ['I'], \
rotate = ['O'], rotate_back = ['U'], flip = ['Y'], hold = ['H'] }";
const BUTTONS: &str = "left right down hard_drop rotate rotate_back flip hold";
const LOSSES: &str = "block-out no-room-to-fall never-fell overlap lock-out partial-lock-out \
partial-lock-out-after-clearing garbage-overflow";
const HABITS: &str = "turn-before-shift wall-charge charge-in-entry down-stops-shift down-locks \
turn-at-spawn fall-at-spawn";

pub fn draft(dice: &mut Rng) -> String {
    // Random play clears rows only in a narrow field.
    let (width, height) = if dice.u8(..6) == 0 {
        (dice.u8(4..=32), dice.u8(4..=64))
    } else {
        (dice.u8(4..7), dice.u8(8..20))
    };
    let kinds = if dice.u8(..30) == 0 { 51 } else { dice.usize(1..6) };
    let letters =
        dice.choose_multiple(('A'..='Z').chain('a'..='z').filter(|&own| own != 'G'), kinds);
    let mut writer = Writer { dice, lines: vec![KEYS.into()], width, height, letters };
    writer.field();
    writer.pieces();
    writer.queue();
    writer.clock();
    writer.progress();
    writer.rewards();
    writer.two_players();
    writer.lines.join("\n")
}

impl Writer<'_> {
    fn set(&mut self, key: &str, value: impl std::fmt::Debug) {
        self.lines.push(format!("{key} = {value:?}"));
    }

    /// One of some words.
    fn pick(&mut self, key: &str, words: &str) {
        let word = self.dice.choice(Vec::from_iter(words.split(' '))).unwrap();
        self.set(key, word);
    }

    /// Each of some words, with a chance in percent.
    fn some(&mut self, key: &str, words: &str, chance: u8) {
        let mut chosen = Vec::from_iter(words.split(' ').filter(|_| self.dice.u8(..100) < chance));
        self.dice.shuffle(&mut chosen);
        self.set(key, chosen);
    }

    fn flags(&mut self, table: &str, keys: &str) {
        for key in keys.split(' ') {
            let truth = self.dice.bool();
            self.set(&format!("{table}.{key}"), truth);
        }
    }

    /// Mostly small, and now and then the largest.
    fn number(&mut self, least: u32, most: u32) -> u32 {
        if self.dice.u8(..20) == 0 { most } else { self.dice.u32(least..=most.min(least + 5)) }
    }

    fn numbers(&mut self, table: &str, keys: &str, least: u32, most: u32) {
        for key in keys.split(' ') {
            let number = self.number(least, most);
            self.set(&format!("{table}.{key}"), number);
        }
    }

    fn lists(&mut self, table: &str, keys: &str, most: u32) {
        for key in keys.split(' ') {
            let list = Vec::from_iter((0..self.dice.u8(..6)).map(|_| self.number(0, most)));
            self.set(&format!("{table}.{key}"), list);
        }
    }

    fn time(&mut self) -> &'static str {
        let times =
            ["1 tick", "2 ticks", "7/2 ticks", "20 ticks", "100 ms", "21/18.2 s", "0.5 s", "20 s"];
        self.dice.choice(times).unwrap()
    }

    fn times(&mut self, table: &str, keys: &str) {
        for key in keys.split(' ') {
            let time = self.time();
            self.set(&format!("{table}.{key}"), time);
        }
    }

    fn letter(&mut self) -> char {
        *self.dice.choice(&self.letters).unwrap()
    }

    fn field(&mut self) {
        let hidden = self.dice.choice([0, 0, 2, 20]).unwrap().min(64 - self.height);
        let (width, height) = (self.width, self.height);
        self.lines.push(format!(
            "field.width = {width}\nfield.height = {height}\nfield.hidden = {hidden}"
        ));
        self.pick("field.above", "open solid");
        self.flags("field", "clear_hidden");
        self.some("lose.when", LOSSES, 35);
        self.flags("lose", "empties_field");
        if self.dice.u8(..4) == 0 {
            self.lines.push(format!("lose.zones = [{{ x = [0, 1], y = [{0}, {0}] }}]", height - 1));
        }
        let (x, y) = (self.dice.u8(..=(width - 4) / 2), height - 2 + self.dice.u8(..3));
        self.lines.push(format!("spawn.x = {x}\nspawn.y = {y}"));
        self.pick("spawn.anchor", "top top lowest-cell");
        self.pick("spawn.state", "first first random");
        self.flags("spawn", "step_down");
    }

    fn pieces(&mut self) {
        let mut spinners = Vec::new();
        for letter in self.letters.clone() {
            let largest = if self.width >= 12 && self.height >= 20 { 8 } else { 4 };
            let side = if self.dice.u8(..4) == 0 {
                self.dice.usize(1..=largest)
            } else {
                self.dice.usize(2..=3)
            };
            let turns = self.dice.u8(..3) > 0;
            let states = if turns { 1 } else { self.dice.usize(1..=8) };
            let mut state = || {
                let sure = self.dice.usize(..side * side);
                let cell = |at| if at == sure || self.dice.u8(..3) == 0 { '#' } else { '.' };
                String::from_iter((0..side * side).map(cell))
            };
            let states = Vec::from_iter((0..states).map(|_| state()));
            let row =
                |y| Vec::from_iter(states.iter().map(|cells| &cells[y * side..][..side])).join(" ");
            let key = format!("pieces.{letter}");
            self.set(&format!("{key}.grid"), Vec::from_iter((0..side).map(row)).join("\n"));
            if turns {
                self.pick(&format!("{key}.turns"), "clockwise anticlockwise");
                spinners.push(letter);
            }
            self.numbers(&key, "weight pivot", 1, 100);
            self.flags(&key, "centre_blocks_kicks");
        }
        for turn in ["any", "'0>1'", "'1>0'", "'0>2'"] {
            let (count, reach) = (self.number(1, 32), self.dice.choice([1, 2, 2, 16]).unwrap());
            let mut kicks =
                Vec::from_iter((0..count).map(|_| [(); 2].map(|()| self.dice.i8(-reach..=reach))));
            if self.dice.u8(..4) > 0 {
                kicks[0] = [0, 0];
            }
            self.set(&format!("kicks.default.{turn}"), kicks);
        }
        if self.dice.u8(..4) > 0 {
            self.set("spins.pieces", spinners);
            self.numbers("spins", "full_kick", 1, 32);
        }
    }

    fn queue(&mut self) {
        self.pick("queue.randomiser", "independent bag history second-draw");
        self.numbers("queue", "previews", 0, 8);
        self.numbers("queue", "draws", 1, 32);
        for key in ["queue.history", "queue.first"] {
            let letters = Vec::from_iter((0..self.dice.u8(..5)).map(|_| self.letter()));
            self.set(key, letters);
        }
        for letter in self.letters.clone() {
            self.numbers("queue.ids", &letter.to_string(), 0, 255);
        }
    }

    fn clock(&mut self) {
        self.some("controls.buttons", BUTTONS, 85);
        let ordered = self.dice.choice([0, 0, 60]).unwrap();
        self.some("controls.press_order", BUTTONS, ordered);
        self.flags("controls", "auto_shift ghost");
        self.numbers("controls", "ghost_below", 0, u32::MAX);
        if self.dice.u8(..3) == 0 {
            self.pick("tick", "1/60s 1/120s 100ms");
            self.times("frames", "das first_wait");
            self.set("frames.arr", "1 tick");
            self.some("frames.habits", HABITS, 50);
        } else {
            self.pick("tick", "1ms 1ms 1/18.2s 7ms");
        }
        let later = self.dice.choice(["instant", "1/1000 tick", "1/3 tick", "50 ms"]).unwrap();
        let (first, level) = (self.time(), self.number(1, 20));
        self.lines.push(format!("gravity.speeds = [{{ level = 0, every = {first:?} }}, {{ level = {level}, every = {later:?} }}]"));
        self.flags("gravity", "restart_on_spawn");
        self.pick("soft_drop.kind", "handling times wait steps");
        self.numbers("soft_drop", "times", 1, 1000);
        self.times("soft_drop", "delay every");
        if self.dice.bool() {
            self.times("lock", "delay");
            self.numbers("lock", "resets", 0, 255);
            self.pick("lock.restarts_on", "lowest-row any-fall");
        }
        if self.dice.bool() {
            self.times("clear", "pause beat");
        }
        if self.dice.u8(..3) == 0 {
            let wait = self.time();
            self.lines.push(format!(
                "entry.delays = [{{ row = 0, wait = '2 ticks' }}, {{ row = 6, wait = {wait:?} }}]"
            ));
        }
    }

    fn progress(&mut self) {
        if self.dice.bool() {
            self.pick("levels.by", "lines score pieces-and-lines");
            self.numbers("levels", "every", 1, 1_000_000_000);
            self.numbers("levels", "start", 0, 1_000_000_000);
            self.numbers("levels", "most", 5, 1_000_000_000);
            self.lists("levels", "first_step", u32::MAX);
        }
        if self.dice.u8(..4) == 0 {
            self.numbers("rubble", "rows shown", 1, 60);
            self.flags("goal", "rubble");
        }
        match self.dice.u8(..8) {
            0 => self.numbers("goal", "lines", 1, 1_000_000_000),
            1 => self.numbers("goal", "level", 3, u32::MAX),
            2 => self.pick("goal.time", "5s 20s"),
            _ => {}
        }
        if self.dice.u8(..4) == 0 {
            let trials = "trials = [{ level = 3, score = 5, within = '9 s' }]";
            self.lines.push(format!(
                "grades = {{ by_score = [['B', 1], ['A', 30]], top = 'S', {trials} }}"
            ));
        }
    }

    fn rewards(&mut self) {
        self.numbers("back_to_back", "rows", 0, 255);
        if self.dice.u8(..4) > 0 {
            self.lists("score", "clear mini spin perfect perfect_back_to_back", u32::MAX);
            self.numbers("score", "per_row combo soft_drop hard_drop last_push", 0, u32::MAX);
            self.numbers("score", "back_to_back_percent", 148, u16::MAX.into());
            self.numbers("score", "level_plus", 0, 255);
            self.flags("score", "times_level level_after_clear arcade");
        }
        if self.dice.u8(..8) == 0 {
            self.set("score.most", 99);
        }
        if self.dice.u8(..4) > 0 {
            self.lists("attack", "clear mini spin combo", 255);
            self.numbers("attack", "per_row back_to_back perfect", 0, 255);
        }
        self.flags("garbage", "cancel");
        self.pick("garbage.enters", "any-lock lock-without-clear");
        self.numbers("garbage", "most", 1, 64);
        self.numbers("garbage", "messiness", 0, 100);
    }

    fn two_players(&mut self) {
        if self.dice.u8(..3) == 0 {
            self.set("players", 2);
            self.numbers("match", "rounds", 1, 99);
            self.numbers("match", "handicap1 handicap2", 0, (self.height - 4).into());
            self.flags("match", "same_pieces");
        }
    }
}
