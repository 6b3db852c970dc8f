//! The editor's pages, and what stands on each.
//!
//! Most rows are only the path of a key. Their labels, notes, ranges and choices come from the
//! engine's table of keys.

use fangkuai_library::draft::pieces::key_of;
use fangkuai_library::rule_keys::RuleKeys;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Page {
    Pieces,
    Field,
    Speed,
    Goal,
    Garbage,
    Score,
    Look,
    About,
}

/// Each page, with the id of its name.
pub const PAGES: [(Page, &str); 8] = [
    (Page::Pieces, "page-pieces"),
    (Page::Field, "page-field"),
    (Page::Speed, "page-speed"),
    (Page::Goal, "page-goal"),
    (Page::Garbage, "page-garbage"),
    (Page::Score, "page-score"),
    (Page::Look, "page-look"),
    (Page::About, "page-about"),
];

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Item {
    Pages,
    /// The row of all the pieces.
    Pieces,
    PieceDrawing(char),
    Colours(char),
    FieldDrawing,
    /// A row for the key at this path.
    Key(String),
    /// A switch for a whole table. Turned on, it is as in the built-in game `like`.
    Part {
        table: &'static str,
        like: &'static str,
    },
    Kicks(char),
    RemovePiece(char),
    Hold,
    Gravity,
    Players,
    Theme,
    WipeField,
}

impl Item {
    /// Whether the form shows it.
    pub fn is_row(&self) -> bool {
        !matches!(
            self,
            Self::Pages
                | Self::Pieces
                | Self::PieceDrawing(_)
                | Self::Colours(_)
                | Self::FieldDrawing
        )
    }

    pub fn is_drawing(&self) -> bool {
        matches!(self, Self::PieceDrawing(_) | Self::FieldDrawing)
    }

    /// The key or the table that it edits.
    pub fn path(&self) -> Option<String> {
        Some(match self {
            Self::Pages | Self::RemovePiece(_) | Self::WipeField => return None,
            Self::Pieces => "pieces".to_owned(),
            Self::PieceDrawing(letter) => key_of(*letter, "grid"),
            Self::Colours(letter) => key_of(*letter, "colour"),
            Self::FieldDrawing => "start.field".to_owned(),
            Self::Key(path) => path.clone(),
            Self::Part { table, .. } => (*table).to_owned(),
            Self::Kicks(letter) => key_of(*letter, "kicks"),
            Self::Hold => "controls.buttons".to_owned(),
            Self::Gravity => "gravity.speeds".to_owned(),
            Self::Players => "players".to_owned(),
            Self::Theme => "theme".to_owned(),
        })
    }
}

/// What stands on a page, from the top. `letter` is the piece that is chosen, if the game has any.
pub fn items(page: Page, keys: &RuleKeys, letter: Option<char>) -> Vec<Item> {
    let mut list = ItemList { items: vec![Item::Pages], keys };
    match page {
        Page::Pieces => list.pieces(letter),
        Page::Field => list.field(),
        Page::Speed => list.speed(),
        Page::Goal => list.goal(),
        Page::Garbage => list.garbage(),
        Page::Score => list.score(),
        Page::Look => list.look(),
        Page::About => list.rows("about", &["title", "summary", "help"]),
    }
    list.items
}

struct ItemList<'a> {
    items: Vec<Item>,
    keys: &'a RuleKeys,
}

impl ItemList<'_> {
    fn rows(&mut self, table: &str, names: &[&str]) {
        for name in names {
            self.items.push(Item::Key(format!("{table}.{name}")));
        }
    }

    /// A table's rows are there only while it is turned on.
    fn part(&mut self, table: &'static str, like: &'static str, names: &[&str]) {
        self.items.push(Item::Part { table, like });
        if self.keys.has(table) {
            self.rows(table, names);
        }
    }

    fn pieces(&mut self, letter: Option<char>) {
        self.items.push(Item::Pieces);
        if let Some(letter) = letter {
            self.items.extend([
                Item::PieceDrawing(letter),
                Item::Colours(letter),
                Item::Key(key_of(letter, "weight")),
                Item::Kicks(letter),
                Item::Key(key_of(letter, "turns")),
                Item::RemovePiece(letter),
            ]);
        }
        self.rows("queue", &["randomiser", "previews"]);
        self.items.push(Item::Hold);
    }

    fn field(&mut self) {
        self.rows("field", &["width", "height", "big"]);
        self.part("cascade", "cascade", &["groups"]);
        self.part("fade", "invisible", &["after", "over"]);
        self.rows("lose", &["empties_field"]);
        self.items.extend([Item::Players, Item::WipeField, Item::FieldDrawing]);
    }

    fn speed(&mut self) {
        self.items.push(Item::Gravity);
        self.part("levels", "modern", &["by", "every", "start", "most"]);
        self.part("lock", "modern", &["delay", "resets"]);
        self.part("clear", "retro", &["pause"]);
    }

    fn goal(&mut self) {
        // A puzzle's pieces matter as much as its goal.
        let is_puzzle = self.keys.text("queue.after_fixed") == Some("stop");
        if is_puzzle {
            self.queue();
        }
        self.rows("goal", &["lines", "spins", "perfect_clears", "combo", "attack", "rubble"]);
        self.rows("goal", &["score", "time", "level", "rank"]);
        self.rows("queue", &["limit"]);
        if !is_puzzle {
            self.queue();
        }
    }

    fn queue(&mut self) {
        self.rows("queue", &["fixed", "after_fixed"]);
        self.rows("start", &["hold"]);
    }

    fn garbage(&mut self) {
        let of_rising = ["every", "quickens_percent", "fastest", "rows", "messiness"];
        self.part("rise", "survival", &of_rising);
        self.part("rubble", "dig", &["rows", "shown"]);
        self.part("attack", "modern", &["clear", "spin", "combo", "back_to_back", "perfect"]);
        if self.keys.has("attack") {
            self.rows("garbage", &["cancel", "messiness", "most"]);
        }
    }

    fn score(&mut self) {
        let of_clears = ["clear", "spin", "perfect", "combo", "chain"];
        let of_the_rest = ["times_level", "soft_drop", "hard_drop"];
        self.part("score", "modern", &[&of_clears[..], &of_the_rest].concat());
        self.part("spins", "modern", &["immobile"]);
        self.part("back_to_back", "modern", &["rows"]);
    }

    fn look(&mut self) {
        self.items.push(Item::Theme);
        self.rows("controls", &["ghost"]);
        self.rows("flow", &["start", "end", "retry", "seed"]);
    }
}
