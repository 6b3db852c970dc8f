//! Attack and garbage, and the terms on which two play.

use fangkuai_datafile::phrase;

use crate::keys::kind::{BYTE, Kind, MOST_ROWS, TIME, TWO_BYTES, Word, list, number, word};
use crate::keys::rule_key::Absent::{Empty, Follows, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Switch, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("attack", Kind::Table, Off)
        .titled("Attack", "攻击")
        .about("The rows of garbage that clears send.", "消行给对手送去多少垃圾行。"),
    key("attack.clear", list(&BYTE), Empty).titled("Attack for clears", "消行攻击").about(
        "Rows sent for a clear, by rows cleared from 0.",
        "消行送出的行数，按消除的行数从 0 起排列。",
    ),
    key("attack.mini", list(&BYTE), Empty).titled("Attack for minis", "迷你旋攻击").about(
        "Rows sent for a mini spin in place of a plain clear's, by rows cleared from 0.",
        "迷你旋送出的行数，代替普通消行的攻击，按行数从 0 起排列。",
    ),
    key("attack.spin", list(&BYTE), Empty).titled("Attack for spins", "完整旋攻击").about(
        "Rows sent for a full spin in place of a plain clear's, by rows cleared from 0.",
        "完整旋送出的行数，代替普通消行的攻击，按行数从 0 起排列。",
    ),
    key("attack.per_row", BYTE, Is(Number(0)))
        .titled("Attack a row", "每行攻击")
        .about("Rows added for each row cleared.", "每消一行另加的攻击。"),
    key("attack.back_to_back", BYTE, Is(Number(0)))
        .titled("Back-to-back bonus", "背靠背加成")
        .about("Rows added when back-to-back.", "背靠背时另加的行数。"),
    key("attack.combo", list(&BYTE), Empty)
        .titled("Combo bonus", "连击加成")
        .about("Rows added, by combo from 0.", "另加的行数，按连击数从 0 起排列。"),
    key("attack.chain", list(&BYTE), Empty)
        .titled("Chain bonus", "连锁加成")
        .about(
            "Rows added for each further clear of a cascade, by its place in the chain.",
            "连锁中每多一段另加的行数，按段的先后排列。",
        )
        .details(
            "The first entry is for the second clear. Each further clear also sends its own \
             `clear` and `per_row`.",
            "第一项对应第二段消行。之后的每一段也照常送出 `clear` 和 `per_row` 的行数。",
        )
        .since_format(2),
    key("attack.combo_percent", BYTE, Is(Number(0)))
        .titled("Combo percent", "连击倍率")
        .about(
            "Each step of a combo adds this percentage of the attack so far.",
            "每一级连击，攻击再增加以上各项之和的百分之几。",
        )
        .since_format(2),
    key("attack.combo_least", list(&TWO_BYTES), Empty)
        .titled("Least combo attack", "连击保底")
        .about(
            "The least attack, by combo from 0, in thousandths of a row.",
            "攻击的下限，按连击数从 0 起排列，单位是千分之一行。",
        )
        .since_format(2),
    key("attack.digging", BYTE, Is(Number(0)))
        .titled("Digging bonus", "挖掘加成")
        .about(
            "Rows added last, to a spin or a clear of four rows that clears garbage.",
            "旋转消行或四消消掉了垃圾行时，最后另加的行数。",
        )
        .since_format(2),
    key("attack.perfect", BYTE, Off).titled("Perfect clear attack", "全消攻击").about(
        "Rows sent for an empty field, in place of the whole sum.",
        "清空场地送出的行数，代替各项之和。",
    ),
    key("attack.perfect_bonus", BYTE, Is(Number(0)))
        .titled("Perfect clear bonus", "全消加成")
        .about(
            "Rows for an empty field, as an attack of their own.",
            "清空场地时单独再送出的一次攻击的行数。",
        )
        .since_format(2),
    key("garbage", Kind::Table, Empty)
        .titled("Garbage", "垃圾行")
        .about("What becomes of the rows that are sent to you.", "对手送来的垃圾行怎样处理。")
        .details("Up to 1,000 rows can wait.", "最多可以有 1,000 行在等待。"),
    key("garbage.cancel", Kind::Switch, Is(Switch(false))).titled("Cancelling", "抵消").about(
        "Whether an attack first removes your own waiting rows.",
        "攻击是否先抵消自己这边等待中的垃圾行。",
    ),
    key("garbage.enters", Kind::Word(ENTRIES), Is(Text("any-lock")))
        .titled("Enters on", "升起时机")
        .about("Which locks let waiting garbage in.", "等待中的垃圾行在什么时候升起。"),
    key("garbage.most", number(1, MOST_ROWS), Follows(phrase("all", "全部")))
        .titled("Most at once", "每次上限")
        .about("The most rows that enter at one lock.", "每次锁定最多升起几行。"),
    key("garbage.messiness", number(0, 100), Is(Number(0))).titled("Messiness", "杂乱度").about(
        "The chance, in percent, that each further row of an attack draws a new hole.",
        "同一次攻击里，之后的每一行重新选洞的概率（百分比）。",
    ),
    key("garbage.travel", TIME, Is(Text("0 ms")))
        .titled("Travel time", "途中时间")
        .about(
            "The time before an attack can enter, in which it can be cancelled.",
            "攻击发出多久之后才能升起，途中可以被抵消。",
        )
        .since_format(2),
    key("garbage.opening", TWO_BYTES, Is(Number(0)))
        .titled("Opening pieces", "开局保护块数")
        .about(
            "For so many pieces, an attack cancels double while the rows waiting are at least \
             all that you have sent.",
            "开局的这么多块之内，只要等待中的行数不少于你已送出的总数，攻击就双倍抵消。",
        )
        .details("The extra is never sent.", "多出的部分不会送给对手。")
        .since_format(2),
    key("margin", Kind::Table, Empty)
        .titled("Long games", "后期加压")
        .about("What grows to make a long game harder.", "随时间增长、让持久战越来越难的数值。")
        .since_format(2),
    key("margin.attack", Kind::Table, Off)
        .titled("Growing attack", "攻击增长")
        .about("A factor on every attack grows, from 1.", "所有攻击乘以一个从 1 开始增长的倍数。")
        .details(
            "Fractions of a row are dropped only after it.",
            "不足一行的部分在相乘之后才舍去。",
        )
        .since_format(2),
    key("margin.attack.after", TIME, Required)
        .titled("Starts after", "开始时间")
        .about("The time from which attacks grow.", "攻击从什么时候开始增长。")
        .since_format(2),
    key("margin.attack.thousandths", TWO_BYTES, Required)
        .titled("Growth a second", "每秒增长")
        .about("How many thousandths the factor grows by each second.", "倍数每秒增加千分之几。")
        .since_format(2),
    key("margin.gravity", Kind::Table, Off)
        .titled("Growing gravity", "重力增长")
        .about("Gravity grows, in rows a second.", "重力（每秒下落的行数）不断增长。")
        .details(
            "A piece takes its speed as it appears, and when Down is pressed or let go.",
            "方块在出现时，以及按下或松开下键时，取用当时的速度。",
        )
        .since_format(2),
    key("margin.gravity.after", TIME, Required)
        .titled("Starts after", "开始时间")
        .about("The time from which gravity grows.", "重力从什么时候开始增长。")
        .since_format(2),
    key("margin.gravity.thousandths", TWO_BYTES, Required)
        .titled("Growth a second", "每秒增长")
        .about(
            "How many thousandths of a row a second gravity grows by each second.",
            "每过一秒，每秒下落的行数增加千分之几行。",
        )
        .since_format(2),
    key("match", Kind::Table, Empty)
        .titled("Match", "比赛")
        .about("The terms on which two people play.", "两个人比赛的条件。"),
    key("match.rounds", number(1, 99), Is(Number(1)))
        .titled("Rounds to win", "获胜所需局数")
        .about("How many rounds win the match.", "先赢几局就赢得比赛。"),
    key("match.same_pieces", Kind::Switch, Is(Switch(false)))
        .titled("Same pieces", "方块相同")
        .about("Whether both get the same pieces.", "双方的方块顺序是否相同。"),
    key("match.play_out", Kind::Switch, Is(Switch(false)))
        .titled("Play it out", "比分决胜")
        .about(
            "Whether the higher score takes the round, counted past any cap.",
            "是否由得分高的一方赢得这一局，得分不受上限限制。",
        )
        .details(
            "A player who loses while not behind waits, until the other has passed their score \
             or has lost too.",
            "不落后的一方先输时要等待，直到对方超过他的得分或也输掉。",
        )
        .since_format(2),
    key("match.together", Kind::Switch, Is(Switch(false)))
        .titled("Play together", "合作")
        .about(
            "Whether the two share one field and one score, and win or lose as a team.",
            "两人是否共用一个场地和一份得分，同输同赢。",
        )
        .details(
            "It works with `players = 2`. Each has their own piece, queue and hold, and their \
             pieces appear a quarter of the field to their side of `[spawn]`, as far as there is \
             room. Falling pieces pass through each other, and one that locks over the other \
             lifts it. Rounds, handicaps and `play_out` have no effect.",
            "用于 `players = 2` 的游戏。两人各有自己的方块、顺序和暂存；只要放得下，方块就从 \
             `[spawn]` 向各自一侧偏移场地宽度的四分之一出现。下落中的方块可以互相穿过，一块锁定在\
             另一块的位置上时会把它顶上去。局数、让行和 `play_out` 不起作用。",
        )
        .since_format(2),
    key("match.handicap1", number(0, MOST_ROWS - 4), Is(Number(0)))
        .titled("Left handicap", "左方让行")
        .about(
            "Rows of garbage that the first player starts every round on, up to four less than \
             the field's height.",
            "玩家 1 每局开始时的垃圾行数，最多为场地高度减 4。",
        )
        .narrowed_by(&["field.height"]),
    key("match.handicap2", number(0, MOST_ROWS - 4), Is(Number(0)))
        .titled("Right handicap", "右方让行")
        .about(
            "Rows of garbage that the second player starts every round on, up to four less than \
             the field's height.",
            "玩家 2 每局开始时的垃圾行数，最多为场地高度减 4。",
        )
        .narrowed_by(&["field.height"]),
];

const ENTRIES: &[Word] = &[
    word("any-lock", "Any lock", "每次锁定时"),
    word("lock-without-clear", "Lock without a clear", "锁定且未消行时"),
];
