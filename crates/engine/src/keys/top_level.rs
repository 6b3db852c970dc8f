//! The keys at the top of a rule file, and its options.

use fangkuai_datafile::phrase;

use crate::keys::kind::{Kind, NEWEST_FORMAT, list, list_of_length, number};
use crate::keys::rule_key::Absent::{Empty, Follows, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("format", number(1, NEWEST_FORMAT), Is(Number(1)))
        .titled("Format", "格式版本")
        .about("The version of the file format.", "文件格式的版本。")
        .details(
            "The keys that came with 2 work whatever this says, but with `format = 2` release \
             1.0.0 names your file as newer.",
            "无论这里写几，格式 2 新增的配置项都能用；但写了 `format = 2`，1.0.0 版就会说明这个文\
             件来自更新的版本。",
        ),
    key("extends", Kind::Text, Off)
        .titled("Based on", "基于")
        .about("The game that this one starts from.", "这个游戏以哪个游戏为基础。")
        .details(
            "It is built in, beside this file, or in `rules/`. A name, never a path; 8 deep at \
             most. Tables merge key by key, and lists replace.",
            "可以是内置的、这个文件旁边的，或 `rules/` 里的。只写名字，不写路径；最多继承 8 层。\
             表逐项合并，列表整个替换。",
        ),
    key("without", list(&Kind::Text), Empty)
        .titled("Leave out", "不继承")
        .about(
            "What not to take from the game that this one starts from.",
            "不从基础游戏继承的内容。",
        )
        .details(
            "These are dotted keys, such as `[\"levels\", \"pieces.D\"]`.",
            "写配置项的完整路径，如 `[\"levels\", \"pieces.D\"]`。",
        ),
    key("theme", Kind::Text, Is(Text("modern")))
        .titled("Theme", "主题")
        .about("How the game looks and sounds.", "游戏的画面和声音。")
        .details(
            "A theme is built in, beside this file, or in `themes/`.",
            "主题可以是内置的、这个文件旁边的，或 `themes/` 里的。",
        ),
    key("players", number(1, 2), Is(Number(1)))
        .titled("Players", "人数")
        .about("How many people play.", "几个人玩。")
        .details("Two play on the terms of `[match]`.", "两人的比赛条件见 `[match]`。"),
    key("tick", Kind::TickLength { least_ms: 1, most_ms: 100 }, Is(Text("1 ms")))
        .titled("Clock step", "每帧时长")
        .about(
            "The step of the game's clock, which is called a tick.",
            "游戏时钟每走一步的时间，称为一帧。",
        ),
    key("options", list_of_length(&Kind::Table, 0, 8), Empty)
        .titled("Options", "选项")
        .about(
            "Each option lets the player choose one value before a game.",
            "每个选项让玩家在开始前选择一个值。",
        )
        .details(
            "The key's own value is the default, and each choice has its own score table. \
             Options are not inherited. `rules check` tries each choice, and reports a faulty \
             one at the line that lists it.",
            "配置项本身的值就是默认值，每种选择各有一份排行。选项不会被继承。`rules check` 会逐个\
             尝试，并在列出它的那一行报告有误的选择。",
        ),
    key("options.*.name", Kind::Text, Required)
        .titled("Name", "名字")
        .about(
            "A word that names the option on the command line and in the settings file.",
            "这个选项在命令行和设置文件里的名字。",
        )
        .details(
            "It has ASCII letters, digits and `_`, and is what `--option` takes.",
            "由英文字母、数字和 `_` 组成，供 `--option` 使用。",
        ),
    key("options.*.key", Kind::Text, Required)
        .titled("Changes", "修改的配置项")
        .about("The key that the option changes.", "这个选项修改哪个配置项。")
        .details(
            "It is dotted, such as `\"goal.lines\"`, and must be set to a number, text, true or \
             false.",
            "写完整路径，如 `\"goal.lines\"`；它必须已设为数字、文字、true 或 false。",
        ),
    key("options.*.choices", list_of_length(&Kind::Any, 1, 32), Required)
        .titled("Choices", "可选的值")
        .about("The values that the player chooses from.", "供玩家选择的值。"),
    key("options.*.title", Kind::Caption, Follows(phrase("its `name`", "同 `name`")))
        .titled("Title", "标题")
        .about("What the option is called.", "选项显示的名称。"),
    key("options.*.label", Kind::Caption, Follows(phrase("the value", "值本身")))
        .titled("Label", "标签")
        .about(
            "What a choice is called, with {} for its value.",
            "每种选择显示的名称，{} 代表它的值。",
        ),
    key("options.*.labels", list(&Kind::Caption), Empty)
        .titled("Labels", "逐个命名")
        .about("Names for the first choices, one by one.", "为前几种选择逐个指定名称。"),
];
