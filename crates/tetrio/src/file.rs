//! The JSON of a `.ttrm`, and the refusal of what only looks like one.

use fangkuai_datafile::{Phrase, Words, error_in_file, phrase, words};
use fangkuai_engine::{Button, FileError, Source};
use jiff::Timestamp;
use serde::Deserialize;
use serde::de::{DeserializeOwned, IgnoredAny};
use serde_json::value::RawValue;

use crate::options::Options;
use crate::script::{Action, Cue, Era, FRAMES_A_SECOND, Script};
use crate::totals::Totals;

const VERSION: &str = "1";
/// Every frame is run, whether or not the file has anything in it. These limits bound that work.
const LONGEST_ROUND: u32 = 3600 * FRAMES_A_SECOND;
const LONGEST_MATCH: u32 = 6 * LONGEST_ROUND;
const MOST_ROUNDS: usize = 200;
/// Options and results are about a kilobyte each, and would take many times their size to hold.
const LARGEST_TABLE: usize = 64 << 10;
/// The game allows 16 characters.
const LONGEST_NAME: usize = 24;

/// A match as its file has it, before anything is played.
pub struct WrittenMatch {
    pub date: Timestamp,
    pub names: [String; 2],
    /// Each round's boards, in the order of `names`.
    pub rounds: Vec<[WrittenBoard; 2]>,
}

pub struct WrittenBoard {
    pub script: Script,
    pub totals: Totals,
    pub is_alive: bool,
    /// The board's place in its round of the file, from 0.
    pub place_in_file: usize,
}

/// Enough of any replay to tell which kind it is.
#[derive(Deserialize)]
struct Outline<'a> {
    #[serde(borrow)]
    version: Option<&'a RawValue>,
    replay: Option<ReplayOutline>,
    /// Only the layout that was used until 2024 has this.
    endcontext: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct ReplayOutline {
    rounds: Option<Vec<IgnoredAny>>,
    events: Option<IgnoredAny>,
}

#[derive(Deserialize)]
struct MatchJson<'a> {
    ts: String,
    #[serde(default)]
    users: Vec<UserJson>,
    #[serde(borrow)]
    replay: RoundsJson<'a>,
}

#[derive(Deserialize)]
struct UserJson {
    username: String,
}

#[derive(Deserialize)]
struct RoundsJson<'a> {
    #[serde(borrow)]
    rounds: Vec<Vec<BoardJson<'a>>>,
}

#[derive(Deserialize)]
struct BoardJson<'a> {
    username: String,
    alive: bool,
    #[serde(borrow)]
    replay: GameJson<'a>,
}

#[derive(Deserialize)]
struct GameJson<'a> {
    frames: Option<u32>,
    #[serde(borrow)]
    options: &'a RawValue,
    #[serde(borrow)]
    events: Vec<EventJson<'a>>,
    #[serde(borrow)]
    results: &'a RawValue,
}

#[derive(Deserialize)]
struct ResultsJson {
    stats: Totals,
}

#[derive(Deserialize)]
struct EventJson<'a> {
    frame: u32,
    #[serde(rename = "type")]
    kind: &'a str,
    /// What this holds depends on the kind.
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
struct KeyJson<'a> {
    key: &'a str,
    subframe: f64,
    #[serde(default)]
    hoisted: bool,
}

/// A message from the server, which the file calls an `ige`.
#[derive(Deserialize)]
struct MessageJson<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(borrow)]
    data: &'a RawValue,
}

#[derive(Deserialize)]
struct AttackJson<'a> {
    #[serde(rename = "type")]
    kind: &'a str,
    #[serde(default)]
    iid: u32,
    #[serde(default)]
    ackiid: u32,
    #[serde(default)]
    amt: u8,
}

pub fn read(source: &Source) -> Result<WrittenMatch, FileError> {
    if source.text().trim().is_empty() {
        return Err(error_in_file(source.name(), words!("the file is empty", "文件是空的")));
    }
    let unreadable = |error: serde_json::Error| {
        let flaw = if error.is_eof() {
            words!("it is cut short", "文件不完整")
        } else {
            Words::untranslated(error.to_string())
        };
        error_in_file(
            source.name(),
            words!(
                "not a TETR.IO replay that can be read: {flaw}",
                "无法作为 TETR.IO 录像读取：{flaw}";
                flaw
            ),
        )
    };
    let outline: Outline<'_> = serde_json::from_str(source.text()).map_err(unreadable)?;
    check_kind(&outline).map_err(|cause| error_in_file(source.name(), cause))?;
    let json: MatchJson<'_> = serde_json::from_str(source.text()).map_err(unreadable)?;
    convert(json).map_err(|cause| error_in_file(source.name(), cause))
}

