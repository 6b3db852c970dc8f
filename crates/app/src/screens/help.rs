//! Help.

use fangkuai_engine::{EscapeKey, Key, RuleSet};

use crate::catalogue::title;
use crate::controls::keymap::Action;
use crate::{Choice, Command, Drill, Front, KeyLine, Keymap, PadButton, Text};

/// Help for what is in view, over whichever screen asked for it.
pub struct Help {
    pub(crate) topic: Topic,
    /// Where the player's own rule files go.
    pub(crate) folder: String,
    pub(crate) front: Front,
}

pub(crate) enum Topic {
    Game(RuleSet, Keymap),
    Drill(Drill, RuleSet, Keymap),
    /// One that plays no game: the id of its title, and its own commands. With `help-` in front,
    /// the id is that of what it is for.
    Screen(&'static str, Vec<Choice>),
}

impl Help {
    pub fn title(&self, text: &Text) -> String {
        match &self.topic {
            Topic::Game(rule_set, _) => title(rule_set, text.language()),
            Topic::Drill(drill, ..) => text.get(drill.label()),
            Topic::Screen(id, _) => text.get(id),
        }
    }

    pub fn about(&self, text: &Text) -> String {
        match &self.topic {
            Topic::Game(rule_set, _) => {
                let own = text.caption(&rule_set.presentation().help).map(str::to_owned);
                own.unwrap_or_else(|| text.get("help-any-game"))
            }
            Topic::Drill(drill, ..) => drill.help(text),
            Topic::Screen(id, _) => text.get(&format!("help-{id}")),
        }
    }

    /// A heading and its keys: for each player or the screen, and then for the program.
    pub fn columns(&self, text: &Text) -> Vec<(String, Vec<KeyLine>)> {
        let hints = |choices: &[Choice]| Vec::from_iter(choices.iter().map(|&own| text.hint(own)));
        let (mut columns, general) = match &self.topic {
            Topic::Game(rule_set, keymap) => {
                (each_player(rule_set, keymap, text), self.around_a_game(rule_set, keymap, text))
            }
            // The room lists its own tools, and has no pause.
            Topic::Drill(_, rule_set, keymap) => {
                let general = [hints(&[Command::tools()]), self.around_a_screen(text)].concat();
                (each_player(rule_set, keymap, text), general)
            }
            Topic::Screen(_, own) => {
                (vec![(text.get("help-here"), hints(own))], self.around_a_screen(text))
            }
        };
        columns.push((text.get("help-general"), general));
        columns
    }

    fn around_a_screen(&self, text: &Text) -> Vec<KeyLine> {
        let back = text.hint(Command::Back.choice());
        if text.for_pad {
            return vec![back];
        }
        [back, text.hint(Command::Mute.choice())]
            .into_iter()
            .chain(self.program_keys(text))
            .collect()
    }

    fn around_a_game(&self, rule_set: &RuleSet, keymap: &Keymap, text: &Text) -> Vec<KeyLine> {
        let flow = rule_set.presentation().flow;
        let (pause, retry) =
            (Command::Pause.choice().on_pad(PadButton::Start), self.front.retry(flow.retry));
        if text.for_pad {
            return vec![text.hint(pause), text.hint(retry)];
        }
        let line = |(action, choice): (Action, Choice)| KeyLine {
            keys: keymap.keys_for(action).map(|key| text.key(key)).collect(),
            label: text.get(choice.label),
        };
        let own = [
            (Action::Pause, pause),
            (Action::Retry, retry),
            (Action::Mute, Command::Mute.choice()),
        ];
        let (mut lines, escape) = (Vec::from(own.map(line)), text.hint(Command::Escape.choice()));
        if flow.escape == EscapeKey::Pause {
            lines[0].keys.extend(escape.keys);
        } else {
            lines.insert(1, escape);
        }
        lines.extend(self.program_keys(text));
        lines
    }

    fn program_keys(&self, text: &Text) -> [KeyLine; 2] {
        let (key, label) = match self.front {
            Front::Terminal { .. } => ("Ctrl+C".into(), "leave"),
            _ => (text.key(Key::Function(11)), "full-screen"),
        };
        let own = KeyLine { keys: vec![key], label: text.get(label) };
        [text.hint(Command::Language.choice()), own]
    }

    /// How to add a game of one's own.
    pub fn footnote(&self, text: &Text) -> String {
        let id = match self.front {
            Front::Window => "help-own-window",
            Front::Terminal { .. } => "help-own-terminal",
            Front::Browser | Front::Touch => "help-own-browser",
        };
        text.fill(id, &[("folder", &self.folder)])
    }

    pub fn close(&self) -> Choice {
        Command::Back.choice().labelled("close")
    }
}

fn each_player(rule_set: &RuleSet, keymap: &Keymap, text: &Text) -> Vec<(String, Vec<KeyLine>)> {
    let column = |player| {
        let heading =
            if keymap.players == 1 { text.get("help-in-play") } else { text.player(player) };
        (heading, keymap.lines(player, text.for_pad, rule_set.rules(), text))
    };
    (0..keymap.players).map(column).collect()
}
