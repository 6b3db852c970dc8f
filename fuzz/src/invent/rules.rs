//! Random rule files, with every key that decides a game. Some are faulty.
//!
//! Lists of keys and of words are written here as one string, with spaces between them.

use fastrand::Rng;

/// A rule file that is being written, with the choices that later keys must agree with.
struct Draft<'a> {
    dice: &'a mut Rng,
    lines: Vec<String>,
    width: u8,
    height: u8,
    letters: Vec<char>,
    /// Whether the file gives twice `width` and `height`, for cells of twice the size.
    is_big: bool,
}

/// Keys change no game, so every draft has the same ones, for all buttons and both players.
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
    // Most fields are narrow, as random play clears rows in no others.
    let is_any_size = dice.u8(..6) == 0;
    let width = if is_any_size { dice.u8(4..=32) } else { dice.u8(4..7) };
    let height = if is_any_size { dice.u8(4..=64) } else { dice.u8(8..20) };
    let kinds = if dice.u8(..30) == 0 { 51 } else { dice.usize(1..6) };
    let alphabet = ('A'..='Z').chain('a'..='z').filter(|&letter| letter != 'G');
    let letters = dice.choose_multiple(alphabet, kinds);
    let mut draft = Draft { dice, lines: vec![KEYS.into()], width, height, letters, is_big: false };
    draft.is_big = draft.width <= 16 && draft.height <= 22 && draft.one_in(10);
    draft.field();
    draft.spawn();
    draft.pieces();
    draft.queue();
    draft.controls();
    draft.clock();
    draft.falling();
    draft.delays();
    draft.progress();
    draft.rewards();
    draft.two_players();
    if draft.one_in(3) {
        draft.league_keys();
    }
    if draft.one_in(2) {
        draft.stack_changes();
        draft.set_pieces_and_goals();
    }
    draft.lines.join("\n")
}

