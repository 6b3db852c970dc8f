//! The keys that the help lists.

use std::slice;

use fangkuai_engine::{EscapeKey, Key};
use fangkuai_library::catalogue::Playable;
use fangkuai_library::settings::{PadButton, Settings};

use crate::app_command;
use crate::choice::{Reserved, key_lines};
use crate::controls::keymap::{Action, Keymap};
use crate::controls::pads;
use crate::device::Device;
use crate::flow::flow_of;
use crate::front::Front;
use crate::text::Text;
use crate::topic::Topic;
use crate::view::dialogs::KeyColumn;
use crate::view::widgets::KeyLine;

/// A column for each hand or for the screen, and then one for the program.
pub fn columns(topic: &Topic, settings: &Settings, front: Front, text: &Text) -> Vec<KeyColumn> {
    if text.device == Device::Touch {
        return Vec::new();
    }
    let mut columns = Vec::new();
    let mut general = Vec::new();
    match topic {
        Topic::Game(game) => {
            let keymap = Keymap::new(game.keyed(), settings);
            columns.extend(each_hand(game, &keymap, text));
            general.extend(around_a_game(game, &keymap, settings, front, text));
        }
        // The practice room lists its own tools, and has no pause.
        Topic::Drill(_, game, tools) => {
            let keymap = Keymap::new(game.keyed(), settings);
            columns.extend(each_hand(game, &keymap, text));
            general.extend(key_lines(slice::from_ref(tools), text));
            general.extend(around_a_screen(Some(&keymap), settings, front, text));
        }
        Topic::Exercise { game, choices, .. } | Topic::RoomMatch(game, choices) => {
            let keymap = Keymap::new(game.keyed(), settings);
            columns.extend(each_hand(game, &keymap, text));
            general.extend(key_lines(choices, text));
        }
        Topic::Screen { choices, .. } => {
            columns.push(KeyColumn {
                heading: text.get("help-here"),
                lines: key_lines(choices, text),
            });
            general.extend(around_a_screen(None, settings, front, text));
        }
    }
    columns.push(KeyColumn { heading: text.get("help-general"), lines: general });
    columns
}

fn each_hand(game: &Playable, keymap: &Keymap, text: &Text) -> Vec<KeyColumn> {
    let mut columns = Vec::new();
    for hand in 0..keymap.hands {
        let heading = if keymap.hands == 1 { text.get("help-in-play") } else { text.player(hand) };
        let lines = keymap.lines(hand, text.device == Device::Pad, game.rule_set.rules(), text);
        columns.push(KeyColumn { heading, lines });
    }
    columns
}

fn around_a_screen(
    keymap: Option<&Keymap>,
    settings: &Settings,
    front: Front,
    text: &Text,
) -> Vec<KeyLine> {
    let mut lines =
        key_lines(&[app_command::back(), app_command::more(), app_command::mute(settings)], text);
    if text.device == Device::Keys {
        lines.extend(program_keys(keymap, front, text));
    }
    lines
}

fn around_a_game(
    game: &Playable,
    keymap: &Keymap,
    settings: &Settings,
    front: Front,
    text: &Text,
) -> Vec<KeyLine> {
    let flow = flow_of(game);
    let retry_label = front.retry_label(flow.retry);
    if text.device == Device::Pad {
        let on_pad = |button, label| line(vec![pads::cap(button).to_owned()], label, text);
        return vec![on_pad(PadButton::Start, "pause"), on_pad(PadButton::Select, retry_label)];
    }
    let caps = |action| Vec::from_iter(keymap.keys_for(action).map(|key| text.key(key)));
    let escape = text.key(Key::Escape);
    let mut pause_caps = caps(Action::Pause);
    let mut lines = Vec::new();
    if flow.escape == EscapeKey::Pause {
        pause_caps.push(escape);
        lines.push(line(pause_caps, "pause", text));
    } else {
        lines.push(line(pause_caps, "pause", text));
        lines.push(line(vec![escape], "quit", text));
    }
    lines.push(line(caps(Action::Retry), retry_label, text));
    lines.push(line(caps(Action::Mute), app_command::mute(settings).label, text));
    lines.extend(program_keys(Some(keymap), front, text));
    lines.retain(|line| !line.keys.is_empty());
    lines
}

/// A key that `keymap` plays with is not listed a second time.
fn program_keys(keymap: Option<&Keymap>, front: Front, text: &Text) -> Vec<KeyLine> {
    let of_the_front = if front.is_terminal() {
        line(vec!["Ctrl+C".into()], "leave", text)
    } else {
        line(vec![text.key(Key::Function(11))], "full-screen", text)
    };
    let mut language = app_command::language();
    if let Some(keymap) = keymap {
        language.rebind(keymap, Reserved::AllGameKeys);
    }
    let mut lines = key_lines(&[language], text);
    lines.push(of_the_front);
    lines
}

fn line(keys: Vec<String>, label: &str, text: &Text) -> KeyLine {
    KeyLine { keys, label: text.get(label) }
}
