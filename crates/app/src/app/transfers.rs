//! Files on their way in and out: picking, importing, exporting and downloading.

use std::path::{Path, PathBuf};
use std::time::Duration;

use fangkuai_engine::{FileError, Record, Ticks};

use super::{App, Overlay, Screen};
use crate::batch::{Batch, Progress, Report, Task};
use crate::front::Request;
use crate::job::Job;
use crate::menu::{Command, Tab};
use crate::notice::Notice;
use crate::screens::confirm::Confirm;
use crate::screens::picker::{Picked, Picker};
use fangkuai_library::archive::Export;
use fangkuai_library::files::{record_name, stem};
use fangkuai_library::import::{Clash, Doubt, Imported};

#[derive(Default)]
pub(super) struct Transfers {
    imports: Batch,
    /// The archive, and where it was saved unless the browser is to download it.
    exporting: Job<Result<(Export, Option<PathBuf>), FileError>>,
    /// Where the picker last was.
    folder: Option<PathBuf>,
}

impl App {
    /// A file that was dropped on the window, or picked.
    pub fn import(&mut self, path: &Path, now: Duration) {
        self.bring_in(Task::at(path.to_owned()), now);
    }

    /// A file that the browser has read.
    pub fn import_bytes(&mut self, name: &str, bytes: &[u8], now: Duration) {
        self.bring_in(Task::of_bytes(name, bytes.to_vec()), now);
    }

    fn bring_in(&mut self, task: Task, now: Duration) {
        self.command(Command::Pause, now);
        self.overlay.take_if(|overlay| matches!(overlay, Overlay::Picker(_)));
        self.transfers.imports.add(task, self.desk.now);
        self.begin_waiting();
    }

    /// Imports wait while a question is open, and while a question would cover a game.
    fn may_import(&self) -> bool {
        !matches!(self.overlay, Some(Overlay::Confirm(_))) && !self.is_playing()
    }

    pub(super) fn is_transferring(&self) -> bool {
        (self.transfers.imports.is_busy() && self.may_import())
            || self.transfers.exporting.is_pending()
    }

    pub(super) fn run_transfers(&mut self) {
        if self.may_import() {
            match self.transfers.imports.update(&self.desk.host, self.desk.now) {
                Some(Progress::Ask(task, doubt)) => {
                    self.withdraw_transfer_notices();
                    let question = Confirm::import(task, doubt, &self.desk.text);
                    self.overlay = Some(Overlay::Confirm(question.into()));
                }
                Some(Progress::Done(report)) => self.welcome(report),
                None => {}
            }
        }
        if let Some(exported) = self.transfers.exporting.poll()
            && let Some((export, path)) = self.desk.attempt("notice-not-exported", exported)
        {
            self.hand_over(export, path);
        }
    }

    /// What was said of an earlier file would be taken for the next, or would cover its list.
    pub(super) fn withdraw_transfer_notices(&mut self) {
        for heading in [
            "notice-imported",
            "notice-partly-imported",
            "notice-not-imported",
            "notice-nothing-new",
            "notice-exported",
        ] {
            self.desk.notices.withdraw(heading);
        }
    }

    /// Goes on with an import, after any answer but Cancel.
    pub(super) fn settle_doubt(&mut self, mut task: Task, doubt: &Doubt, answer: Command) {
        let clash = if answer == Command::KeepBoth { Clash::KeepBoth } else { Clash::Replace };
        task.answers.settle(doubt, clash);
        self.transfers.imports.resume(task);
        self.begin_waiting();
    }

    /// Shows what has come, unless the player has gone on to something else.
    fn welcome(&mut self, report: Report) {
        self.desk.reload_library();
        self.look_again();
        self.home.refresh(&self.desk);
        let may_show = self.is_waited_for() && self.play_mut().is_none();
        for imported in &report.imported {
            if let Imported::Rules { path, .. } = imported
                && may_show
            {
                self.overlay = None;
                self.go_home();
                self.home.show(Tab::Play, &self.desk);
                self.home.focus_on(&stem(path));
            }
        }
        self.withdraw_transfer_notices();
        self.desk.post(report.notice(&self.desk.text));
        self.desk.warn_if_nearly_full();
        match (&report.imported[..], report.unkept) {
            _ if !may_show => {}
            ([Imported::Record { path, .. }], None) => self.watch_file(path.clone()),
            ([], Some(record)) => self.watch(*record, Ticks(0)),
            _ => {}
        }
    }

