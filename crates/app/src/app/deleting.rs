//! Deleting a record, an imported score, or one of the player's games or themes, after a question.

use std::path::Path;

use super::{App, Overlay, Screen};
use crate::menu::Command;
use crate::notice::Notice;
use crate::screens::confirm::{Confirm, Subject};
use crate::screens::theme_files::ThemeFiles;
use fangkuai_library::files::file_name;
use fangkuai_library::records::Entry;

impl App {
    pub(super) fn ask_to_delete(&mut self) {
        let question = match (&self.overlay, &self.screen) {
            (Some(Overlay::ThemeFiles(themes)), _) => {
                themes.focused().map(|path| self.ask_about_the_theme(path))
            }
            (_, Screen::Records(records)) => records.ask_to_delete(self.text()),
            (_, Screen::Home) => self.ask_about_the_card(),
            _ => None,
        };
        if let Some(question) = question {
            self.overlay = Some(Overlay::Confirm(question.into()));
        }
    }

    fn ask_about_the_card(&self) -> Option<Confirm> {
        let card = self.home.focused();
        let path = card.file.clone()?;
        let text = self.text();
        let heading = text.fill("ask-delete-card", &[("title", &card.title(text))]);
        let words = text.fill("delete-card-about", &[("name", &file_name(&path))]);
        Some(Confirm::deletion(heading, words, Subject::RuleFile(path)))
    }

    pub(super) fn list_theme_files(&mut self) {
        self.withdraw_transfer_notices();
        let listed = ThemeFiles::new(&self.desk.host.files);
        self.overlay = self.desk.attempt("notice-unreadable", listed).map(Overlay::ThemeFiles);
    }

    fn ask_about_the_theme(&self, path: &Path) -> Confirm {
        let text = self.text();
        let heading = text.fill("ask-delete-card", &[("title", &file_name(path))]);
        Confirm::deletion(heading, text.get("delete-theme-about"), Subject::ThemeFile(path.into()))
    }

    /// Acts on any answer but Cancel to the question in view.
    pub(super) fn take_answer(&mut self, answer: Command) {
        let is_question = |overlay: &mut Overlay| matches!(overlay, Overlay::Confirm(_));
        let Some(Overlay::Confirm(question)) = self.overlay.take_if(is_question) else { return };
        match question.subject {
            Subject::Entry(entry) => self.delete_entry(&entry),
            Subject::RuleFile(path) => self.delete_rule_file(&path),
            Subject::ThemeFile(path) => self.delete_theme_file(&path),
            Subject::Import(task, doubt) => self.settle_doubt(task, &doubt, answer),
        }
    }

    fn delete_entry(&mut self, entry: &Entry) {
        let deleted = self.desk.delete(entry);
        if self.desk.attempt("notice-not-deleted", deleted).is_some() {
            self.last_game.take_if(|last| last.entry.is_copy_of(entry));
            if let Some(path) = &entry.record {
                self.backlog.forget(path);
            }
            self.desk.post(Notice::brief("notice-deleted"));
        }
        // The row must be gone before another press can reach it.
        self.desk.reload_library();
        self.desk.await_library();
        self.update(self.desk.now);
    }

    /// Says how it went, and gives whether the file has gone.
    fn delete_file(&mut self, path: &Path) -> bool {
        let removed = self.desk.host.files.remove(path);
        let has_gone = self.desk.attempt("notice-not-deleted", removed).is_some();
        if has_gone {
            self.desk.post(Notice::brief("notice-deleted"));
        }
        has_gone
    }

    fn delete_theme_file(&mut self, path: &Path) {
        self.delete_file(path);
        self.list_theme_files();
    }

    fn delete_rule_file(&mut self, path: &Path) {
        if self.delete_file(path) {
            self.last_game.take_if(|last| last.game.path.as_deref() == Some(path));
        }
        let place = self.home.focus();
        self.home.refresh(&self.desk);
        self.home.set_focus(place);
    }
}
