//! What happens around the play itself: how a game starts, pauses and ends.

use serde::Deserialize;

/// What happens around the play itself.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Flow {
    /// How a game begins.
    pub start: Start,
    /// What a pause looks like.
    pub pause: PauseScreen,
    /// What Esc does in play.
    pub escape: EscapeKey,
    /// What follows the end of a game.
    pub end: EndScreen,
    /// How the retry key works in play.
    pub retry: RetryKey,
    /// Where the seed comes from, unless the player chooses one.
    pub seed: Seeding,
}

/// How the retry key works in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum RetryKey {
    /// The key must be held, so that a slip does not throw a long game away.
    #[default]
    Hold,
    /// The key restarts the game at once.
    Tap,
}

/// Where a game's seed comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Seeding {
    /// Each game has a new seed.
    #[default]
    Fresh,
    /// The seed is the date in UTC, as the number YYYYMMDD.
    Daily,
}

/// How a game begins.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Start {
    /// The game begins with no wait.
    #[default]
    AtOnce,
    /// The game begins after 3, 2, 1. It also resumes after a short count.
    Countdown,
    /// The game shows its first piece until a key is pressed.
    AnyKey,
}

/// What a pause looks like.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum PauseScreen {
    /// A menu over the field.
    #[default]
    Menu,
    /// The field, standing still.
    Still,
}

/// What Esc does in play.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EscapeKey {
    /// Esc pauses.
    #[default]
    Pause,
    /// Esc asks whether to quit.
    Ask,
    /// Esc ends the game and leaves it.
    Quit,
    /// Esc ends the game and shows its end screen.
    End,
}

/// What follows the end of a game.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum EndScreen {
    /// The results screen.
    #[default]
    Results,
    /// An offer of another game, which names the winner if there were two players.
    PlayAgain,
    /// The final score, until a key is pressed.
    FinalScore,
    /// The loss; then the best three scores, if this is one of them; then another game.
    BestThree,
}
