//! What is said about a faulty file in Chinese, and the parts of an error that an editor needs.

use fangkuai_datafile::{error_words, problem_of};
use fangkuai_engine::{FileError, Key, RuleSet};

use crate::rig::load;

/// The error for lines added to a file that extends Midnight on its line 1.
fn refusal(lines: &str) -> FileError {
    load(&format!("extends = 'midnight'\n{lines}")).expect_err(lines)
}

#[test]
fn each_source_of_messages_speaks_chinese() {
    for (lines, chinese) in [
        ("field.width = 300", "field.width: 必须在 4 到 32 之间，不能是 300"),
        ("field.width = '9'", "field.width: 应为：4 到 32 的整数；实际为：文字 \"9\""),
        ("field.widht = 9", "field.widht: 未知的配置项 `widht`；是不是想写 `width`？"),
        ("field.above = 'sky'", "field.above: 未知的取值 `sky`；可选的有 open、solid"),
        ("lock.resets = 1", "lock: 缺少配置项 `delay`"),
        ("keys.pause = ['Lfet']", "keys.pause.0: 未知的按键名 `Lfet`；是不是想写 `Left`？"),
        ("keys.pause = ['F1']", "keys.pause: 按键 F1 已另有用途：菜单"),
        (
            "kicks.default.any = [[0]]",
            "kicks.default.any.0: 应为：有 2 项的列表；实际为：有 1 项的列表",
        ),
        ("pieces.X.grid = '## ..'", "pieces.X.grid: 朝向 1 是空的，至少要有一个 #"),
        ("without = ['levls']", "without.0: 未知的继承配置项 `levls`；是不是想写 `levels`？"),
        ("theme = modern", "文字必须写在引号里"),
        ("theme = tris", "文字必须写在引号里，开关只能写 true 或 false"),
        ("keys.pause = ['A' 'B']", "缺少逗号，这里应为 `,`"),
        ("field。width = 9", "`。`（\\u{3002}）是句号或另一种点，请用英文输入法改成 `.`"),
    ] {
        let error = refusal(lines);
        let words = error_words(&error);
        assert_eq!(words.get("zh-CN"), format!("mine.toml:2: {chinese}"));
        assert_eq!(words.get("en"), error.to_string());
    }
}

#[test]
fn words_before_a_cause_are_in_its_language() {
    let text = "extends = 'tris'\noptions = [{ name = 'w', key = 'field.width', choices = [99] }]";
    let error = load(text).unwrap().choose("w", "99").unwrap_err();
    let cause = problem_of(&error).cause();
    assert_eq!(cause.chinese, "选项 `w` 选 99 时：必须在 4 到 32 之间，不能是 99");
}

#[test]
fn an_error_gives_its_key_its_related_keys_and_its_row() {
    let error = refusal(r#"start.field = "I.........\nII""#);
    let problem = problem_of(&error);
    assert_eq!(problem.key(), "start.field");
    assert_eq!(problem.related(), ["field", "without"]);
    assert_eq!(problem.row(), Some(1));
    assert_eq!(problem.cause().english, "this row is 2 wide, and the field 10");
    assert_eq!(problem.cause().chinese, "这一行宽 2 格，而场地宽 10 格");
}

#[test]
fn no_escape_sequence_gets_through_in_chinese() {
    let error = refusal(r#""\u001b[2J" = 1"#);
    assert!(!error_words(&error).chinese.contains('\u{1b}'));
    assert!(!problem_of(&error).cause().chinese.contains('\u{1b}'));
}

#[test]
fn another_program_gets_english_and_keeps_its_own_words() {
    let error = toml::Value::from("Lfet").try_into::<Key>().unwrap_err();
    assert_eq!(error.message(), "unknown key name `Lfet`; did you mean `Left`?");
    let error = RuleSet::built_in("tris").unwrap().error_at("theme", "gone").because("so");
    assert_eq!(problem_of(&error).cause().chinese, "so：gone");
}
