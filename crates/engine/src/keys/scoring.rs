//! Levels, grades, spins and points.

use crate::keys::kind::{
    ANY_SCORE, BYTE, COUNT, FOUR_BYTES, Kind, LARGEST_COUNT, TWO_BYTES, WAIT, Word, list,
    list_of_length, number, word,
};
use crate::keys::rule_key::Absent::{Empty, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Switch};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("levels", Kind::Table, Off)
        .titled("Levels", "等级")
        .about("How the level goes up.", "等级怎样提升。"),
    key("levels.by", Kind::Word(LEVELS_BY), Required)
        .titled("Level up by", "升级依据")
        .about("What counts towards the next level.", "靠什么升级。"),
    key("levels.every", COUNT, Required)
        .titled("Level every", "每级所需")
        .about("So many lines or points make a level.", "多少行或多少分升一级。")
        .details(
            "Where pieces count, it is the length of a section, which only a clear can end.",
            "方块也计入等级时，它是一个关口的长度，只有消行才能过关。",
        ),
    key("levels.start", number(0, LARGEST_COUNT), Is(Number(1)))
        .titled("Starting level", "起始等级")
        .about("The lowest level, at which a game starts.", "最低的等级，游戏从这里开始。"),
    key("levels.most", number(0, LARGEST_COUNT), Off)
        .titled("Highest level", "最高等级")
        .about(
            "The highest level, which is no lower than the starting one.",
            "最高的等级，不能低于起始等级。",
        )
        .narrowed_by(&["levels.start"]),
    key("levels.first_step", list(&FOUR_BYTES), Empty)
        .titled("First level up", "首次升级")
        .about(
            "Where the first step up comes, by starting level from 0.",
            "第一次升级需要多少，按起始等级从 0 起排列。",
        )
        .details("The last entry stands for any higher start.", "更高的起始等级都用最后一项。"),
    key("grades", Kind::Table, Off)
        .titled("Grades", "段位")
        .about("Grades that a game earns.", "一局游戏可以获得的段位。"),
    key("grades.by_score", list_of_length(&Kind::Pair(&Kind::Text, &ANY_SCORE), 0, 64), Required)
        .titled("Grades by score", "各段位分数")
        .about(
            "Each grade's name and the least score for it, rising.",
            "各段位的名字和所需的最低分，从低到高。",
        )
        .details("Each is `[\"NAME\", least score]`.", "每项写作 `[\"名字\", 最低分]`。"),
    key("grades.top", Kind::Text, Off)
        .titled("Top grade", "最高段位")
        .about("The grade for passing every trial.", "通过所有考核后获得的段位。")
        .details("It goes together with `trials`.", "必须与 `trials` 同时设置。"),
    key("grades.trials", list_of_length(&Kind::Table, 0, 64), Empty)
        .titled("Trials", "考核")
        .about(
            "The tests for the top grade, each made on reaching its level.",
            "最高段位的各项考核，在达到相应等级时判定。",
        ),
    key("grades.trials.*.level", FOUR_BYTES, Required)
        .titled("At level", "考核等级")
        .about("The level at which the test is made.", "达到哪个等级时考核。"),
    key("grades.trials.*.score", ANY_SCORE, Required)
        .titled("Least score", "最低分")
        .about("The score that you must have by then.", "那时至少要有多少分。"),
    key("grades.trials.*.within", WAIT, Required)
        .titled("Within", "时限")
        .about("The time within which you must get there.", "必须在多长时间内达到。"),
    key("spins", Kind::Table, Off)
        .titled("Spins", "旋转判定")
        .about("Which turns count as spins.", "哪些旋转算作 T 旋这样的特殊旋转。"),
    key("spins.pieces", list(&Kind::Letter), Required)
        .titled("Pieces that spin", "参与判定的方块")
        .about(
            "The pieces that spin when their last move was a turn and three corners of their \
             grid are solid.",
            "这些方块最后一步是旋转，且图的四角有三个被占时，就算一次特殊旋转。",
        )
        .details(
            "They need four states, pointing up, right, down and left. A spin is a mini unless \
             both corners beside the point are solid.",
            "它们要有四个朝向，依次朝上、右、下、左。尖端两侧的角都被占才是完整旋，否则是迷你旋。",
        ),
    key("spins.full_kick", BYTE, Off).titled("Full-spin kick", "完整旋踢墙").about(
        "The kick, counted from 1, that makes any quarter-turn spin a full one.",
        "转四分之一圈时用到第几个踢墙位置（从 1 数起），就一律算完整旋。",
    ),
    key("spins.immobile", Kind::Switch, Is(Switch(false)))
        .titled("All pieces spin", "卡住即算旋")
        .about(
            "Whether any piece is at least a mini, if it is turned into a place from which it \
             can move in no direction.",
            "任何方块转进无法向任何方向移动的位置时，是否至少算迷你旋。",
        )
        .since_format(2),
    key("back_to_back", Kind::Table, Off)
        .titled("Back-to-back", "背靠背")
        .about("Two difficult clears in a row are back-to-back.", "连续两次高难度消行就是背靠背。"),
    key("back_to_back.rows", BYTE, Required).titled("Difficult from", "高难度行数").about(
        "A clear of so many rows is difficult, as is any spin that clears.",
        "一次消除这么多行算高难度，旋转消行也都算。",
    ),
    key("back_to_back.perfect", Kind::Switch, Is(Switch(false)))
        .titled("Perfect clears count", "全消也算")
        .about("Whether any perfect clear is difficult.", "全消是否都算高难度。")
        .since_format(2),
    key("back_to_back.surge", number(1, 255), Off)
        .titled("Surge from", "蓄力门槛")
        .about(
            "A plain clear that breaks at least so many back-to-backs in a row first sends that \
             many rows.",
            "连续背靠背达到这个次数后，被普通消行打断时，会先送出与连续次数相同的行数。",
        )
        .details(
            "They go as three attacks: a rounded third twice, and the rest.",
            "分三次攻击送出：前两次各为四舍五入的三分之一，第三次是剩下的。",
        )
        .since_format(2),
    key("score", Kind::Table, Off)
        .titled("Score", "得分")
        .about("The points that a game gives.", "游戏怎样计分。"),
    key("score.clear", list(&FOUR_BYTES), Empty).titled("Points for clears", "消行得分").about(
        "Points for a clear, by rows cleared from 0.",
        "消行的得分，按消除的行数从 0 起排列。",
    ),
    key("score.mini", list(&FOUR_BYTES), Empty).titled("Points for minis", "迷你旋得分").about(
        "Points for a mini spin in place of a plain clear's, by rows cleared from 0.",
        "迷你旋的得分，代替普通消行的得分，按行数从 0 起排列。",
    ),
    key("score.spin", list(&FOUR_BYTES), Empty).titled("Points for spins", "完整旋得分").about(
        "Points for a full spin in place of a plain clear's, by rows cleared from 0.",
        "完整旋的得分，代替普通消行的得分，按行数从 0 起排列。",
    ),
    key("score.per_row", FOUR_BYTES, Is(Number(0)))
        .titled("Points a row", "每行得分")
        .about("Points added for each row cleared.", "每消一行另加的分数。"),
    key("score.back_to_back_percent", TWO_BYTES, Off)
        .titled("Back-to-back percent", "背靠背倍率")
        .about(
            "The points for a clear and its rows are scaled to this percentage when back-to-back.",
            "背靠背时，消行得分和每行得分之和乘以这个百分比。",
        ),
    key("score.combo", FOUR_BYTES, Is(Number(0)))
        .titled("Combo points", "连击得分")
        .about("Points for each step of a combo.", "每一级连击加的分数。"),
    key("score.chain", list(&FOUR_BYTES), Empty)
        .titled("Chain bonus", "连锁奖励")
        .about(
            "Points added for each further clear of a cascade, by its place in the chain.",
            "连锁中每多一段另加的分数，按段的先后排列。",
        )
        .details(
            "The first entry is for the second clear. Each further clear also earns its own \
             `clear` and `per_row`.",
            "第一项对应第二段消行。之后的每一段也照常得到 `clear` 和 `per_row` 的分数。",
        )
        .since_format(2),
    key("score.perfect", list(&FOUR_BYTES), Empty)
        .titled("Perfect clear points", "全消得分")
        .about(
            "Points added for an empty field, by rows cleared from 0.",
            "清空场地另加的分数，按行数从 0 起排列。",
        ),
    key("score.perfect_back_to_back", list(&FOUR_BYTES), Empty)
        .titled("Back-to-back perfect", "背靠背全消得分")
        .about(
            "The points for an empty field when back-to-back, in place of the usual ones.",
            "背靠背时清空场地的分数，代替平时的全消得分。",
        ),
    key("score.times_level", Kind::Switch, Is(Switch(false)))
        .titled("Times level", "乘以等级")
        .about(
            "Whether all the points for a clear are multiplied by the level before it.",
            "消行的各项得分是否乘以消行之前的等级。",
        ),
    key("score.level_after_clear", Kind::Switch, Is(Switch(false)))
        .titled("Use the new level", "用消行后的等级")
        .about("Whether the level after the clear is used instead.", "是否改用消行之后的等级。"),
    key("score.level_plus", BYTE, Is(Number(0))).titled("Added to level", "等级加数").about(
        "What is added to the level before it multiplies the points.",
        "相乘之前，先给等级加上这个数。",
    ),
    key("score.soft_drop", FOUR_BYTES, Is(Number(0)))
        .titled("Soft drop points", "下移得分")
        .about("Points for each row of a soft drop.", "每下移一行的得分。"),
    key("score.hard_drop", FOUR_BYTES, Is(Number(0)))
        .titled("Hard drop points", "直落得分")
        .about("Points for each row of a hard drop.", "直落时每落一行的得分。"),
    key("score.last_push", FOUR_BYTES, Is(Number(0)))
        .titled("Last push points", "下移到底得分")
        .about(
            "Points for each row of a soft drop that runs until the lock.",
            "一直下移到锁定时，每一行的得分。",
        )
        .details("It works with `[frames]`.", "用于有 `[frames]` 的游戏。"),
    key("score.arcade", Kind::Switch, Is(Switch(false)))
        .titled("Arcade formula", "街机公式")
        .about(
            "Whether to add the points of the arcade game that Master follows.",
            "是否加上“大师”所仿照的街机游戏的得分。",
        )
        .details(
            "They are (⌈(level + rows) / 4⌉ + frames of Down) × rows × combo, and 4 times that \
             for an empty field. The combo starts at 1, and each clear of a run adds 2 × rows − \
             2.",
            "即（⌈(等级 + 行数) / 4⌉ + 按住下键的帧数）× 行数 × 连击值，清空场地再乘以 4。连击值\
             从 1 开始，连续消行中的每一次加 2 × 行数 − 2。",
        ),
    key("score.most", ANY_SCORE, Off)
        .titled("Highest score", "得分上限")
        .about("Where the score stops.", "得分到这里就不再增加。"),
];

const LEVELS_BY: &[Word] = &[
    word("lines", "Lines", "行数"),
    word("score", "Score", "得分"),
    word("pieces-and-lines", "Pieces and lines", "块数和行数")
        .about("Each new piece and each row is a level.", "每个新方块、每消一行都升一级。"),
];
