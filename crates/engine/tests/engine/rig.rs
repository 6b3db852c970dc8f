//! A game on a given board and queue, worked by a test.

use fangkuai_engine::{
    Board, Button, Event, FileError, Game, Handling, Input, Placed, RuleSet, Source, Ticks, Well,
};

pub fn load(text: &str) -> Result<RuleSet, FileError> {
    RuleSet::load("mine", Source::new("mine.toml", text), |name| Err(format!("no {name}")))
}

pub struct Rig {
    pub game: Game,
    pub events: Vec<Event>,
}

impl Rig {
    /// `rules` is a built-in name, and then any lines that change it. `queue` repeats.
    pub fn new(rules: &str, board: &[&str], queue: &str) -> Self {
        Self::handled(rules, board, queue, |_| {})
    }

    pub fn handled(rules: &str, board: &[&str], queue: &str, tune: fn(&mut Handling)) -> Self {
        let (name, changes) = rules.split_once('\n').unwrap_or((rules, ""));
        let rules = load(&format!("extends = '{name}'\n{changes}")).unwrap().rules().clone();
        let pieces = queue.chars().cycle().take(999).map(|letter| rules.spawn(letter, 0).unwrap());
        let board = Board::from_rows(&rules, board).unwrap();
        let mut handling = Handling::default();
        tune(&mut handling);
        let well = Well::with_queue(rules.clone(), board, pieces);
        Self { game: Game::from_well(well, handling), events: Vec::new() }
    }

    /// A game that starts as its rules say. They extend `modern` with these lines.
    pub fn dealt(changes: &str) -> Self {
        let rules = load(&format!("extends = 'modern'\n{changes}")).unwrap().rules().clone();
        Self { game: Game::new(rules, Handling::default(), 1), events: Vec::new() }
    }

    /// Goes to the start of a tick, before its timers run.
    pub fn at(&mut self, tick: u64) -> &mut Self {
        assert!(self.game.now() <= Ticks(tick), "{tick} has passed");
        self.game.advance(Ticks(tick), &mut self.events);
        self
    }

    pub fn input(&mut self, input: Input) -> &mut Self {
        self.game.input(input, &mut self.events);
        self
    }

    pub fn press(&mut self, button: Button) -> &mut Self {
        self.input(Input::Press(button))
    }

    pub fn release(&mut self, button: Button) -> &mut Self {
        self.input(Input::Release(button))
    }

    pub fn tap(&mut self, button: Button) -> &mut Self {
        self.press(button).release(button)
    }

    pub fn taps(&mut self, button: Button, times: usize) -> &mut Self {
        for _ in 0..times {
            self.tap(button);
        }
        self
    }

    pub fn well(&self) -> &Well {
        self.game.well()
    }

    /// The falling piece's leftmost column.
    pub fn x(&self) -> i32 {
        self.well().piece().unwrap().cells().map(|cell| cell.x).min().unwrap()
    }

    /// The falling piece's lowest row.
    pub fn y(&self) -> i32 {
        self.well().piece().unwrap().cells().map(|cell| cell.y).min().unwrap()
    }

    pub fn pieces(&self) -> u32 {
        self.well().tally().pieces
    }

    pub fn last_placed(&self) -> Placed {
        let placed =
            |event: &Event| if let Event::Locked(placed) = event { Some(*placed) } else { None };
        self.events.iter().rev().find_map(placed).unwrap()
    }

    /// The next `count` ticks in which the timers change what `read` gives.
    pub fn changes<T: PartialEq>(&mut self, count: usize, read: fn(&Self) -> T) -> Vec<u64> {
        let mut ticks = Vec::new();
        for tick in (self.game.now().0..).take(200_000) {
            if ticks.len() == count {
                return ticks;
            }
            let before = read(self);
            if read(self.at(tick + 1)) != before {
                ticks.push(tick);
            }
        }
        panic!("only {ticks:?}");
    }

    pub fn falls(&mut self, count: usize) -> Vec<u64> {
        self.changes(count, Self::y)
    }

    pub fn shifts(&mut self, count: usize) -> Vec<u64> {
        self.changes(count, Self::x)
    }

    pub fn lock_tick(&mut self) -> u64 {
        self.changes(1, Self::pieces)[0]
    }

    /// Goes to the tick after the next spawn, and gives the spawn's.
    pub fn spawn_tick(&mut self) -> u64 {
        assert_eq!(self.well().piece(), None);
        self.changes(1, |rig| rig.well().piece().is_some())[0]
    }

    /// Lets so many ticks pass.
    pub fn wait(&mut self, ticks: u64) -> &mut Self {
        self.at(self.game.now().0 + ticks)
    }

    pub fn score(&self) -> u64 {
        self.well().tally().score
    }

    /// Taps Down until the piece locks.
    pub fn push_down(&mut self) -> &mut Self {
        let pieces = self.pieces();
        while self.pieces() == pieces && self.well().ending().is_none() {
            self.input(Input::Tap(Button::Down));
        }
        self
    }
}

/// What is wrong with rules that extend `modern` with these lines.
pub fn fault_of(changes: &str) -> String {
    load(&format!("extends = 'modern'\n{changes}")).unwrap_err().to_string()
}

/// Lines for a rule file that leave four columns and only the I, so that every piece clears a row.
pub const ALWAYS_CLEARS: &str = "without = ['pieces', 'queue']\nfield.width = 4\nspawn = { x = 0, y = 19 }\npieces.I.grid = '####'";
