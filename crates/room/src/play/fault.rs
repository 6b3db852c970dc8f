//! Why an entry cannot be part of a log.

use std::fmt;

use fangkuai_datafile::{Phrase, phrase};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fault {
    Unreadable,
    NoSuchSeat,
    NoRoundInPlay,
    RoundNotOver,
    BoardHasEnded,
    MatchIsOver,
    TooLong,
    NothingToTake,
    CarryInPlay,
    WrongChecksum,
}

impl Fault {
    /// What is wrong, in words that read on from the name of an entry.
    pub(crate) fn cause(&self) -> Phrase {
        match self {
            Self::Unreadable => phrase("is not an entry of a match", "不是比赛记录的条目"),
            Self::NoSuchSeat => phrase("names a player who is not there", "提到了不存在的玩家"),
            Self::NoRoundInPlay => {
                phrase("comes while no round is in play", "出现时没有正在进行的一局")
            }
            Self::RoundNotOver => {
                phrase("begins a round before the last has ended", "在上一局结束前就开始了新的一局")
            }
            Self::BoardHasEnded => {
                phrase("plays on a board that has ended", "在已经结束的盘面上操作")
            }
            Self::MatchIsOver => phrase("comes after the end of the match", "出现在比赛结束之后"),
            Self::TooLong => phrase("holds more time than it may", "包含的时间超过了上限"),
            Self::NothingToTake => {
                phrase("takes an attack that was never sent", "接收了从未发出的攻击")
            }
            Self::CarryInPlay => phrase(
                "carries a button into a game that has begun",
                "把按住的键带进了已经开始的游戏",
            ),
            Self::WrongChecksum => {
                phrase("gives another board than the one that was played", "得到的盘面与实际的不同")
            }
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.cause().english)
    }
}