fn check_kind(outline: &Outline<'_>) -> Result<(), Words> {
    if outline.endcontext.is_some() {
        return Err(words!(
            "this TETR.IO replay has the old layout, with `endcontext`, as in 2022; \
                    only those with `version` 1 can be read",
            "这个 TETR.IO 录像是 2022 年那种带 `endcontext` 的旧格式；只能读取 `version` 为 1 的录像"
        ));
    }
    let (Some(version), Some(replay)) = (&outline.version, &outline.replay) else {
        return Err(words!(
            "not a TETR.IO replay: it lacks `version` or `replay`",
            "这不是 TETR.IO 录像：缺少 `version` 或 `replay`"
        ));
    };
    if version.get() != VERSION {
        let version: String = version.get().chars().take(LONGEST_NAME).collect();
        return Err(words!(
            "this TETR.IO replay is of version {version}; only {VERSION} can be read",
            "这个 TETR.IO 录像的版本是 {version}；只能读取版本 {VERSION}"
        ));
    }
    if replay.rounds.is_none() && replay.events.is_some() {
        return Err(words!(
            "this is a solo TETR.IO replay (.ttr); only matches (.ttrm) can be read",
            "这是 TETR.IO 的单人录像（.ttr）；只能读取对战录像（.ttrm）"
        ));
    }
    if replay.rounds.as_ref().is_some_and(|rounds| rounds.len() > MOST_ROUNDS) {
        return Err(words!(
            "the match has more than {MOST_ROUNDS} rounds",
            "比赛超过了 {MOST_ROUNDS} 局"
        ));
    }
    Ok(())
}

fn convert(json: MatchJson<'_>) -> Result<WrittenMatch, Words> {
    let names = names_of_players(&json)?;
    let date: Timestamp =
        json.ts.parse().map_err(|_| words!("its `ts` is not a date", "它的 `ts` 不是日期"))?;
    let era = Era::at(date);
    let mut rounds = Vec::new();
    let mut frames = 0;
    for (round, number) in json.replay.rounds.into_iter().zip(1..) {
        let boards = convert_round(round, &names, era);
        let boards = boards
            .map_err(|cause| words!("round {number}: {cause}", "第 {number} 局：{cause}"; cause))?;
        frames += boards[0].script.frames.max(boards[1].script.frames);
        if frames > LONGEST_MATCH {
            return Err(words!("the match lasts more than six hours", "比赛超过了六小时"));
        }
        rounds.push(boards);
    }
    let names =
        names.map(|name| name.chars().filter(|c| !c.is_control()).take(LONGEST_NAME).collect());
    Ok(WrittenMatch { date, names, rounds })
}

/// The two players, in the order of the file's list of users.
fn names_of_players(json: &MatchJson<'_>) -> Result<[String; 2], Words> {
    let Some(first_round) = json.replay.rounds.first() else {
        return Err(words!("the match has no rounds", "比赛里一局也没有"));
    };
    let [first, second] = &first_round[..] else { return Err(not_of_two(first_round.len())) };
    let mut names = [first.username.clone(), second.username.clone()];
    names.sort_by_key(|name| json.users.iter().position(|user| user.username == *name));
    Ok(names)
}

fn not_of_two(players: usize) -> Words {
    words!(
        "it has {players} boards, and only a match between two can be read",
        "有 {players} 个盘面，只能读取两人的比赛"
    )
}

/// A round lists its winner first, so the boards must be matched to the players by name.
fn convert_round(
    round: Vec<BoardJson<'_>>,
    names: &[String; 2],
    era: Era,
) -> Result<[WrittenBoard; 2], Words> {
    let [first, second] = round.try_into().map_err(|round: Vec<_>| not_of_two(round.len()))?;
    let listed = [&first.username, &second.username];
    let is_in_order = listed == [&names[0], &names[1]];
    if !is_in_order && listed != [&names[1], &names[0]] {
        return Err(words!("it has other players than the first round", "玩家与第一局的不同"));
    }
    let mut boards = [convert_board(first, 0, era)?, convert_board(second, 1, era)?];
    if !is_in_order {
        boards.reverse();
    }
    Ok(boards)
}

