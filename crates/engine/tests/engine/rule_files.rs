//! Reading rule files, and what is said about bad ones.

use fangkuai_engine::{RuleSet, Source};

use crate::rig::load;

/// The error for lines added to a file that extends Midnight on its line 1.
fn refusal(lines: &str) -> String {
    load(&format!("extends = 'midnight'\n{lines}")).unwrap_err().to_string()
}

#[test]
fn every_built_in_file_is_valid() {
    for name in RuleSet::built_in_names() {
        let source = RuleSet::built_in_source(name).unwrap();
        assert_eq!(load(source.text()).unwrap().rules(), RuleSet::built_in(name).unwrap().rules());
    }
}

#[test]
fn misspellings_get_the_nearest_word() {
    for (lines, error) in [
        ("[feild]", "mine.toml:2: feild: unknown key `feild`; did you mean `field`?"),
        (
            "\n[field]\nWidth = 9",
            "mine.toml:4: field.Width: unknown key `Width`; did you mean `width`?",
        ),
        (
            "queue.randomiser = 'bags'",
            "mine.toml:2: queue.randomiser: unknown choice `bags`; did you mean `bag`?",
        ),
        (
            "keys.player1.left = ['Lfet']",
            "mine.toml:2: keys.player1.left.0: unknown key name `Lfet`; did you mean `Left`?",
        ),
        (
            "keys.player1.rotat = ['X']",
            "mine.toml:2: keys.player1.rotat: unknown button `rotat`; did you mean `rotate`?",
        ),
        (
            "pieces.I.kicks = 'defalt'",
            "mine.toml:2: pieces.I.kicks: unknown kick table `defalt`; did you mean `default`?",
        ),
        (
            "without = ['levls']",
            "mine.toml:2: without.0: unknown inherited key `levls`; did you mean `levels`?",
        ),
    ] {
        assert_eq!(refusal(lines), error);
    }
}

#[test]
fn a_bad_piece_is_refused_at_the_row_at_fault() {
    for (grid, error) in [
        ("\n###\n##\n", "mine.toml:5: pieces.X.grid: ragged: `##` is 2 wide"),
        ("\r\n#. ##\r\n\r\n##\r\n", "mine.toml:6: pieces.X.grid: ragged: this row has 1 states"),
        ("\n##\n#o\n", "mine.toml:5: pieces.X.grid: `o` is neither"),
        ("\n## ..\n", "mine.toml:4: pieces.X.grid: state 1 is empty"),
        ("", "mine.toml:3: pieces.X.grid: the piece is empty"),
        ("#########", "mine.toml:3: pieces.X.grid: state 0 is 9 x 1; the limit is 8 x 8"),
        ("########", "mine.toml:2: pieces.X: cannot spawn in state 0: its cell at x = 10, y = 21"),
    ] {
        let refusal = refusal(&format!("[pieces.X]\ngrid = '''{grid}'''"));
        assert!(refusal.starts_with(error), "{refusal}");
    }
}

#[test]
fn values_past_a_limit_or_of_the_wrong_kind_are_refused() {
    let kicks = format!("kicks.default.any = [{}]", "[0, 0],".repeat(33));
    for (line, cause) in [
        ("field.width = 33", "from 4 to 32, not 33"),
        ("field.width = 3", "from 4 to 32, not 3"),
        ("field.width = 3000", "from 4 to 32, not 3000"),
        ("field.width = '10'", "expected a whole number from 4 to 32, not string"),
        ("field.height = 65", "from 4 to 64"),
        ("field = { height = 40, hidden = 25 }", "at most 64 rows"),
        ("pieces.G.grid = '#'", "G stands for garbage"),
        ("pieces.Big.grid = '#'", "one letter"),
        ("pieces.X = { grid = '#', weight = 0 }", "from 1 to 100"),
        ("pieces.X = { grid = '## ##', turns = 'clockwise' }", "draw only one"),
        (&kicks, "from 1 to 32 kicks, not 33"),
        ("kicks.default.'R>0' = [[0, 0]]", "two state numbers"),
        ("field.width = 5", "cannot spawn"),
        ("players = 2", "has no key"),
        ("field.height = 10", "out of sight"),
        ("field.above = 'solid'", "a way to lose"),
        ("spins.pieces = ['T', 'T']", "T is listed twice"),
        ("pieces.X.grid = '# . #'", "spaces separate states"),
        ("about.title = '一，二' x", "unexpected key or value"),
        ("theme = “tris”", "`“` (\\u{201c}) must be typed as plain ASCII"),
        ("theme =\u{a0}'tris'", "(\\u{a0}) must be typed"),
        ("extends = 'tris'", "`extends` is set twice"),
        ("players = 3", "from 1 to 2"),
        ("tick = '0 ms'", "from 1 ms to 100 ms"),
        ("clear.pause = 300", "a time such as"),
        ("clear.pause = '1/0 s'", "a time such as"),
        ("clear.pause = '9999999 s'", "an hour at most"),
        ("soft_drop.every = '0 ms'", "at least one tick"),
        ("soft_drop.kind = 'times'", "needs the key `times`"),
        ("gravity.speeds = []", "at least one speed"),
        ("gravity.speeds = [{ level = 1, every = 'instant' }]", "needs a `[lock]`"),
        ("levels.every = 0", "from 1 to"),
        ("lose.when = []", "a way to lose"),
        ("lose.zones = [{ x = [0, 10], y = [0, 0] }]", "from 0 to 9"),
        ("spins.pieces = ['I']", "four states"),
        ("keys.player1.left = ['D']", "already has another job"),
        ("keys.player1.left = []", "has no key"),
        ("format = 3", "newer Fangkuai"),
        ("field.width = ", "string values must be quoted"),
    ] {
        let refusal = refusal(line);
        assert!(refusal.contains(cause), "{line}: {refusal}");
        assert!(refusal.starts_with("mine.toml:2: "), "{line}: {refusal}");
    }
}

