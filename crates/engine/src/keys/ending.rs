//! How a game is won and lost.

use fangkuai_datafile::phrase;

use crate::keys::kind::{
    COUNT, FOUR_BYTES, Kind, MOST_COLUMNS, MOST_ROWS, WAIT, Word, list, list_of_length, number,
    word,
};
use crate::keys::rule_key::Absent::{Empty, Follows, Is, Off, Required};
use crate::keys::rule_key::Literal::Switch;
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("goal", Kind::Table, Empty)
        .titled("Goal", "目标")
        .about("The first of these to be reached wins the game.", "达到其中任何一项就获胜。"),
    key("goal.lines", COUNT, Off)
        .titled("Lines", "行数")
        .about("You win by clearing so many rows.", "消除这么多行就获胜。"),
    key("goal.time", WAIT, Off)
        .titled("Time", "时间")
        .about("You win once the game has lasted so long.", "坚持这么长时间就获胜。"),
    key("goal.level", FOUR_BYTES, Off)
        .titled("Level", "等级")
        .about("You win by reaching this level.", "达到这个等级就获胜。")
        .details("It needs `[levels]`.", "需要 `[levels]`。"),
    key("goal.rubble", Kind::Switch, Is(Switch(false)))
        .titled("Dig it all", "挖完废墟")
        .about("Whether you win when no garbage is left.", "是否在没有垃圾行剩下时获胜。")
        .details(
            "It needs `[rubble]`, or grey cells in `start.field`, and counts the rows of both.",
            "需要 `[rubble]`，或 `start.field` 里有灰色格子；两者的行都算在内。",
        ),
    key("goal.score", COUNT, Off)
        .titled("Score", "得分")
        .about("You win by scoring so many points.", "得到这么多分就获胜。")
        .details(
            "Points beyond `score.most` count. It needs `[score]`.",
            "超过 `score.most` 的分数也算。需要 `[score]`。",
        )
        .since_format(2),
    key("goal.spins", COUNT, Off)
        .titled("Spins", "旋转消行")
        .about("You win by making so many spins that clear rows.", "完成这么多次旋转消行就获胜。")
        .details("Minis count. It needs `[spins]`.", "迷你旋也算。需要 `[spins]`。")
        .since_format(2),
    key("goal.attack", COUNT, Off)
        .titled("Attack", "攻击")
        .about(
            "You win by attacking with so many rows, before any cancelling.",
            "打出这么多行攻击就获胜，按抵消之前计算。",
        )
        .details("It needs `[attack]`.", "需要 `[attack]`。")
        .since_format(2),
    key("goal.combo", COUNT, Off)
        .titled("Combo", "连击")
        .about(
            "You win by making a combo this long, where two clears in a row are a combo of 1.",
            "达到这个连击数就获胜，连续两次消行算 1 连击。",
        )
        .since_format(2),
    key("goal.perfect_clears", COUNT, Off)
        .titled("Perfect clears", "全消")
        .about("You win by emptying the field so many times.", "清空场地这么多次就获胜。")
        .since_format(2),
    key("goal.rank", Kind::Word(RANKS), Follows(phrase("by the goal", "视目标而定")))
        .titled("Ranked by", "排名依据")
        .about("What the score table compares games by.", "排行按什么比较成绩。")
        .details(
            "Without it, a goal that counts something other than levels, with no `time`, makes a \
             race if the game has no `[score]` or has a goal of `score`. Any other game ranks by \
             score, or without `[score]` by lines.",
            "不设置时：如果目标是等级以外的某种计数且没有 `time`，而游戏没有 `[score]` 或目标里\
             有 `score`，就按用时排名。其他游戏按得分排名，没有 `[score]` 则按行数。",
        )
        .since_format(2),
    key("lose", Kind::Table, Required)
        .titled("Losing", "失败条件")
        .about("How the game is lost.", "怎样算输。")
        .details(
            "It needs a way to lose by stacking too high, in `when` or `zones`. Garbage that \
             pushes a cell out of the field always loses.",
            "`when` 或 `zones` 里至少要有一种因为堆得太高而输的方式。垃圾行把格子顶出场地时总是算\
             输。",
        ),
    key("lose.when", list(&Kind::Word(LOSSES)), Empty)
        .titled("You lose by", "失败方式")
        .about("The ways to lose.", "哪些情况算输。"),
    key("lose.empties_field", Kind::Switch, Is(Switch(false)))
        .titled("Never lose", "永不失败")
        .about("Whether a loss sweeps the field and play goes on.", "输了之后是否清空场地接着玩。"),
    key("lose.zones", list_of_length(&Kind::Table, 0, 16), Empty)
        .titled("Deadly zones", "禁区")
        .about(
            "Rectangles in which a locked cell loses, before rows clear.",
            "有格子锁定在这些矩形里就算输，在消行之前判定。",
        ),
    key("lose.zones.*.x", list_of_length(&number(0, MOST_COLUMNS - 1), 2, 2), Required)
        .titled("Columns", "列范围")
        .about(
            "The zone's first and last column, within the field.",
            "禁区的第一列和最后一列，不能超出场地。",
        )
        .narrowed_by(&["field.width"]),
    key("lose.zones.*.y", list_of_length(&number(0, MOST_ROWS - 1), 2, 2), Required)
        .titled("Rows", "行范围")
        .about(
            "The zone's first and last row, within the field and its hidden rows.",
            "禁区的第一行和最后一行，不能超出场地（含隐藏行）。",
        )
        .narrowed_by(&["field.height", "field.hidden"]),
];

