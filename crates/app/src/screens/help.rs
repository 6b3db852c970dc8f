//! Help.

use fangkuai_engine::{EscapeKey, Key, RuleSet};

use crate::catalogue::title;
use crate::controls::keymap::Action;
use crate::{Choice, Command, Front, KeyLine, Keymap, PadButton, Text, Tool};

/// Help for the game in view, over whichever screen asked for it.
pub struct Help {
    pub(crate) rule_set: RuleSet,
    /// Where the player's own rule files go.
    pub(crate) folder: String,
    pub(crate) front: Front,
    pub(crate) keymap: Keymap,
    /// The room lists its own tools, and has no pause.
    pub(crate) is_for_practice: bool,
}

impl Help {
    pub fn title(&self, text: &Text) -> String {
        title(&self.rule_set, text.language())
    }

    pub fn about(&self, text: &Text) -> String {
        let presentation = self.rule_set.presentation();
        let own = text.caption(&presentation.help).map(str::to_owned);
        own.unwrap_or_else(|| text.get("help-any-game"))
    }

    /// A heading and its keys: for each player, and then for the program.
    pub fn columns(&self, text: &Text) -> Vec<(String, Vec<KeyLine>)> {
        let players = self.keymap.players;
        let heading =
            |player| if players == 1 { text.get("help-in-play") } else { text.player(player) };
        let own = (0..players).map(|player| {
            (heading(player), self.keymap.lines(player, text.for_pad, self.rule_set.rules(), text))
        });
        own.chain([(text.get("help-general"), self.general(text))]).collect()
    }

    fn general(&self, text: &Text) -> Vec<KeyLine> {
        if self.is_for_practice {
            let tools = Command::Tool(Tool::Choose).choice().on_pad(PadButton::Start);
            return [
                tools,
                Command::Back.choice(),
                Command::Mute.choice(),
                Command::Language.choice(),
            ]
            .map(|choice| text.hint(choice))
            .into();
        }
        let flow = self.rule_set.presentation().flow;
        let (pause, retry) =
            (Command::Pause.choice().on_pad(PadButton::Start), self.front.retry(flow.retry));
        if text.for_pad {
            return vec![text.hint(pause), text.hint(retry)];
        }
        let line = |(action, choice): (Action, Choice)| KeyLine {
            keys: self.keymap.keys_for(action).map(|key| text.key(key)).collect(),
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
        lines.push(text.hint(Command::Language.choice()));
        let (key, label) = match self.front {
            Front::Terminal { .. } => ("Ctrl+C".into(), "leave"),
            _ => (text.key(Key::Function(11)), "full-screen"),
        };
        lines.push(KeyLine { keys: vec![key], label: text.get(label) });
        lines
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
