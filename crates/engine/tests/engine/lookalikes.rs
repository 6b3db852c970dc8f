//! Characters that pass for ASCII, or cannot be seen.

use fangkuai_engine::RuleSet;

use crate::rig::load;

/// The error for lines added to a file that extends Midnight on its line 1.
fn refusal(lines: &str) -> String {
    load(&format!("extends = 'midnight'\n{lines}")).expect_err(lines).to_string()
}

#[test]
fn a_lookalike_is_named_once_with_its_line_its_code_and_what_to_type() {
    for (lines, line, code, advice) in [
        ("theme = \"tris”", 2, "201d", "type `\"`"),
        ("theme = 'tris’ # mine", 2, "2019", "type `'`"),
        ("about.title = \"It’s mine”", 2, "201d", "type `\"`"),
        ("keys.pause = [\"Q”, \"E\"]", 2, "201d", "type `\"`"),
        ("theme = 「tris」", 2, "300c", "type `\"`"),
        ("pieces.X.grid = '''\n##\n’’’\n\n[field]", 4, "2019", "type `'`"),
        ("pieces.X.grid = '''\n##\n''’\npieces.Y.grid = '''\n.#\n'''", 4, "2019", "type `'`"),
        ("field.width = \u{200b}12", 2, "200b", "delete it"),
        ("field.wid\u{ad}th = 12", 2, "ad", "delete it"),
        ("\u{feff}field.width = 12", 2, "feff", "delete it"),
        ("field.width =\u{2009}12", 2, "2009", "type a plain space"),
        ("spawn.x = –1", 2, "2013", "type `-`"),
        ("spawn.x = −1", 2, "2212", "type `-`"),
        ("field.width = １２", 2, "ff11", "type `1`"),
        ("field。width = 12", 2, "3002", "type `.`"),
        ("field.w\u{456}dth = 12", 2, "456", "type `i`"),
        ("field.'width\u{200b}' = 12", 2, "200b", "delete it"),
        ("kicks.default.'0＞1' = [[0, 0]]", 2, "ff1e", "type `>`"),
        ("pieces.'Ｘ'.grid = '#'", 2, "ff38", "type `X`"),
        ("flow.start = 'any–key'", 2, "2013", "type `-`"),
        ("keys.pause = ['Tab\u{200b}']", 2, "200b", "delete it"),
        ("without = ['pieces．D']", 2, "ff0e", "type `.`"),
        ("clear.pause = '300\u{200b} ms'", 2, "200b", "delete it"),
        ("clear.pause = '1\u{a0}∕ 3 s'", 2, "2215", "type `/`"),
        ("pieces.X.grid = '''\n###\n…\n'''", 4, "2026", "type `...`"),
        ("pieces.X.grid = '''\n#＃\n'''", 3, "ff03", "type `#`"),
    ] {
        let error = refusal(lines);
        assert!(error.starts_with(&format!("mine.toml:{line}: ")), "{lines}: {error}");
        assert_eq!(error.matches(&format!("(\\u{{{code}}})")).count(), 1, "{lines}: {error}");
        assert!(error.ends_with(advice), "{lines}: {error}");
    }
}

#[test]
fn a_lookalike_is_named_in_a_parents_name_and_in_a_choice() {
    let parent = load("extends = 'tris\u{200b}'").unwrap_err().to_string();
    assert!(parent.ends_with("(\\u{200b}): delete it"), "{parent}");
    let choice = RuleSet::built_in("sprint").unwrap().choose("lines", "２0").unwrap_err();
    assert!(choice.to_string().ends_with("type `2`"), "{choice}");
}

#[test]
fn ordinary_text_is_not_blamed_for_another_fault() {
    for lines in [
        "about.title = \"It’s mine",
        "about.title = 'a – “b”' x",
        "about.title = игра",
        "about.help = \"\"\"She said “no”\"\"\"\nfield.width = ",
        "field.width = # “ten”",
        "flow.start = '马上，开始'",
        "pieces.X.grid = '''\n\u{a0}##\n\u{a0}#\n'''",
    ] {
        let error = refusal(lines);
        assert!(!error.contains("(\\u{"), "{lines}: {error}");
    }
}

#[test]
fn a_markdown_fence_is_named() {
    for (text, line) in [("```toml\nextends = 'tris'\n```", 1), ("extends = 'tris'\n```\n", 2)] {
        let error = load(text).unwrap_err().to_string();
        assert!(
            error.starts_with(&format!("mine.toml:{line}: ``` belongs to Markdown")),
            "{error}"
        );
    }
}