    pub(super) fn open_picker(&mut self) {
        self.withdraw_transfer_notices();
        if self.front().transfers_files() {
            self.requests.push(Request::PickFile);
            return;
        }
        let last = self.transfers.folder.take();
        self.show_folder(&last.unwrap_or_else(|| self.desk.host.files.downloads_folder()));
    }

    fn show_folder(&mut self, folder: &Path) {
        let picker = Picker::new(&self.desk.host.files, folder);
        if let Some(mut picker) = self.desk.attempt("notice-unreadable", picker) {
            // On the way up, the folder that was just left has the focus.
            if let Some(left) = self.transfers.folder.replace(folder.to_owned())
                && left.parent() == Some(folder)
            {
                picker.focus_on(&left);
            }
            self.overlay = Some(Overlay::Picker(picker));
        }
    }

    pub(super) fn pick(&mut self) {
        let Some(Overlay::Picker(picker)) = &self.overlay else { return };
        match picker.focused() {
            Some(Picked::Folder(folder)) => self.show_folder(&folder),
            Some(Picked::File(path)) => self.import(&path, self.desk.now),
            None => {}
        }
    }

    /// A path that is pasted into the picker, as dragging a file onto a terminal does.
    pub(super) fn pick_path(&mut self, pasted: &str) {
        let Some(Overlay::Picker(picker)) = &self.overlay else { return };
        let path = picker.path_in(pasted);
        if self.desk.host.files.is_folder(&path) {
            self.show_folder(&path);
        } else {
            self.import(&path, self.desk.now);
        }
    }

    pub(super) fn go_up_a_folder(&mut self) {
        if let Some(Overlay::Picker(picker)) = &self.overlay
            && let Some(parent) = picker.folder().parent().map(Path::to_owned)
        {
            self.show_folder(&parent);
        }
    }

    pub(super) fn export(&mut self) {
        if self.transfers.exporting.is_pending() {
            return;
        }
        // The archive has the game in progress and the settings as they are now.
        self.put_aside(self.desk.now);
        let unsaved: Vec<Record> =
            self.desk.unsaved.iter().map(|game| game.record.clone()).collect();
        let name = (!self.front().transfers_files()).then(|| self.archive_name());
        self.transfers.exporting = Job::start(&self.desk.host, move |files| {
            let export = Export::of(files, &unsaved)?;
            let Some(name) = name else { return Ok((export, None)) };
            let (path, _) = files.add(&files.downloads_folder().join(name), &export.bytes)?;
            Ok((export, Some(path)))
        });
        // A browser allows a download only in answer to the player's own press.
        self.run_transfers();
    }

    fn archive_name(&self) -> String {
        format!("fangkuai-{}.zip", (self.desk.host.calendar)().date())
    }

    fn hand_over(&mut self, export: Export, saved_at: Option<PathBuf>) {
        let name = self.archive_name();
        let place = saved_at.as_ref().map_or(name.clone(), |path| path.display().to_string());
        let detail = crate::wording::imports::exported(&export, &place, &self.desk.text);
        self.desk.post(match export.problems.first() {
            None => Notice::news("notice-exported", detail),
            Some(first) => Notice::failure("notice-partly-exported", format!("{first}\n{detail}")),
        });
        if saved_at.is_none() {
            self.requests.push(Request::Download { name, bytes: export.bytes });
        }
    }

    /// The results hold their record, so it can be had even when storage refused it.
    pub(super) fn download(&mut self) -> Option<()> {
        let record = match &self.screen {
            Screen::Results(results) => results.summary().record.clone(),
            Screen::Records(records) => {
                let path = records.focused()?.record.clone()?;
                let read = self.desk.host.files.record(&path).and_then(Record::read);
                self.desk.attempt("notice-unreadable", read)?
            }
            _ => return None,
        };
        let bytes = record.to_text().into_bytes();
        self.requests.push(Request::Download { name: record_name(&record), bytes });
        Some(())
    }
}
