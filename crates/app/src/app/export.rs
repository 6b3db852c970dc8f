//! Writing all that the player has as one archive, off the drawing thread.

use std::path::PathBuf;

use fangkuai_engine::{FileError, Record};
use fangkuai_library::archive::Export;

use crate::front::Request;
use crate::host::Host;
use crate::job::Job;
use crate::notice::Notice;
use crate::outbox::Outbox;
use crate::text::Text;
use crate::wording::imports::exported;

#[derive(Default)]
pub struct Exporter(Job<Result<Archive, FileError>>);

struct Archive {
    export: Export,
    name: String,
    /// Absent if the browser is to download it.
    saved_at: Option<PathBuf>,
}

impl Exporter {
    pub fn is_busy(&self) -> bool {
        self.0.is_pending()
    }

    /// `unsaved` are games that are in no file, and go into the archive all the same.
    pub fn start(&mut self, unsaved: Vec<Record>, host: &Host) {
        let name = format!("fangkuai-{}.zip", (host.calendar)().date());
        let is_download = host.front().transfers_files();
        self.0 = Job::start(host, move |files| {
            let export = Export::of(files, &unsaved)?;
            if is_download {
                return Ok(Archive { export, name, saved_at: None });
            }
            let (path, _) = files.add(&files.downloads_folder().join(&name), &export.bytes)?;
            Ok(Archive { export, name, saved_at: Some(path) })
        });
    }

    /// Hands over an archive that is ready.
    pub fn poll(&mut self, text: &Text, outbox: &mut Outbox) {
        let Some(result) = self.0.poll() else { return };
        let Some(archive) = outbox.attempt("notice-not-exported", result) else { return };
        let place = match &archive.saved_at {
            Some(path) => path.display().to_string(),
            None => archive.name.clone(),
        };
        let detail = exported(&archive.export, &place, text);
        outbox.post(match archive.export.problems.first() {
            None => Notice::news("notice-exported", detail),
            Some(first) => Notice::failure(
                "notice-partly-exported",
                format!("{}\n{detail}", text.error(first)),
            ),
        });
        if archive.saved_at.is_none() {
            outbox.request(Request::Download { name: archive.name, bytes: archive.export.bytes });
        }
    }
}
