//! The reference pages and the JSON Schema say what the table of rule keys says.
//!
//! In a page, all that stands between `<!-- keys: field start -->` and `<!-- end of keys -->` is made
//! from the entries for those top-level keys. `UPDATE_EXPECT=1` rewrites it, and the schema.

use std::fs;

use expect_test::expect_file;
use fangkuai_datafile::{Words, phrase, words};
use fangkuai_engine::keys::{self, Absent, Kind, Names, RuleKey};
use serde_json::{Value, json};

use crate::shell::{Shell, in_repository};

const START: &str = "<!-- keys: ";
const END: &str = "<!-- end of keys -->";

#[test]
fn the_pages_of_rule_keys_are_fresh() {
    for (page, language) in [("docs/rules.md", "en"), ("docs/zh-CN/rules.md", "zh-CN")] {
        let path = in_repository(page);
        let written = fs::read_to_string(&path).unwrap().replace("\r\n", "\n");
        let mut writer = PageWriter { language, page: String::new(), described: Vec::new() };
        writer.refresh(&written);
        for key in keys::all() {
            let times = writer.described.iter().filter(|&&path| path == key.path).count();
            assert_eq!(times, 1, "{page} must have one place for {}", key.path);
        }
        expect_file![path].assert_eq(&writer.page);
    }
}

#[test]
fn the_schema_is_fresh() {
    let schema = Shell::new().run("rules schema").succeeded();
    expect_file![in_repository("docs/rules.schema.json")].assert_eq(&schema);
}

#[test]
fn the_schema_has_ranges_and_words_and_requires_only_what_cannot_be_inherited() {
    let printed = Shell::new().run("rules schema --lang zh-CN").succeeded();
    let schema: Value = serde_json::from_str(&printed).unwrap();
    let field = &schema["properties"]["field"];
    let width = &field["properties"]["width"];
    assert_eq!([&width["minimum"], &width["maximum"]], [4, 32]);
    assert_eq!(width["title"], "宽度");
    assert_eq!(field["properties"]["above"]["enum"], json!(["open", "solid"]));
    assert_eq!(field["properties"]["above"]["default"], "open");
    for table in [&schema, field] {
        assert_eq!(table["additionalProperties"], false);
        assert_eq!(table["required"], Value::Null);
    }
    let speed = &schema["properties"]["gravity"]["properties"]["speeds"]["items"];
    assert_eq!(speed["required"], json!(["level", "every"]));
}

struct PageWriter {
    language: &'static str,
    page: String,
    /// The path of each entry that has been written.
    described: Vec<&'static str>,
}

impl PageWriter {
    fn refresh(&mut self, mut written: &str) {
        while let Some((prose, rest)) = written.split_once(START) {
            let (names, rest) = rest.split_once(" -->").expect("a marker is closed");
            self.page += &format!("{prose}{START}{names} -->\n\n");
            let entries = names.split(' ').map(|name| keys::find(name).expect(name));
            self.write_keys(&Vec::from_iter(entries));
            self.page += END;
            written = rest.split_once(END).expect("generated text has an end").1;
        }
        self.page += written;
    }

