//! The field, and what is on it as a game starts.

use crate::keys::kind::{Kind, MOST_COLUMNS, MOST_ROWS, Word, number, word};
use crate::keys::rule_key::Absent::{Empty, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Switch, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("field", Kind::Table, Required)
        .titled("Field", "场地")
        .about("The space that the pieces fall into.", "方块落入的空间。"),
    key("field.width", number(4, MOST_COLUMNS), Required)
        .titled("Width", "宽度")
        .about("How many columns the field has.", "场地有多少列。"),
    key("field.height", number(4, MOST_ROWS), Required)
        .titled("Height", "高度")
        .about("How many rows you can see.", "看得见的有多少行。"),
    key("field.hidden", number(0, MOST_ROWS - 4), Is(Number(0)))
        .titled("Hidden rows", "隐藏行")
        .about(
            "Rows above the visible ones that keep their cells, up to 64 rows in all.",
            "可见区域上方仍能保留格子的行数，与高度合计最多 64 行。",
        )
        .narrowed_by(&["field.height"]),
    key("field.above", Kind::Word(ABOVE), Is(Text("open")))
        .titled("Ceiling", "顶部")
        .about("What lies over all the rows.", "所有行的上方是什么。"),
    key("field.clear_hidden", Kind::Switch, Is(Switch(false)))
        .titled("Clear hidden rows", "隐藏行可消除")
        .about("Whether full hidden rows clear too.", "填满的隐藏行是否也会消除。"),
    key("field.big", Kind::Switch, Is(Switch(false)))
        .titled("Big cells", "巨块")
        .about(
            "Makes each cell two by two, so that the field holds half as many each way.",
            "每个格子变成 2 × 2，场地横竖都只放得下原来的一半。",
        )
        .details(
            "The field must be at least 8 x 8, and an odd column or row is dropped. Write the \
             spawn, zones, hidden rows, `rubble.shown` and handicaps as for the full size, and \
             they are fitted to the halved field. All else counts big cells: pieces, kicks, \
             `start.field`, lines and garbage.",
            "场地至少要有 8 x 8，多出的单列或单行会被舍去。出现位置、禁区、隐藏行、\
             `rubble.shown` 和让行仍按原尺寸写，会自动换算。其余都按大格子计：方块、踢墙、\
             `start.field`、行数和垃圾行。",
        )
        .since_format(2),
    key("start", Kind::Table, Empty)
        .titled("Starting position", "初始局面")
        .about("What is already there as a game starts.", "游戏开始时已有的东西。")
        .since_format(2),
    key("start.field", Kind::FieldDrawing, Off)
        .titled("Starting field", "初始场地")
        .about("The blocks that are on the field at the start.", "开始时场地上已有的格子。")
        .details(
            "Draw it from the top down, and it rests on the floor: `.` for none, `#` or `G` for \
             a grey cell, or a piece's letter for its colour. Each row is as wide as the field, \
             and has a gap. It must fit the visible rows, and leave every piece room to appear.",
            "从上往下画，最后一行贴着底部：`.` 是空位，`#` 或 `G` 是灰色格子，方块的字母表示它的\
             颜色。每行与场地同宽，且不能填满。不能高过可见区域，并要给每种方块留出出现的位置。",
        )
        .since_format(2),
    key("start.hold", Kind::Letter, Off)
        .titled("Starting hold", "初始暂存")
        .about("The piece that is in hold at the start.", "开始时暂存里的方块。")
        .details("It needs `hold` among the buttons.", "可用的动作里要有 `hold`。")
        .since_format(2),
];

const ABOVE: &[Word] = &[
    word("open", "Open", "敞开")
        .about("Open space, where locked cells are lost.", "敞开的空间，锁定在那里的格子会丢失。"),
    word("solid", "Solid", "封闭")
        .about("A ceiling that no piece can enter.", "方块无法进入的天花板。"),
];
