//! Opening the review and the practice room, and the clipboard that they share.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_engine::Record;

use super::{App, Overlay, Screen};
use crate::coaching::Reviewing;
use crate::screens::review::Opening;
use crate::{Drill, Notice, Practice, Request, Review, Summary, Tool};
use fangkuai_library::records::Notebook;

impl App {
    pub(super) fn review(&mut self, opening: Opening) -> Option<()> {
        match &mut self.screen {
            Screen::Results(results) => {
                let reviewing = results.summary().review.clone();
                self.show_review(reviewing, opening);
            }
            Screen::Replay(replay) => {
                replay.pause();
                let (record, opening) =
                    (replay.playback().record(), Opening::Time(replay.playback().position()));
                // If it was opened from the review, the two must not pile up.
                if let Some(Screen::Review(review)) = self.behind.last_mut()
                    && review.is_of(record)
                {
                    review.open_at(opening, &mut self.desk);
                    self.screen = self.behind.pop()?;
                } else {
                    let record = record.clone();
                    self.review_record(record, opening);
                }
            }
            Screen::Records(records) => {
                let path = records.focused()?.record.clone()?;
                self.review_file(path);
            }
            _ => {}
        }
        Some(())
    }

    /// The review of one of the player's own games goes on after its screen is left, and is kept.
    pub(super) fn review_record(&mut self, record: Record, opening: Opening) {
        self.desk.await_library();
        let entry = self.desk.library.entry_of(&record).filter(|entry| entry.is_own());
        let file = entry.and_then(|entry| entry.record.clone());
        let file = file.filter(|path| Notebook::lacks(&self.desk.host.files, path));
        let is_kept = file.is_some();
        let reviewing = Rc::new(RefCell::new(Reviewing::new(record, 0, file)));
        if is_kept {
            self.backlog.push(reviewing.clone());
        }
        self.show_review(reviewing, opening);
    }

    fn show_review(&mut self, reviewing: Rc<RefCell<Reviewing>>, opening: Opening) {
        let game = self.playable(reviewing.borrow().record.rule_set());
        let review = Review::new(reviewing, &game, opening, &mut self.desk);
        self.overlay = None;
        self.visit(Screen::Review(review.into()));
    }

    pub(super) fn practise(&mut self) -> Option<()> {
        let (game, drill, from) = match (&self.screen, &self.home.focused().face) {
            (Screen::Review(review), _) => {
                (review.game(), Drill::Free, Some(review.moment()?.well))
            }
            (Screen::Home, Ok(face)) => {
                (&face.game, self.home.focused().drill.unwrap_or(Drill::Free), None)
            }
            _ => return None,
        };
        let practice = Practice::new(game, drill, from, &mut self.desk);
        self.overlay = None;
        if practice.is_empty() {
            let how = self.text().get("puzzles-none-about");
            self.desk.post(Notice::news("puzzles-none", how));
            return None;
        }
        self.visit(Screen::Practice(practice.into()));
        Some(())
    }

    /// What was said about a paste or a copy is out of date at the next.
    pub(super) fn withdraw_tool_notices(&mut self) {
        ["notice-bad-fumen", "notice-bad-pieces", "notice-not-copied"]
            .into_iter()
            .for_each(|id| self.desk.notices.withdraw(id));
    }

    pub(super) fn use_tool(&mut self, tool: Tool) {
        self.withdraw_tool_notices();
        let (desk, copies) = (&mut self.desk, matches!(tool, Tool::Copy | Tool::CopyAll));
        let fumen = match &mut self.screen {
            Screen::Review(review) if copies => review.as_fumen(tool == Tool::CopyAll),
            Screen::Practice(practice) if copies => practice.as_fumen(tool == Tool::CopyAll),
            Screen::Practice(practice) => return self.requests.extend(practice.apply(tool, desk)),
            _ => return,
        };
        match fumen {
            Err(cause) => {
                desk.post(Notice::failure("notice-not-copied", cause.describe(&desk.text)))
            }
            Ok(fumen) => {
                // A terminal does not say whether it has a clipboard.
                let file = desk.host.files.copied_file();
                let is_kept =
                    desk.front.is_terminal() && desk.host.files.replace(&file, &fumen).is_ok();
                let also = is_kept.then(|| {
                    desk.text.fill("also-saved", &[("path", &file.display().to_string())])
                });
                desk.post(also.map_or(Notice::brief("notice-copied"), |also| {
                    Notice::news("notice-copied", also)
                }));
                self.requests.push(Request::Copy(fumen));
            }
        }
    }

    /// Text from the clipboard. A fumen that is pasted on the home screen opens the practice room.
    pub fn pasted(&mut self, text: &str, now: Duration) {
        self.update(now);
        self.withdraw_tool_notices();
        match &mut self.screen {
            _ if matches!(self.overlay, Some(Overlay::Picker(_))) => self.pick_path(text),
            _ if matches!(self.overlay, Some(Overlay::Confirm(_))) => {}
            Screen::Practice(practice) => practice.paste(text, &mut self.desk),
            Screen::Home => {
                fangkuai_fumen::decode(text).into_iter().for_each(|pages| self.practise_on(pages))
            }
            _ => self.typed(text),
        }
    }

    fn practise_on(&mut self, pages: Vec<fangkuai_fumen::Page>) {
        self.home.show(crate::Tab::Play, &self.desk);
        self.home.focus_on(&Drill::Free.card_name());
        self.practise();
        if let Screen::Practice(practice) = &mut self.screen {
            practice.open_fumen(pages, &mut self.desk);
        }
    }

    /// Notes a game that has just been left, and has it reviewed.
    pub(super) fn remember_game(&mut self, summary: Option<&Rc<Summary>>) {
        if let Some(summary) = summary {
            self.backlog.push(summary.review.clone());
        }
        self.last_game = summary.cloned();
    }

    /// Where there is only one thread, play has it.
    pub(super) fn review_past_games(&mut self) {
        let is_free = !(self.desk.front.has_one_thread() && self.is_playing());
        if is_free && self.backlog.update(&mut self.desk) {
            self.home.deal(&self.desk);
        }
    }
}