    /// Plain keys make one table of the page. Each of the file's tables follows, with its own keys.
    fn write_keys(&mut self, entries: &[&'static RuleKey]) {
        let (tables, plain): (Vec<&RuleKey>, Vec<&RuleKey>) =
            entries.iter().partition(|key| is_table(key.kind));
        if !plain.is_empty() {
            let head =
                words!("| Key | Value | Default | Meaning |", "| 配置项 | 值 | 默认 | 含义 |");
            self.write_line(&head);
            self.page += "|---|---|---|---|\n";
            for key in &plain {
                self.write_row(key);
            }
            self.page += "\n";
        }
        for key in &plain {
            self.write_words(key);
        }
        for table in tables {
            self.write_table(table);
        }
    }

    fn write_table(&mut self, table: &'static RuleKey) {
        self.described.push(table.path);
        let name = header(table) + mark(table);
        let name = match table.absent {
            Absent::Required => words!("**{name}** (required)", "**{name}**（必填）"),
            _ => Words::untranslated(format!("**{name}**")),
        };
        let meaning = meaning(table);
        let mut line = words!("{name}: {meaning}", "{name}：{meaning}"; name, meaning);
        let mut inside = table.path.to_owned();
        if let Kind::List { fewest, most, .. } = table.kind {
            inside += ".*";
            if fewest > 0 {
                line = words!(
                    "{line} There must be at least {fewest}.",
                    "{line}至少 {fewest} 项。";
                    line
                );
            }
            if let Some(most) = most {
                line = words!("{line} There can be up to {most}.", "{line}最多 {most} 项。"; line);
            }
        }
        self.write_line(&line);
        self.page += "\n";
        self.write_keys(&Vec::from_iter(keys::children(&inside)));
    }

    fn write_row(&mut self, key: &'static RuleKey) {
        self.described.push(key.path);
        let name = format!("`{}`{}", shown_name(key), mark(key));
        let value = value(key);
        let default = default(key);
        let title = key.title;
        let meaning = meaning(key);
        self.write_line(&words!(
            "| {name} | {value} | {default} | **{title}.** {meaning} |",
            "| {name} | {value} | {default} | **{title}**：{meaning} |";
            value, default, title, meaning
        ));
    }

    fn write_words(&mut self, key: &RuleKey) {
        if !has_table_of_words(key) {
            return;
        }
        let name = key.name();
        self.write_line(&words!("| `{name}` | Meaning |", "| `{name}` | 含义 |"));
        self.page += "|---|---|\n";
        for word in key.kind.words() {
            let name = word.name;
            let title = word.title;
            self.write_line(&match word.about {
                Some(about) => words!(
                    "| `\"{name}\"` | **{title}.** {about} |",
                    "| `\"{name}\"` | **{title}**：{about} |";
                    title, about
                ),
                None => words!(
                    "| `\"{name}\"` | **{title}** |",
                    "| `\"{name}\"` | **{title}** |";
                    title
                ),
            });
        }
        self.page += "\n";
    }

    fn write_line(&mut self, line: &Words) {
        self.page += line.get(self.language);
        self.page += "\n";
    }
}

fn is_table(kind: Kind) -> bool {
    matches!(kind, Kind::Table | Kind::Named(_) | Kind::List { item: Kind::Table, .. })
}

/// The first key of a table that takes some words, if any of them needs explaining, has them listed.
fn has_table_of_words(key: &RuleKey) -> bool {
    let needs_explaining = key.kind.words().iter().any(|word| word.about.is_some());
    needs_explaining && first_with_same_words(key).path == key.path
}

fn first_with_same_words(key: &RuleKey) -> &'static RuleKey {
    keys::children(key.parent()).find(|other| other.kind.words() == key.kind.words()).unwrap()
}

/// A table's header as a file writes it, such as `[pieces.X]`.
fn header(table: &RuleKey) -> String {
    let path = table.path.replace('*', shown_name(table));
    match table.kind {
        Kind::List { .. } => format!("`[[{path}]]`"),
        _ => format!("`[{path}]`"),
    }
}

/// A key's name, or what stands for a name that the file chooses.
fn shown_name(key: &RuleKey) -> &'static str {
    match keys::find(key.parent()).map(|table| table.kind) {
        Some(Kind::Named(Names::Any)) => "NAME",
        Some(Kind::Named(Names::Letters)) => "X",
        Some(Kind::Named(Names::Turns)) => "TURN",
        Some(Kind::Named(Names::Words(_))) => "BUTTON",
        _ => key.name(),
    }
}

/// What came with format 2 is marked, unless its table has the mark already.
fn mark(key: &RuleKey) -> &'static str {
    let format_of_table = keys::find(key.parent()).map_or(1, |table| table.format);
    if key.format > format_of_table { " †" } else { "" }
}

fn meaning(key: &RuleKey) -> Words {
    let about = key.about;
    match key.details {
        Some(details) => words!("{about} {details}", "{about}{details}"; about, details),
        None => about.into(),
    }
}

/// The type in short, since a table of the page has little room.
fn value(key: &RuleKey) -> Words {
    if key.kind.words().iter().any(|word| word.about.is_some()) {
        let listed = first_with_same_words(key).name();
        return match key.kind {
            Kind::List { .. } => {
                words!("a list, from `{listed}` below", "列表，见下面的 `{listed}`")
            }
            _ => words!("see below", "见下表"),
        };
    }
    let described = key.kind.describe();
    let english =
        described.english.replace("a whole number from ", "").replace("a whole number, ", "");
    Words {
        english: english.replace(" in quotes", "").replace(" in [ ]", ""),
        chinese: described.chinese.replace("带引号的", ""),
    }
}

fn default(key: &RuleKey) -> Words {
    match key.absent {
        Absent::Required => phrase("required", "必填").into(),
        Absent::Off | Absent::Empty => phrase("none", "无").into(),
        Absent::Is(_) => Words::untranslated(format!("`{}`", key.default_value().unwrap())),
        Absent::Follows(what) => what.into(),
    }
}
