//! Help, and the lists of keys that panels show too.

use fangkuai_engine::{Button, Key, RuleSet};

use crate::catalogue::title;
use crate::{Choice, Command, Front, Text};

/// The keys for one thing, as their caps read.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct KeyLine {
    pub keys: Vec<String>,
    pub label: String,
}

impl KeyLine {
    /// One line for each of a player's buttons.
    pub fn for_player(rule_set: &RuleSet, player: usize, text: &Text) -> Vec<Self> {
        let line = |&button: &Button| {
            let bindings = rule_set.presentation().bindings.iter();
            let own =
                bindings.filter(|binding| (binding.player, binding.button) == (player, button));
            let keys: Vec<String> = own.map(|binding| text.key(binding.key)).collect();

            (!keys.is_empty()).then(|| Self { keys, label: text.button(button, rule_set.rules()) })
        };
        Button::ALL.iter().filter_map(line).collect()
    }

    pub fn for_choice(choice: Choice, text: &Text) -> Self {
        Self { keys: vec![text.key(choice.key)], label: text.get(choice.label) }
    }
}

/// Help for the game in view, over whichever screen asked for it.
pub struct Help {
    pub(crate) rule_set: RuleSet,
    /// Where the player's own rule files go.
    pub(crate) folder: String,
    pub(crate) front: Front,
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
        let players = self.rule_set.rules().players();
        let heading =
            |player| if players == 1 { text.get("help-in-play") } else { text.player(player) };
        let own = (0..players)
            .map(|player| (heading(player), KeyLine::for_player(&self.rule_set, player, text)));
        own.chain([(text.get("help-general"), self.general(text))]).collect()
    }

    fn general(&self, text: &Text) -> Vec<KeyLine> {
        let presentation = self.rule_set.presentation();
        let escape = Command::Escape.choice();
        let mut lines = vec![KeyLine::for_choice(Command::Pause.choice(), text)];
        lines[0].keys.extend(presentation.pause_keys.iter().map(|&key| text.key(key)));
        if presentation.flow.escape == fangkuai_engine::EscapeKey::Pause {
            lines[0].keys.push(text.key(escape.key));
        } else {
            lines.push(KeyLine::for_choice(escape, text));
        }
        let others = [self.front.retry(), Command::Mute.choice(), Command::Language.choice()];
        lines.extend(others.map(|choice| KeyLine::for_choice(choice, text)));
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
        Command::CloseHelp.choice()
    }
}
