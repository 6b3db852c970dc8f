//! The pieces: their shapes, where they appear, and their kicks.

use fangkuai_datafile::phrase;

use crate::keys::kind::{BYTE, Kind, Names, SIGNED_BYTE, Word, list_of_length, number, word};
use crate::keys::rule_key::Absent::{Empty, Follows, Is, Off, Required};
use crate::keys::rule_key::Literal::{Number, Switch, Text};
use crate::keys::rule_key::{RuleKey, key};

pub(super) static KEYS: &[RuleKey] = &[
    key("pieces", Kind::Named(Names::Letters), Required)
        .titled("Pieces", "方块")
        .about(
            "The pieces of the game, each named by one letter.",
            "游戏里的方块，每种用一个字母命名。",
        )
        .details(
            "Case matters, and `G` stands for garbage, so there can be 51.",
            "区分大小写，`G` 留给垃圾行，所以最多 51 种。",
        ),
    key("pieces.*", Kind::Table, Off)
        .titled("Piece", "方块")
        .about("One kind of piece, with its shape and how it turns.", "一种方块的形状和旋转方式。"),
    key("pieces.*.grid", Kind::PieceDrawing, Required)
        .titled("Shape", "形状")
        .about("The piece's cells, within 8 x 8.", "方块的格子，不超过 8 x 8。")
        .details(
            "Draw `#` for a cell and `.` for none. Up to 8 states stand side by side, in the \
             order of turning; spaces go only between states.",
            "`#` 是格子，`.` 是空位。最多 8 个朝向按旋转顺序并排；空格只用来分隔朝向。",
        ),
    key("pieces.*.turns", Kind::Word(TURNS), Off).titled("Turns", "旋转方向").about(
        "Draw one state, and the whole grid is turned this way to make three more.",
        "只画一个朝向，把整个图按这个方向旋转，得到另外三个。",
    ),
    key("pieces.*.weight", number(1, 100), Is(Number(1))).titled("How often", "出现频率").about(
        "How often the piece comes, or how many of it are in a bag.",
        "这种方块出现的频率，或每包里有几个。",
    ),
    key("pieces.*.colour", Kind::Text, Follows(phrase("the theme's", "由主题决定")))
        .titled("Colour", "颜色")
        .about("The piece's colour, in any theme.", "这种方块的颜色，在任何主题下都一样。")
        .details("It is written like `\"#3cc8e6\"`.", "写法如 `\"#3cc8e6\"`。")
        .since_format(2),
    key("pieces.*.kicks", Kind::Text, Is(Text("default")))
        .titled("Kick table", "踢墙表")
        .about("The table of kicks that the piece uses.", "这种方块使用的踢墙表。"),
    key("pieces.*.centre_blocks_kicks", Kind::Switch, Is(Switch(false)))
        .titled("Centre blocks kicks", "中列阻止踢墙")
        .about(
            "Whether a block in the piece's middle column stops it from turning.",
            "方块的中间一列被挡住时，是否不能旋转。",
        )
        .details(
            "It refuses a turn from a state that spans the grid, if the first cell in its way, \
             in reading order, is in the middle column.",
            "当前朝向横跨整个图，且按阅读顺序第一个挡路的格子在中间一列时，旋转无效。",
        ),
    key("pieces.*.pivot", BYTE, Follows(phrase("the middle", "中间一行")))
        .titled("Pivot row", "基准行")
        .about(
            "The row of the grid, from 0 at the top, that the entry delay goes by.",
            "出块延迟以图中的哪一行为准，最上面是 0。",
        ),
    key("pieces.*.x", SIGNED_BYTE, Follows(phrase("from `[spawn]`", "同 `[spawn]`")))
        .titled("Spawn column", "出现列")
        .about(
            "The column where this piece appears, which must leave it inside the field.",
            "这种方块出现在哪一列，不能超出场地。",
        )
        .narrowed_by(&["field.width"]),
    key("pieces.*.y", SIGNED_BYTE, Follows(phrase("from `[spawn]`", "同 `[spawn]`")))
        .titled("Spawn row", "出现行")
        .about(
            "The row where this piece appears, which must suit the field's height.",
            "这种方块出现在哪一行，要与场地的高度相配。",
        )
        .narrowed_by(&["field.height"]),
    key("spawn", Kind::Table, Required)
        .titled("Spawn", "出现位置")
        .about("Where and how a new piece appears.", "新方块在哪里、怎样出现。")
        .details(
            "Every piece must fit there on an empty field, and reach down to within two rows of \
             the visible ones. Change `x` and `y` with the field's size.",
            "在空场地上，每种方块都必须放得下，且最低的格子不高于可见区域上方第二行。改了场地大\
             小，也要相应修改 `x` 和 `y`。",
        ),
    key("spawn.x", SIGNED_BYTE, Required)
        .titled("Spawn column", "出现列")
        .about(
            "The column of the grid's top left cell, which must leave every piece inside the \
             field.",
            "方块图的左上角出现在哪一列，不能让任何方块超出场地。",
        )
        .narrowed_by(&["field.width"]),
    key("spawn.y", SIGNED_BYTE, Required)
        .titled("Spawn row", "出现行")
        .about(
            "The row of the grid's top left cell, which must suit the field's height.",
            "方块图的左上角出现在哪一行，要与场地的高度相配。",
        )
        .narrowed_by(&["field.height"]),
    key("spawn.anchor", Kind::Word(ANCHORS), Is(Text("top")))
        .titled("Line up by", "对齐方式")
        .about("Which row of a new piece stands at the spawn row.", "新方块的哪一行对准出现行。"),
    key("spawn.state", Kind::Word(STATES), Is(Text("first")))
        .titled("Facing", "初始朝向")
        .about("Which way a new piece faces.", "新方块出现时的朝向。"),
    key("spawn.step_down", Kind::Switch, Is(Switch(false)))
        .titled("Step down", "出现即下移")
        .about(
            "Whether a new piece at once falls a row, if it can.",
            "新方块是否一出现就下落一行（如果落得下）。",
        ),
    key("spawn.rises_after_clear", Kind::Switch, Is(Switch(false)))
        .titled("Rise if blocked", "受阻时上移")
        .about(
            "Whether a piece that is blocked just after a clear takes the lowest free place \
             above.",
            "刚消行后新方块被挡住时，是否改在上方最低的空位出现。",
        )
        .since_format(2),
    key("kicks", Kind::Named(Names::Any), Empty).titled("Kicks", "踢墙").about(
        "Named tables of the places that a turning piece tries.",
        "方块旋转时依次尝试的位置，每张表有一个名字。",
    ),
    key("kicks.*", Kind::Named(Names::Turns), Off)
        .titled("Kick table", "踢墙表")
        .about("The kicks for each turn.", "每种旋转的踢墙位置。")
        .details(
            "A turn is named by its two states, such as `\"0>1\"`, and `any` stands for those \
             not named. With no entry, a piece turns in place.",
            "旋转用前后两个朝向表示，如 `\"0>1\"`；`any` 代表其余没有列出的旋转。没有对应的项时，\
             方块原地旋转。",
        ),
    key("kicks.*.*", list_of_length(&list_of_length(&number(-16, 16), 2, 2), 1, 32), Off)
        .titled("Offsets", "偏移")
        .about(
            "The offsets that a turn tries, of which the first that fits is taken.",
            "旋转时依次尝试的偏移，采用第一个放得下的。",
        )
        .details("Each is `[right, up]`.", "每项写作 `[向右, 向上]`。"),
];

const TURNS: &[Word] =
    &[word("clockwise", "Clockwise", "顺时针"), word("anticlockwise", "Anticlockwise", "逆时针")];

const ANCHORS: &[Word] = &[
    word("top", "Top of grid", "图的顶行")
        .about("The top row of the piece's grid.", "方块图的最上面一行。"),
    word("lowest-cell", "Lowest cell", "最低的格子")
        .about("The row of the piece's lowest cell.", "方块最低的格子所在的行。"),
];

const STATES: &[Word] =
    &[word("first", "As drawn", "第一个朝向"), word("random", "Random", "随机")];