const RANKS: &[Word] = &[
    word("score", "Score", "得分")
        .about("The most points, in a game that has a score.", "得分越高越好，游戏必须计分。"),
    word("lines", "Lines", "行数").about("The most rows cleared.", "消除的行越多越好。"),
    word("time", "Fastest", "用时最短").about(
        "The least time to the goal, in a game that has a goal to reach and no time limit.",
        "达成目标越快越好，游戏必须有可达成的目标且不限时。",
    ),
    word("survival", "Longest game", "坚持最久")
        .about("The longest time before the game ends.", "坚持得越久越好。"),
    word("combo", "Longest combo", "最高连击").about("The longest combo.", "连击越长越好。"),
];

const LOSSES: &[Word] = &[
    word("partial-lock-out", "Partly above", "部分超出").about(
        "Before a piece is written, any of its cells is above the visible rows.",
        "方块写入场地之前，有任何一格在可见区域之上。",
    ),
    word("never-fell", "Never fell", "未曾下落").about(
        "Before a piece is written, it has not moved down since it spawned.",
        "方块写入场地之前，它自出现后没有下落过。",
    ),
    word("overlap", "Overlap", "重叠").about(
        "Before a piece is written, it overlaps the stack.",
        "方块写入场地之前，它与已有的格子重叠。",
    ),
    word("lock-out", "Wholly above", "完全超出").about(
        "Before rows clear, all the piece's cells are above the visible rows.",
        "消行之前，方块的所有格子都在可见区域之上。",
    ),
    word("partial-lock-out-after-clearing", "Partly above, after clearing", "部分超出（先消行）")
        .about(
            "After rows clear and attack, any of the piece's cells locked above the visible rows.",
            "消行和攻击之后判定：方块有任何一格锁定在可见区域之上。",
        ),
    word("garbage-overflow", "Garbage overflow", "垃圾行溢出").about(
        "Before garbage enters, the stack and the waiting rows would pass the visible rows.",
        "垃圾行升起之前，堆叠加上等待中的行会超出可见区域。",
    ),
    word("block-out", "Blocked spawn", "出块受阻").about(
        "A new piece does not fit; without this, it may overlap and play on.",
        "新方块放不下；不选这一项时，它可以重叠着继续玩。",
    ),
    word("no-room-to-fall", "No room to fall", "无法下落")
        .about("A new piece would not fit one row lower.", "新方块再低一行就放不下。"),
];