impl Draft<'_> {
    /// Rust's debug form of a number, a string or a list is also its form in TOML.
    fn set(&mut self, key: &str, value: impl std::fmt::Debug) {
        self.lines.push(format!("{key} = {value:?}"));
    }

    fn set_one_of(&mut self, key: &str, words: &str) {
        let words: Vec<&str> = words.split(' ').collect();
        let word = self.dice.choice(words).unwrap();
        self.set(key, word);
    }

    /// Sets a key to a list in random order, which has each word with a `chance` in percent.
    fn set_some_of(&mut self, key: &str, words: &str, chance: u8) {
        let mut chosen: Vec<&str> =
            words.split(' ').filter(|_| self.dice.u8(..100) < chance).collect();
        self.dice.shuffle(&mut chosen);
        self.set(key, chosen);
    }

    fn set_flags(&mut self, table: &str, keys: &str) {
        for key in keys.split(' ') {
            let truth = self.dice.bool();
            self.set(&format!("{table}.{key}"), truth);
        }
    }

    /// A number that is mostly small, and now and then the largest allowed.
    fn number(&mut self, least: u32, most: u32) -> u32 {
        if self.one_in(20) { most } else { self.dice.u32(least..=most.min(least + 5)) }
    }

    fn set_numbers(&mut self, table: &str, keys: &str, least: u32, most: u32) {
        for key in keys.split(' ') {
            let number = self.number(least, most);
            self.set(&format!("{table}.{key}"), number);
        }
    }

    fn set_lists(&mut self, table: &str, keys: &str, most: u32) {
        for key in keys.split(' ') {
            let length = self.dice.u8(..6);
            let list: Vec<u32> = (0..length).map(|_| self.number(0, most)).collect();
            self.set(&format!("{table}.{key}"), list);
        }
    }

    fn time(&mut self) -> &'static str {
        let times =
            ["1 tick", "2 ticks", "7/2 ticks", "20 ticks", "100 ms", "21/18.2 s", "0.5 s", "20 s"];
        self.dice.choice(times).unwrap()
    }

    fn set_times(&mut self, table: &str, keys: &str) {
        for key in keys.split(' ') {
            let time = self.time();
            self.set(&format!("{table}.{key}"), time);
        }
    }

    fn one_in(&mut self, times: u8) -> bool {
        self.dice.u8(..times) == 0
    }

    fn letter(&mut self) -> char {
        *self.dice.choice(&self.letters).unwrap()
    }

    fn field(&mut self) {
        let hidden = self.dice.choice([0, 0, 2, 20]).unwrap().min(64 - self.height);
        let scale = if self.is_big { 2 } else { 1 };
        self.set("field.width", self.width * scale);
        self.set("field.height", self.height * scale);
        if self.is_big {
            self.set("field.big", true);
        }
        self.set("field.hidden", hidden);
        self.set_one_of("field.above", "open solid");
        self.set_flags("field", "clear_hidden");
        self.set_some_of("lose.when", LOSSES, 35);
        self.set_flags("lose", "empties_field");
        if self.one_in(4) {
            let top = self.height - 1;
            self.lines.push(format!("lose.zones = [{{ x = [0, 1], y = [{top}, {top}] }}]"));
        }
    }

    fn spawn(&mut self) {
        let mut x = self.dice.u8(..=(self.width - 4) / 2);
        let mut y = self.height - 2 + self.dice.u8(..3);
        if self.is_big {
            x += self.width / 2;
            y += self.height;
        }
        self.set("spawn.x", x);
        self.set("spawn.y", y);
        self.set_one_of("spawn.anchor", "top top lowest-cell");
        self.set_one_of("spawn.state", "first first random");
        self.set_flags("spawn", "step_down");
    }

    fn pieces(&mut self) {
        let mut can_spin = Vec::new();
        for letter in self.letters.clone() {
            let key = format!("pieces.{letter}");
            let side = self.side_of_grid();
            // Only a piece that `turns` is sure of the four states that a spin needs.
            let turns = !self.one_in(3);
            let states = if turns { 1 } else { self.dice.usize(1..=8) };
            let grid = self.grid(side, states);
            self.set(&format!("{key}.grid"), grid);
            if turns {
                self.set_one_of(&format!("{key}.turns"), "clockwise anticlockwise");
                can_spin.push(letter);
            }
            self.set_numbers(&key, "weight pivot", 1, 100);
            self.set_flags(&key, "centre_blocks_kicks");
        }
        for turn in ["any", "'0>1'", "'1>0'", "'0>2'"] {
            let kicks = self.kicks();
            self.set(&format!("kicks.default.{turn}"), kicks);
        }
        if !self.one_in(4) {
            self.set("spins.pieces", can_spin);
            self.set_numbers("spins", "full_kick", 1, 32);
        }
    }

    fn side_of_grid(&mut self) -> usize {
        let largest = if self.width >= 12 && self.height >= 20 { 8 } else { 4 };
        if self.one_in(4) { self.dice.usize(1..=largest) } else { self.dice.usize(2..=3) }
    }

    /// Square states, side by side. A third of their cells are filled, and always at least one.
    fn grid(&mut self, side: usize, states: usize) -> String {
        let mut rows = vec![String::new(); side];
        for state in 0..states {
            let surely_filled = self.dice.usize(..side * side);
            for (y, row) in rows.iter_mut().enumerate() {
                if state > 0 {
                    row.push(' ');
                }
                for x in 0..side {
                    let is_filled = y * side + x == surely_filled || self.one_in(3);
                    row.push(if is_filled { '#' } else { '.' });
                }
            }
        }
        rows.join("\n")
    }

    fn kicks(&mut self) -> Vec<[i8; 2]> {
        let count = self.number(1, 32);
        let reach = self.dice.choice([1, 2, 2, 16]).unwrap();
        let mut kicks = Vec::new();
        for _ in 0..count {
            let right = self.dice.i8(-reach..=reach);
            let up = self.dice.i8(-reach..=reach);
            kicks.push([right, up]);
        }
        if !self.one_in(4) {
            kicks[0] = [0, 0];
        }
        kicks
    }

    fn queue(&mut self) {
        self.set_one_of("queue.randomiser", "independent bag history second-draw");
        self.set_numbers("queue", "previews", 0, 8);
        self.set_numbers("queue", "draws", 1, 32);
        for key in ["queue.history", "queue.first"] {
            let length = self.dice.u8(..5);
            let letters: Vec<char> = (0..length).map(|_| self.letter()).collect();
            self.set(key, letters);
        }
        for letter in self.letters.clone() {
            self.set_numbers("queue.ids", &letter.to_string(), 0, 255);
        }
    }

    fn controls(&mut self) {
        self.set_some_of("controls.buttons", BUTTONS, 85);
        let ordered = self.dice.choice([0, 0, 60]).unwrap();
        self.set_some_of("controls.press_order", BUTTONS, ordered);
        self.set_flags("controls", "auto_shift ghost");
        self.set_numbers("controls", "ghost_below", 0, u32::MAX);
    }

    fn clock(&mut self) {
        if self.one_in(3) {
            self.set_one_of("tick", "1/60s 1/120s 100ms");
            self.set_times("frames", "das first_wait");
            self.set("frames.arr", "1 tick");
            self.set_some_of("frames.habits", HABITS, 50);
        } else {
            self.set_one_of("tick", "1ms 1ms 1/18.2s 7ms");
        }
    }

    fn falling(&mut self) {
        let later = self.dice.choice(["instant", "1/1000 tick", "1/3 tick", "50 ms"]).unwrap();
        let first = self.time();
        let level = self.number(1, 20);
        let first_speed = format!("{{ level = 0, every = {first:?} }}");
        let later_speed = format!("{{ level = {level}, every = {later:?} }}");
        self.lines.push(format!("gravity.speeds = [{first_speed}, {later_speed}]"));
        self.set_flags("gravity", "restart_on_spawn");
        self.set_one_of("soft_drop.kind", "handling times wait steps");
        self.set_numbers("soft_drop", "times", 1, 1000);
        self.set_times("soft_drop", "delay every");
    }

    fn delays(&mut self) {
        if self.dice.bool() {
            self.set_times("lock", "delay");
            self.set_numbers("lock", "resets", 0, 255);
            self.set_one_of("lock.restarts_on", "lowest-row any-fall");
        }
        if self.dice.bool() {
            self.set_times("clear", "pause beat");
        }
        if self.one_in(3) {
            let wait = self.time();
            self.lines.push(format!(
                "entry.delays = [{{ row = 0, wait = '2 ticks' }}, {{ row = 6, wait = {wait:?} }}]"
            ));
        }
    }

    fn progress(&mut self) {
        if self.dice.bool() {
            self.set_one_of("levels.by", "lines score pieces-and-lines");
            self.set_numbers("levels", "every", 1, 1_000_000_000);
            self.set_numbers("levels", "start", 0, 1_000_000_000);
            self.set_numbers("levels", "most", 5, 1_000_000_000);
            self.set_lists("levels", "first_step", u32::MAX);
        }
        if self.one_in(4) {
            self.set_numbers("rubble", "rows shown", 1, 60);
            self.set_flags("goal", "rubble");
        }
        match self.dice.u8(..8) {
            0 => self.set_numbers("goal", "lines", 1, 1_000_000_000),
            1 => self.set_numbers("goal", "level", 3, u32::MAX),
            2 => self.set_one_of("goal.time", "5s 20s"),
            _ => {}
        }
        if self.one_in(4) {
            let trials = "trials = [{ level = 3, score = 5, within = '9 s' }]";
            self.lines.push(format!(
                "grades = {{ by_score = [['B', 1], ['A', 30]], top = 'S', {trials} }}"
            ));
        }
    }

    fn rewards(&mut self) {
        self.set_numbers("back_to_back", "rows", 0, 255);
        if !self.one_in(4) {
            self.set_lists("score", "clear mini spin perfect perfect_back_to_back", u32::MAX);
            self.set_numbers("score", "per_row combo soft_drop hard_drop last_push", 0, u32::MAX);
            self.set_numbers("score", "back_to_back_percent", 148, u16::MAX.into());
            self.set_numbers("score", "level_plus", 0, 255);
            self.set_flags("score", "times_level level_after_clear arcade");
        }
        if self.one_in(8) {
            self.set("score.most", 99);
        }
        if !self.one_in(4) {
            self.set_lists("attack", "clear mini spin combo", 255);
            self.set_numbers("attack", "per_row back_to_back perfect", 0, 255);
        }
        self.set_flags("garbage", "cancel");
        self.set_one_of("garbage.enters", "any-lock lock-without-clear");
        self.set_numbers("garbage", "most", 1, 64);
        self.set_numbers("garbage", "messiness", 0, 100);
    }

    /// The keys that came with format 2.
    fn league_keys(&mut self) {
        self.set_flags("spawn", "rises_after_clear");
        if self.lines.iter().any(|line| line.starts_with("spins.")) {
            self.set_flags("spins", "immobile");
        }
        self.set_flags("back_to_back", "perfect");
        self.set_numbers("back_to_back", "surge", 1, 255);
        let percent = self.dice.choice([0, 25, 255]).unwrap();
        self.set("attack.combo_percent", percent);
        self.set("attack.combo_least", [0, 999, 2500]);
        self.set_numbers("attack", "digging perfect_bonus", 0, 255);
        self.set_numbers("garbage", "opening", 0, 255);
        self.set_times("garbage", "travel");
        for table in ["margin.attack", "margin.gravity"] {
            if self.one_in(3) {
                self.set_times(table, "after");
                self.set_numbers(table, "thousandths", 200, u16::MAX.into());
            }
        }
    }

    fn stack_changes(&mut self) {
        if self.one_in(3) {
            self.set_one_of("rise.every", "1s 3s 20s");
            self.set_one_of("rise.fastest", "1tick 300ms 1s");
            self.set_numbers("rise", "quickens_percent", 0, 50);
            let rows = self.dice.choice([1, 1, 2, 8]).unwrap();
            self.set("rise.rows", rows);
            self.set_numbers("rise", "messiness", 0, 100);
        }
        if self.one_in(3) {
            self.set_times("fade", "after over");
        }
        if self.one_in(2) {
            self.set_one_of("cascade.groups", "colour touching");
            self.set_one_of("cascade.fall", "instant 1tick 100ms");
            self.set_lists("score", "chain", u32::MAX);
            self.set_lists("attack", "chain", 255);
        }
    }

    fn set_pieces_and_goals(&mut self) {
        if self.one_in(3) {
            let rows = Vec::from_iter((0..self.dice.u8(1..4)).map(|_| self.starting_row()));
            self.set("start.field", rows.join("\n"));
        }
        if self.one_in(6) {
            let letter = self.letter();
            self.set("start.hold", letter);
        }
        if self.one_in(3) {
            let letters = String::from_iter((0..self.dice.u8(1..40)).map(|_| self.letter()));
            self.set("queue.fixed", letters);
            self.set_one_of("queue.after_fixed", "random repeat stop");
        }
        if self.one_in(5) {
            self.set_numbers("queue", "limit", 10, 1_000_000_000);
        }
        if self.one_in(3) {
            let key = self.dice.choice(["score", "spins", "attack", "combo", "perfect_clears"]);
            self.set_numbers("goal", key.unwrap(), 1, 1_000_000_000);
        }
        if self.one_in(4) {
            self.set_one_of("goal.rank", "score lines time survival combo");
        }
    }

    /// A row of grey cells and pieces' cells, with a gap.
    fn starting_row(&mut self) -> String {
        let gap = self.dice.u8(..self.width);
        let mut row = String::new();
        for x in 0..self.width {
            let letter = self.letter();
            row.push(if x == gap { '.' } else { self.dice.choice(['.', '#', letter]).unwrap() });
        }
        row
    }

    fn two_players(&mut self) {
        if self.one_in(3) {
            self.set("players", 2);
            self.set_numbers("match", "rounds", 1, 99);
            self.set_numbers("match", "handicap1 handicap2", 0, (self.height - 4).into());
            self.set_flags("match", "same_pieces play_out");
            if self.one_in(3) {
                self.set("match.together", true);
            }
        }
    }
}
