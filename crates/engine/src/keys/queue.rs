//! The order in which pieces come.

use crate::keys::kind::{BYTE, COUNT, Kind, Names, Word, list_of_length, number, word};
use crate::keys::rule_key::Absent::{Empty, Is, Off};
use crate::keys::rule_key::Literal::{Number, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("queue", Kind::Table, Empty)
        .titled("Queue", "方块顺序")
        .about("The order in which pieces come.", "方块按什么顺序出现。"),
    key("queue.randomiser", Kind::Word(RANDOMISERS), Is(Text("independent")))
        .titled("Randomiser", "出块方式")
        .about("How the next piece is chosen.", "怎样选出下一个方块。"),
    key("queue.previews", number(0, 8), Is(Number(0)))
        .titled("Previews", "预览数")
        .about("How many coming pieces you can see.", "能提前看到几个方块。"),
    key("queue.history", list_of_length(&Kind::Letter, 0, 64), Empty)
        .titled("History", "初始历史")
        .about(
            "The pieces that the history randomiser starts by remembering.",
            "“避免重复”方式一开始记住的方块。",
        )
        .details("It remembers so many all through the game.", "整局里记住的个数都与此相同。"),
    key("queue.draws", number(1, 32), Is(Number(1))).titled("Draws", "抽取次数").about(
        "The most times that the history randomiser draws for one piece.",
        "“避免重复”方式为一个方块最多抽几次。",
    ),
    key("queue.first", list_of_length(&Kind::Letter, 0, 64), Empty)
        .titled("First pieces", "开局方块")
        .about(
            "The pieces that may open a game under the history randomiser.",
            "“避免重复”方式下可以作为第一块的方块。",
        ),
    key("queue.ids", Kind::Named(Names::Letters), Empty)
        .titled("Piece numbers", "方块编号")
        .about(
            "The numbers that the second-draw randomiser gives the pieces.",
            "“二次抽取”方式给各方块的编号。",
        )
        .details(
            "That randomiser needs one for every piece.",
            "使用这种方式时，每种方块都要有编号。",
        ),
    key("queue.ids.*", BYTE, Off)
        .titled("Number", "编号")
        .about("The number of one piece.", "一种方块的编号。"),
    key("queue.fixed", Kind::Pieces { most: 10_000 }, Off)
        .titled("Fixed pieces", "固定顺序")
        .about("Pieces that come first, in this order.", "最先出现的方块，按这里的顺序。")
        .details(
            "Write their letters, such as `\"TIO SZ\"`. Spaces, commas and line breaks are \
             ignored, and a small letter stands for its capital unless it names a piece itself.",
            "依次写出字母，如 `\"TIO SZ\"`。空格、逗号和换行会被忽略；小写字母如果不是某种方块的\
             名字，就当作大写。",
        )
        .since_format(2),
    key("queue.after_fixed", Kind::Word(AFTER_FIXED), Is(Text("random")))
        .titled("After those", "用完之后")
        .about("What follows the last of the fixed pieces.", "固定顺序的方块用完之后怎么办。")
        .since_format(2),
    key("queue.limit", COUNT, Off)
        .titled("Piece limit", "块数上限")
        .about("The game ends once you have placed so many pieces.", "放下这么多块之后，游戏结束。")
        .since_format(2),
];

const RANDOMISERS: &[Word] = &[
    word("independent", "Pure chance", "完全随机")
        .about("Each piece is drawn with no regard to the others.", "每个方块都独立抽取。"),
    word("bag", "Bag", "按包").about(
        "Every piece comes once, shuffled, and then again.",
        "所有方块打乱后各出现一次，然后再来一包。",
    ),
    word("history", "History", "避免重复").about(
        "It draws again, up to the number of draws, while the piece is among the latest.",
        "抽到最近出现过的方块就重抽，直到用完抽取次数。",
    ),
    word("second-draw", "Second draw", "二次抽取").about(
        "A draw has one outcome more than there are pieces; on that one, or a repeat, a second \
         draw is added to the last piece's number.",
        "抽取的结果比方块种数多一个；抽到多出的那个或与上一块相同时，再抽一次，加到上一块的编号\
         上。",
    ),
];

const AFTER_FIXED: &[Word] = &[
    word("random", "Random pieces", "随机出块")
        .about("The randomiser takes over.", "改用出块方式继续。"),
    word("repeat", "Repeat", "循环").about("The same pieces come again.", "同样的顺序从头再来。"),
    word("stop", "Stop", "结束").about(
        "The piece in hold is played last, and then the game ends.",
        "最后放下暂存里的方块，然后游戏结束。",
    ),
];
