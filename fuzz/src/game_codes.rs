//! Whatever is pasted as the code of a game, or is found inside a sound one.

use fangkuai_library::catalogue;
use fangkuai_library::files::stem;
use fangkuai_library::share::{SharedGame, code_of};

use crate::memory;
use crate::readers::{accepted, assert_inert};

const BYSTANDER: &str = "extends = 'zen'";

/// A code has a checksum, which changed bytes would hardly ever pass. So the bytes are also tried as
/// what a code unpacks to.
///
/// What is accepted must install beside the player's files with the rules that were shown, and be fit
/// to share again.
pub fn read(bytes: &[u8]) -> bool {
    let files = memory::files(&[("rules/mine.toml", BYSTANDER.as_bytes())]);
    let words = String::from_utf8_lossy(bytes);
    let read = SharedGame::read(&files, &words).or_else(|refusal| {
        assert_inert(&refusal.words().english);
        SharedGame::of_parcel(&files, &words)
    });
    let Some(shared) = accepted(read.map_err(Into::into)) else { return false };

    let (path, _) = shared.install(&files).unwrap();
    assert_eq!(path.parent(), Some(files.rules_folder().as_path()));
    assert_eq!(catalogue::source(&files, "mine").unwrap().text(), BYSTANDER);
    let installed = catalogue::find(&files, &stem(&path)).unwrap();
    assert_eq!(installed.rule_set.rules(), shared.game.rule_set.rules());

    let again = SharedGame::read(&files, &code_of(&files, &installed).unwrap().code).unwrap();
    assert_eq!(again.game.rule_set.rules(), shared.game.rule_set.rules());
    true
}