fn convert_board(
    board: BoardJson<'_>,
    place_in_file: usize,
    era: Era,
) -> Result<WrittenBoard, Words> {
    let GameJson { frames, options, events, results } = board.replay;
    let options = Options::read(table("options", options)?)?;
    let results: ResultsJson = table("results", results)?;
    let mut cues = Vec::new();
    let mut last_frame = 0;
    for event in events {
        if event.frame < last_frame {
            return Err(words!(
                "its events go back in time, at frame {}",
                "事件的时间在第 {} 帧倒退了",
                event.frame
            ));
        }
        last_frame = event.frame;
        let action = action(&event).map_err(|cause| {
            words!(
                "at frame {last_frame}, {cause}",
                "在第 {last_frame} 帧，{cause}";
                cause
            )
        })?;
        if let Some(action) = action {
            cues.push(Cue { frame: event.frame, action });
        }
    }
    let frames = last_frame.max(frames.unwrap_or(0));
    if frames > LONGEST_ROUND {
        return Err(words!("it lasts more than an hour", "超过了一小时"));
    }
    let script = Script { options, era, cues, frames };
    Ok(WrittenBoard { script, totals: results.stats, is_alive: board.alive, place_in_file })
}

/// What an event does to the board, if anything.
fn action(event: &EventJson<'_>) -> Result<Option<Action>, Words> {
    match event.kind {
        "keydown" | "keyup" => {
            let KeyJson { key, subframe, hoisted } = inner(event.data)?;
            if !(0.0..=1.0).contains(&subframe) {
                return Err(words!(
                    "a key has the `subframe` {subframe}, which is not from 0 to 1",
                    "有按键的 `subframe` 是 {subframe}，不在 0 到 1 之间"
                ));
            }
            Ok(Some(match button(key) {
                Some(button) if event.kind == "keydown" => {
                    Action::Press { button, subframe, hoisted }
                }
                Some(button) => Action::Release { button, subframe },
                None => Action::OtherKey { subframe },
            }))
        }
        "ige" => message(inner(event.data)?),
        "start" | "full" | "end" | "strategy" | "manual_target" => Ok(None),
        other => Err(unknown(phrase("an event", "事件"), other)),
    }
}

fn message(message: MessageJson<'_>) -> Result<Option<Action>, Words> {
    let is_confirmation = match message.kind {
        "interaction" => false,
        "interaction_confirm" => true,
        "target" | "allow_targeting" | "kev" => return Ok(None),
        other => return Err(unknown(phrase("a message", "消息"), other)),
    };
    let AttackJson { kind, iid, ackiid, amt } = inner(message.data)?;
    match kind {
        "garbage" if is_confirmation => Ok(Some(Action::Confirm { id: iid })),
        "garbage" => Ok(Some(Action::Attack { id: iid, rows: amt, seen: ackiid })),
        "targeted" => Ok(None),
        other => Err(unknown(phrase("an interaction", "交互"), other)),
    }
}

fn table<T: DeserializeOwned>(name: &str, json: &RawValue) -> Result<T, Words> {
    if json.get().len() > LARGEST_TABLE {
        return Err(words!(
            "its `{name}` are over the limit of {} KiB",
            "它的 `{name}` 超过了 {} KiB 的上限",
            LARGEST_TABLE >> 10
        ));
    }
    serde_json::from_str(json.get())
        .map_err(|error| words!("its `{name}` are faulty: {error}", "它的 `{name}` 有误：{error}"))
}

fn inner<'a, T: Deserialize<'a>>(data: &'a RawValue) -> Result<T, Words> {
    serde_json::from_str(data.get())
        .map_err(|error| words!("an event has faulty data: {error}", "有事件的数据有误：{error}"))
}

fn unknown(what: Phrase, kind: &str) -> Words {
    let kind: String = kind.chars().take(LONGEST_NAME).collect();
    words!(
        "it has {what} of the type `{kind}`, which we cannot follow",
        "有类型为 `{kind}` 的{what}，无法重现";
        what
    )
}

fn button(key: &str) -> Option<Button> {
    match key {
        "moveLeft" => Some(Button::Left),
        "moveRight" => Some(Button::Right),
        "softDrop" => Some(Button::Down),
        "hardDrop" => Some(Button::HardDrop),
        "rotateCW" => Some(Button::Rotate),
        "rotateCCW" => Some(Button::RotateBack),
        "rotate180" => Some(Button::Flip),
        "hold" => Some(Button::Hold),
        _ => None,
    }
}
