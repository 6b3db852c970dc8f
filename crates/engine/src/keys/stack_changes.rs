//! What the stack does by itself: rubble, rising garbage, fading and cascades.

use fangkuai_datafile::phrase;

use crate::keys::kind::{COUNT, Kind, MOST_ROWS, TIME, WAIT, Word, number, word};
use crate::keys::rule_key::Absent::{Follows, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("rubble", Kind::Table, Off).titled("Rubble", "废墟").about(
        "Grey rows to dig out, of which more rise as others clear.",
        "需要挖开的灰色行，消掉一些就再升起一些。",
    ),
    key("rubble.rows", COUNT, Required)
        .titled("Rows of rubble", "废墟总行数")
        .about("How many rows there are in all.", "一共有多少行。"),
    key("rubble.shown", number(1, MOST_ROWS - 3), Required)
        .titled("Rows at a time", "同时出现行数")
        .about(
            "How many rows are on the field at a time, up to three less than its height.",
            "场地上同时有多少行，最多为场地高度减 3。",
        )
        .narrowed_by(&["field.height"]),
    key("rise", Kind::Table, Off)
        .titled("Rising garbage", "垃圾行上涨")
        .about("Garbage rises on a timer, whatever you do.", "无论你怎么操作，垃圾行都会定时升起。")
        .details(
            "It cannot be cancelled, and lifts a falling piece that is in its way. It waits \
             while a clear is shown.",
            "它无法抵消；碰到正在下落的方块时，会把方块顶上去。消行停顿期间不会上涨。",
        )
        .since_format(2),
    key("rise.every", WAIT, Required)
        .titled("Rises every", "上涨间隔")
        .about(
            "The wait for the first rise, and for each later one unless they quicken.",
            "第一次上涨前的等待；不加速的话，之后每次也一样。",
        )
        .since_format(2),
    key("rise.quickens_percent", number(0, 50), Is(Number(0)))
        .titled("Quickens by", "加速比例")
        .about(
            "How much shorter each wait is than the one before, in percent.",
            "每次间隔比上一次缩短百分之几。",
        )
        .details("More than 0 needs `fastest`.", "大于 0 时必须设置 `fastest`。")
        .since_format(2),
    key("rise.fastest", WAIT, Follows(phrase("as `every`", "同 `every`")))
        .titled("Shortest wait", "最短间隔")
        .about(
            "The wait that it quickens to, which is no longer than the first.",
            "间隔最短缩到多少，不能比最初的间隔长。",
        )
        .since_format(2)
        .narrowed_by(&["rise.every"]),
    key("rise.rows", number(1, 8), Is(Number(1)))
        .titled("Rows each time", "每次行数")
        .about("How many rows rise at once.", "每次升起几行。")
        .since_format(2),
    key("rise.messiness", number(0, 100), Is(Number(100)))
        .titled("Messiness", "杂乱度")
        .about(
            "The chance, in percent, that a row's hole is not under the last one.",
            "每一行的洞与上一行不在同一列的概率（百分比）。",
        )
        .since_format(2),
    key("fade", Kind::Table, Off)
        .titled("Fading", "隐形")
        .about(
            "Locked pieces go out of sight, though they are still there.",
            "锁定的方块会看不见，但仍在原处。",
        )
        .details(
            "Garbage never fades, and every cell shows once the game is over.",
            "垃圾行不会隐形；游戏结束后显示所有格子。",
        )
        .since_format(2),
    key("fade.after", TIME, Required)
        .titled("Visible for", "显示时间")
        .about("How long a locked piece shows in full.", "方块锁定后完整显示多久。")
        .since_format(2),
    key("fade.over", TIME, Is(Text("0 ms")))
        .titled("Fades over", "淡出时间")
        .about("How long it then takes to vanish.", "之后用多久逐渐消失。")
        .since_format(2),
    key("cascade", Kind::Table, Off)
        .titled("Cascade", "连锁")
        .about(
            "After a clear, loose blocks fall, and may fill more rows.",
            "消行之后，悬空的方块会掉下来，可能再填满别的行。",
        )
        .details(
            "Full rows are emptied where they stand. Each group that rests on nothing falls \
             until it does, and any rows that are then full are the next clear of the chain. All \
             count as lines, but the chain is one step of a combo.",
            "填满的行在原处清空，没有支撑的每一团方块一直掉到有支撑为止，这时填满的行就是连锁的下\
             一段。消掉的行都计入行数，但整个连锁只算一次连击。",
        )
        .since_format(2),
    key("cascade.groups", Kind::Word(GROUPS), Is(Text("colour")))
        .titled("Falls together", "成团方式")
        .about("Which neighbouring cells fall as one.", "哪些相邻的格子连成一团掉落。")
        .since_format(2),
    key("cascade.fall", TIME, Is(Text("0 ms")))
        .titled("Time a row", "每行用时")
        .about(
            "How long play is frozen for each row that loose blocks fall.",
            "悬空的方块每掉一行，游戏停住多久。",
        )
        .since_format(2),
];

const GROUPS: &[Word] = &[
    word("colour", "Same colour", "同色相连")
        .about("Cells that touch and have the same letter.", "相邻且字母相同的格子。"),
    word("touching", "All that touch", "所有相连")
        .about("All cells that touch.", "所有相邻的格子。"),
];
