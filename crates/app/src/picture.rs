//! A picture of a finished game, to share. It is saved and copied by the one key.

use fangkuai_engine::Key;

use crate::choice::Choice;
use crate::command::Command;
use crate::front::Request;
use crate::host::Host;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::text::Text;
use crate::view::game::GameView;
use crate::view::results::{PosterView, ResultsView};

/// Absent in a build that has nothing to paint a picture with.
pub fn offer(command: impl Into<Command>, host: &Host) -> Option<Choice> {
    host.paint_poster.map(|_| Choice::new(command, Key::Char('P'), "picture"))
}

/// Takes back the notice about a picture, once its results are left.
pub fn withdraw_notice(outbox: &mut Outbox) {
    outbox.withdraw(&["notice-picture", "notice-picture-copied"]);
}

/// `game` has the boards as they ended.
pub fn share(
    results: ResultsView,
    game: GameView<'_>,
    host: &Host,
    text: &Text,
    outbox: &mut Outbox,
) {
    let Some(paint) = host.paint_poster else { return };
    let now = (host.calendar)();
    let poster = PosterView { results, game, name: text.get("name"), date: now.date().to_string() };
    let picture = paint(&poster);
    let name = format!("fangkuai-{}.png", now.strftime("%Y-%m-%d-%H%M%S"));
    if host.front().transfers_files() {
        outbox.request(Request::Download { name: name.clone(), bytes: picture.png.clone() });
        outbox.post(Notice::news("notice-picture", name));
    } else {
        let saved = host.files.add(&host.files.downloads_folder().join(name), &picture.png);
        if let Some((path, _)) = outbox.attempt("notice-not-saved", saved) {
            let heading =
                if host.front().is_terminal() { "notice-picture" } else { "notice-picture-copied" };
            outbox.post(Notice::news(heading, path.display().to_string()));
        }
    }
    outbox.request(Request::CopyPicture(picture));
}
