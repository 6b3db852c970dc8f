//! How pieces move, fall and lock.

use crate::keys::kind::{BYTE, FOUR_BYTES, Kind, TIME, WAIT, Word, list, number, word};
use crate::keys::rule_key::Absent::{Empty, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Switch, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("controls", Kind::Table, Required)
        .titled("Controls", "操作")
        .about("What the player can do with a piece.", "玩家可以怎样操作方块。"),
    key("controls.buttons", list(&Kind::Word(BUTTONS)), Required)
        .titled("Buttons", "可用动作")
        .about("The moves that the game has.", "游戏里有哪些动作。"),
    key("controls.auto_shift", Kind::Switch, Is(Switch(true)))
        .titled("Auto-repeat", "连续移动")
        .about(
            "Whether a held direction repeats, by the player's handling.",
            "按住左右键时，是否按玩家的手感设置连续移动。",
        ),
    key("controls.ghost", Kind::Switch, Is(Switch(false)))
        .titled("Ghost", "影子")
        .about("Whether to show where the piece will land.", "是否显示方块的落点。"),
    key("controls.ghost_below", FOUR_BYTES, Off)
        .titled("Ghost until level", "影子消失等级")
        .about("The first level with no ghost.", "从这个等级起不再显示影子。"),
    key("controls.press_order", list(&Kind::Word(BUTTONS)), Empty)
        .titled("Order of presses", "按键处理顺序")
        .about(
            "Buttons whose presses wait for the end of their tick, and then act in this order.",
            "这些动作等到一帧结束时，才按这里的顺序生效。",
        )
        .details("Others act as they arrive.", "其他动作一按下就生效。"),
    key("gravity", Kind::Table, Required)
        .titled("Gravity", "重力")
        .about("How fast pieces fall by themselves.", "方块自己下落的快慢。"),
    key("gravity.restart_on_spawn", Kind::Switch, Is(Switch(true)))
        .titled("Fresh wait each piece", "每块重新计时")
        .about(
            "Whether a new piece starts a new wait, or the beat goes on.",
            "新方块是重新计时，还是沿用原来的节拍。",
        ),
    key("gravity.speeds", Kind::List { item: &Kind::Table, fewest: 1, most: None }, Required)
        .titled("Speeds", "下落速度")
        .about(
            "The speeds of falling, each holding from its level on.",
            "各档下落速度，每档从它的等级起生效。",
        ),
    key("gravity.speeds.*.level", FOUR_BYTES, Required).titled("From level", "起始等级").about(
        "The level at which this speed begins, above that of the one before.",
        "这档速度从哪个等级开始，必须高于上一档。",
    ),
    key("gravity.speeds.*.every", TIME, Required)
        .titled("Time a row", "每行用时")
        .about("How long a piece takes to fall one row.", "方块下落一行所用的时间。")
        .details("`\"instant\"` needs a `[lock]`.", "`\"instant\"`（瞬间落底）需要 `[lock]`。"),
    key("soft_drop", Kind::Table, Empty)
        .titled("Soft drop", "下移")
        .about("What holding Down does.", "按住下键的效果。"),
    key("soft_drop.kind", Kind::Word(SOFT_DROPS), Is(Text("handling")))
        .titled("Soft drop", "下移方式")
        .about("How a piece speeds up while Down is held.", "按住下键时，方块怎样加速。"),
    key("soft_drop.times", number(1, 1000), Off)
        .titled("Times as fast", "加速倍数")
        .about("How many times as fast the piece falls.", "下落速度是平时的多少倍。")
        .details("The kind `\"times\"` needs it.", "`\"times\"` 方式必须设置。"),
    key("soft_drop.delay", WAIT, Off)
        .titled("Repeat delay", "重复延迟")
        .about("The time before a held Down repeats.", "按住下键多久之后开始连续下移。")
        .details("The kind `\"steps\"` needs it.", "`\"steps\"` 方式必须设置。"),
    key("soft_drop.every", WAIT, Off)
        .titled("Time a row", "每行用时")
        .about("The time for each row while Down is held.", "按住下键时，每下移一行的时间。")
        .details(
            "The kinds `\"wait\"` and `\"steps\"` need it.",
            "`\"wait\"` 和 `\"steps\"` 方式必须设置。",
        ),
    key("lock", Kind::Table, Off)
        .titled("Wait before locking", "落地后延迟锁定")
        .about(
            "Lets a piece that has landed move for a while before it locks.",
            "方块落地后还能移动一会儿才锁定。",
        )
        .details(
            "Without it, a piece locks on the first down that it cannot make.",
            "没有这张表时，方块第一次落不下去就锁定。",
        ),
    key("lock.delay", WAIT, Required)
        .titled("Lock delay", "锁定延迟")
        .about("The time on the ground before a piece locks.", "方块落地多久之后锁定。"),
    key("lock.restarts_on", Kind::Word(RESTARTS), Is(Text("lowest-row")))
        .titled("Restarts on", "重新计时条件")
        .about("Which falls restart the lock delay.", "怎样的下落会让锁定延迟重新计时。"),
    key("lock.resets", BYTE, Is(Number(0)))
        .titled("Resets", "重置次数")
        .about(
            "How many shifts and turns restart the lock delay too, once the piece has touched \
             down.",
            "方块落地后，移动和旋转最多能让锁定延迟重新计时几次。",
        )
        .details(
            "With none left, it locks on the ground at once.",
            "次数用完后，方块一着地就锁定。",
        ),
    key("clear", Kind::Table, Off)
        .titled("Pause on a clear", "消行时停顿")
        .about("A pause that shows each clear.", "每次消行时停顿一下。"),
    key("clear.pause", TIME, Required).titled("Clear pause", "停顿时间").about(
        "How long play is frozen, with the full rows showing.",
        "游戏停住多久，其间显示填满的行。",
    ),
    key("clear.beat", WAIT, Is(Text("1 tick"))).titled("Beat", "节拍").about(
        "The pause goes on to the next multiple of this time.",
        "停顿会延续到这个时间的下一个整数倍。",
    ),
    key("entry", Kind::Table, Off)
        .titled("Entry delay", "出块延迟")
        .about("A wait before the next piece.", "下一个方块出现前的等待。"),
    key("entry.delays", list(&Kind::Table), Required).titled("Entry delays", "各档延迟").about(
        "The waits for the next piece, each holding for pieces whose pivot locks from its \
             row up.",
        "各档等待时间，方块的基准行锁定在某一档的行或更高处时，就用那一档。",
    ),
    key("entry.delays.*.row", BYTE, Required).titled("From row", "起始行").about(
        "The lowest row that this wait is for, above that of the one before.",
        "这档延迟适用的最低一行，必须高于上一档。",
    ),
    key("entry.delays.*.wait", TIME, Required)
        .titled("Wait", "等待时间")
        .about("The time before the next piece appears.", "过多久出现下一个方块。"),
    key("frames", Kind::Table, Off)
        .titled("Console timing", "逐帧操作")
        .about(
            "Reads the buttons once a tick, as a console does, so that the player's handling has \
             no effect.",
            "像游戏机那样每帧读取一次按键，玩家的手感设置不起作用。",
        )
        .details("The tick must be 1/120 s or longer.", "每帧不能短于 1/120 秒。"),
    key("frames.das", WAIT, Required)
        .titled("Repeat delay (DAS)", "移动延迟 (DAS)")
        .about("The time before a held direction repeats.", "按住左右键多久之后开始连续移动。"),
    key("frames.arr", WAIT, Required)
        .titled("Repeat interval (ARR)", "移动间隔 (ARR)")
        .about(
            "The time between repeats, which is no longer than the repeat delay.",
            "连续移动时每一格的间隔，不能比移动延迟长。",
        )
        .narrowed_by(&["frames.das"]),
    key("frames.first_wait", TIME, Is(Text("0 ms"))).titled("First piece waits", "首块等待").about(
        "How long the first piece hangs unless Down is pressed.",
        "不按下键时，第一个方块悬停多久。",
    ),
    key("frames.habits", list(&Kind::Word(HABITS)), Empty)
        .titled("Habits", "机台特性")
        .about("The ways in which one machine differs from another.", "不同游戏机之间的细微差别。"),
];

