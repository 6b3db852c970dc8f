//! What never changes a game's outcome: its words, dialogs and keys.

use fangkuai_datafile::phrase;

use crate::keys::kind::{Kind, Names, Word, list, word};
use crate::keys::moving::BUTTONS;
use crate::keys::rule_key::Absent::{Empty, Follows, Is, Off, Required};
use crate::keys::rule_key::Literal::Text;
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("about", Kind::Table, Empty)
        .titled("About", "简介")
        .about("What players read about the game.", "给玩家看的游戏介绍。")
        .details("It is not inherited.", "这张表不会被继承。"),
    key("about.title", Kind::Caption, Follows(phrase("the file's name", "文件名")))
        .titled("Title", "名称")
        .about("The game's name.", "游戏的名字。")
        .details(
            "A copy that keeps a built-in title is shown under its file's name.",
            "沿用内置名称的副本会改用文件名显示。",
        ),
    key("about.summary", Kind::Caption, Off)
        .titled("Summary", "一句话介绍")
        .about("One line about the game, for its card.", "显示在卡片上的一句话。"),
    key("about.help", Kind::Caption, Off)
        .titled("How to play", "玩法")
        .about("A paragraph on how the game is played.", "说明怎么玩的一段话。"),
    key("about.section", Kind::Word(SECTIONS), Off)
        .titled("Section", "栏目")
        .about("Where a built-in game stands on the home screen.", "内置游戏在主页的哪一栏。"),
    key("about.emblem", Kind::Letter, Off).titled("Emblem", "标志方块").about(
        "The piece that its card shows, on a shelf where each game has one.",
        "卡片上显示的方块，同一栏的游戏都设置了才会显示。",
    ),
    key("about.solution", Kind::Text, Off)
        .titled("Solution", "解法")
        .about(
            "How the maker of a puzzle solved it, which proves that it can be done.",
            "谜题作者的解法，用来证明这道题有解。",
        )
        .details(
            "The editor writes it: each piece's letter and cells, with `; ` between pieces. One \
             that no longer wins is passed over.",
            "由编辑器写入：每个方块的字母和格子，方块之间用 `; ` 分隔。不再成立的解法会被忽略。",
        )
        .since_format(2),
    key("flow", Kind::Table, Empty)
        .titled("Dialogs", "流程")
        .about("How a game starts, pauses and ends.", "游戏怎样开始、暂停和结束。"),
    key("flow.start", Kind::Word(STARTS), Is(Text("at-once")))
        .titled("Start", "开始方式")
        .about("How a game begins.", "游戏怎样开始。"),
    key("flow.pause", Kind::Word(PAUSES), Is(Text("menu")))
        .titled("Pause", "暂停画面")
        .about("What a pause looks like.", "暂停时显示什么。"),
    key("flow.escape", Kind::Word(ESCAPES), Is(Text("pause")))
        .titled("Esc key", "Esc 键")
        .about("What Esc does in play.", "游戏中按 Esc 的效果。"),
    key("flow.end", Kind::Word(ENDS), Is(Text("results")))
        .titled("Ending", "结束画面")
        .about("What follows the end of a game.", "游戏结束后显示什么。"),
    key("flow.retry", Kind::Word(RETRIES), Is(Text("hold")))
        .titled("Retry key", "重来方式")
        .about("How the retry key works in play.", "游戏中怎样按重来键。")
        .details("With two people it is always held.", "两个人玩时总是要按住。"),
    key("flow.seed", Kind::Word(SEEDS), Is(Text("fresh")))
        .titled("Seed", "种子")
        .about("Where a game's order of pieces comes from.", "每局的方块顺序由什么决定。"),
    key("keys", Kind::Table, Required)
        .titled("Keys", "按键")
        .about("The keys that the game starts out with.", "游戏的默认按键。"),
    key("keys.family", Kind::Text, Follows(phrase("its own", "自成一类")))
        .titled("Family", "按键类别")
        .about(
            "Games of the same family share the keys that the player sets.",
            "同一类的游戏共用玩家设置的按键。",
        ),
    key("keys.pause", list(&Kind::KeyName), Empty)
        .titled("Pause keys", "暂停键")
        .about("Keys that pause, besides P.", "除了 P 之外，还有哪些键可以暂停。"),
    key("keys.player1", Kind::Named(Names::Words(BUTTONS)), Empty)
        .titled("Player 1", "玩家 1")
        .about("The first player's keys.", "玩家 1 的按键。"),
    key("keys.player1.*", list(&Kind::KeyName), Off).titled("Keys", "按键").about(
        "The keys for one button, of which each button in use needs at least one.",
        "一个动作的按键，用到的每个动作至少要有一个。",
    ),
    key("keys.player2", Kind::Named(Names::Words(BUTTONS)), Empty)
        .titled("Player 2", "玩家 2")
        .about("The second player's keys, in a game for two.", "双人游戏里玩家 2 的按键。"),
    key("keys.player2.*", list(&Kind::KeyName), Off).titled("Keys", "按键").about(
        "The keys for one button, of which each button in use needs at least one.",
        "一个动作的按键，用到的每个动作至少要有一个。",
    ),
];

const SECTIONS: &[Word] = &[
    word("modern", "Modern", "现代"),
    word("classics", "Classics", "经典"),
    word("more", "More", "更多"),
    word("two-players", "Two players", "双人"),
];

const STARTS: &[Word] = &[
    word("at-once", "At once", "立即开始"),
    word("countdown", "Countdown", "倒计时"),
    word("any-key", "Any key", "按任意键"),
];

const PAUSES: &[Word] = &[
    word("menu", "Menu", "菜单"),
    word("still", "Still field", "静止的场地").about(
        "The field is left uncovered, with the commands beside it.",
        "不遮住场地，命令显示在旁边。",
    ),
];

const ESCAPES: &[Word] = &[
    word("pause", "Pause", "暂停"),
    word("ask", "Ask", "询问").about("It asks whether to quit.", "询问是否退出。"),
    word("quit", "Quit", "退出").about("It quits to the home screen.", "退出到主页。"),
    word("end", "End the game", "结束本局")
        .about("It ends the game, and shows the ending.", "结束游戏并显示结束画面。"),
];

const ENDS: &[Word] = &[
    word("results", "Results", "成绩"),
    word("play-again", "Play again", "再来一局")
        .about("An offer of another game, which names a winner.", "宣布胜者，并询问是否再来一局。"),
    word("final-score", "Final score", "最终得分")
        .about("The final score, until any key.", "显示最终得分，直到按下任意键。"),
    word("best-three", "Best three", "前三名").about(
        "The best three scores, which announces a record.",
        "显示最高的三个分数，并宣布新纪录。",
    ),
];

const RETRIES: &[Word] = &[
    word("hold", "Hold", "按住").about("Hold the key for 300 ms.", "按住 300 毫秒。"),
    word("tap", "Tap", "轻按"),
];

const SEEDS: &[Word] = &[
    word("fresh", "New each game", "每局不同"),
    word("daily", "Daily", "每日相同").about(
        "The UTC date as YYYYMMDD, with a best for each day.",
        "以协调世界时的日期（YYYYMMDD）为种子，每天各有最好成绩。",
    ),
];