#[test]
fn the_largest_field_and_all_51_pieces_are_allowed() {
    let letters = ('A'..='Z').chain('a'..='z').filter(|&letter| letter != 'G');
    let grid = "########\n".repeat(8);
    let pieces: String = letters.map(|l| format!("pieces.{l}.grid = '''{grid}'''\n")).collect();
    let text = format!("extends = 'midnight'\nfield = {{ width = 32, height = 64 }}\n{pieces}");
    assert_eq!(load(&text).unwrap().rules().letters().count(), 51);
}

/// Loads `0.toml`, where file n extends `parent(n)`.
fn chain(parent: impl Fn(u32) -> String) -> Result<RuleSet, String> {
    let file = |name: &str| {
        Source::new(
            format!("{name}.toml"),
            format!("\nextends = '{}'", parent(name.parse().unwrap())),
        )
    };
    RuleSet::load("0", file("0"), |name| Ok(file(name))).map_err(|error| error.to_string())
}

#[test]
fn a_cycle_of_extends_is_spelt_out() {
    assert_eq!(
        chain(|n| ((n + 1) % 2).to_string()).unwrap_err(),
        "1.toml:2: extends: a cycle: 0.toml extends 1.toml extends 0.toml"
    );
}

#[test]
fn extends_goes_eight_deep() {
    let deep = |last| chain(move |n| if n == last { "tris".into() } else { (n + 1).to_string() });
    assert_eq!(deep(7).unwrap().rules().width(), 15);
    assert!(deep(8).unwrap_err().contains("more than 8 deep"));
}

#[test]
fn a_fault_is_traced_to_the_file_that_holds_it() {
    let parent = |_: &str| Ok(Source::new("base.toml", "extends = 'tris'\n\nfield.width = 40"));
    let child = Source::new("mine.toml", "extends = 'base'\nfield.height = 40");
    let error = RuleSet::load("mine", child, parent).unwrap_err().to_string();
    assert!(error.starts_with("base.toml:3: field.width"), "{error}");
}

#[test]
fn only_what_changes_play_changes_the_rules() {
    let midnight = RuleSet::built_in("midnight").unwrap();
    let same = |lines| {
        load(&format!("extends = 'Midnight'\n{lines}")).unwrap().rules() == midnight.rules()
    };
    assert!(same(
        "theme = 'tris'\nabout.title = 'Mine'\nkeys.player1.left = ['j']\nflow.end = 'results'"
    ));
    assert!(same("clear.pause = '0.3 s'"));
    assert!(!same("clear.pause = '0.4 s'"));
    assert!(!same("without = ['pieces.D']"));
}

#[test]
fn files_as_notepad_saves_them_read_like_clean_ones() {
    let clean = RuleSet::built_in("midnight").unwrap();
    let text = RuleSet::built_in_source("midnight").unwrap().text().replace('\n', "\r\n");
    let marked = format!("\u{feff}{text}");
    let utf16 = |bytes: fn(u16) -> [u8; 2]| marked.encode_utf16().flat_map(bytes).collect();
    for bytes in [marked.clone().into_bytes(), utf16(u16::to_le_bytes), utf16(u16::to_be_bytes)] {
        let read = load(Source::decode("mine.toml", &bytes).unwrap().text()).unwrap();
        assert_eq!((read.rules(), read.presentation()), (clean.rules(), clean.presentation()));
    }
}

#[test]
fn a_legacy_encoding_is_named_as_the_cause() {
    let error = Source::decode("mine.toml", b"extends = 'tris'\n# \xb7\xbd\xbf\xe9").unwrap_err();
    assert!(error.to_string().starts_with("mine.toml:2: this is not UTF-8"), "{error}");
}

#[test]
fn words_for_a_language_with_no_region_serve_where_none_are_given_for_the_region() {
    let chinese_title = |titles: &str| {
        let rule_set = load(&format!("extends = 'tris'\nabout.title = {{ {titles} }}")).unwrap();
        rule_set.presentation().title.get("zh-CN").unwrap().to_owned()
    };
    assert_eq!(chinese_title("en = 'Blocks', zh = '方塊'"), "方塊");
    assert_eq!(chinese_title("en = 'Blocks', zh = '方塊', zh-CN = '方块'"), "方块");
    assert_eq!(chinese_title("en = 'Blocks', de = 'Steine'"), "Blocks");
}

#[test]
fn no_escape_sequence_gets_through_an_error_or_a_title() {
    assert!(!refusal(r#""\u001b[2J" = 1"#).contains('\u{1b}'));
    let titled = load("extends = 'tris'\nabout.title = \"\\u001b[2J\"").unwrap();
    assert_eq!(titled.presentation().title.get("zh-CN"), Some("\\u{1b}[2J"));
}

#[test]
fn lines_may_end_in_a_carriage_return_alone() {
    let source = Source::decode("mine.toml", b"extends = 'tris'\rfield.width = 12\r").unwrap();
    assert_eq!(load(source.text()).unwrap().rules().width(), 12);
}