pub(super) const BUTTONS: &[Word] = &[
    word("left", "Left", "左移"),
    word("right", "Right", "右移"),
    word("down", "Soft drop", "下移"),
    word("hard_drop", "Hard drop", "直落"),
    word("rotate", "Rotate", "旋转").about("Turns to the next state.", "转到下一个朝向。"),
    word("rotate_back", "Rotate back", "反向旋转")
        .about("Turns to the state before.", "转到上一个朝向。"),
    word("flip", "Rotate 180°", "转半圈").about("Turns two states on.", "一次转过两个朝向。"),
    word("hold", "Hold", "暂存"),
];

const SOFT_DROPS: &[Word] = &[
    word("handling", "Player's handling", "按玩家手感").about(
        "Gravity is as much faster as the player's handling says.",
        "按玩家的手感设置加快下落。",
    ),
    word("times", "Times as fast", "固定倍数")
        .about("Gravity is so many times as fast.", "下落速度乘以固定的倍数。"),
    word("wait", "Fixed speed", "固定速度").about(
        "Gravity's wait is a set time, counted from the last down.",
        "每行用固定的时间，从上一次下落算起。",
    ),
    word("steps", "Steps", "逐格下移").about(
        "The key makes a down of its own, and repeats; each piece needs a fresh press.",
        "按键本身让方块下移一格，按住则重复；每个方块都要重新按。",
    ),
];

const RESTARTS: &[Word] = &[
    word("lowest-row", "New lowest row", "到达更低的行"),
    word("any-fall", "Any fall", "任何下落"),
];

const HABITS: &[Word] = &[
    word("turn-before-shift", "Turn before shift", "先转后移").about(
        "A frame turns the piece and then shifts it; otherwise it shifts first.",
        "同一帧里先旋转再移动；否则先移动。",
    ),
    word("wall-charge", "Wall charge", "靠墙蓄力")
        .about("A refused shift charges DAS fully.", "移动被挡住时，DAS 立即蓄满。"),
    word("charge-in-entry", "Charge between pieces", "出块前蓄力")
        .about("DAS charges during the entry delay.", "出块延迟期间 DAS 也会蓄力。"),
    word("down-stops-shift", "Down stops shifts", "下移时不能横移")
        .about("Nothing shifts while Down is held.", "按住下键时不能左右移动。"),
    word("down-locks", "Down locks", "下键锁定")
        .about("Down locks a piece that has landed.", "方块落地后，按下键立即锁定。"),
    word("turn-at-spawn", "Turn at spawn", "预先旋转").about(
        "A held turn applies as the piece appears, with no kicks.",
        "按住旋转键，方块出现时即被旋转，不踢墙。",
    ),
    word("fall-at-spawn", "Fall at spawn", "出现即受重力").about(
        "Gravity acts in the frame in which the piece appears.",
        "方块出现的那一帧就受重力影响。",
    ),
];
