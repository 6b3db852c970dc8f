//! The player's wait for something that they have opened or imported. Once they have gone to another
//! page, or pressed Back, it must not spring up in front of them.

use std::time::Duration;

use super::stack::PageId;
use crate::notice::Notice;
use crate::outbox::Outbox;

const WORTH_A_NOTICE: Duration = Duration::from_millis(300);
const CHECKING: &str = "notice-checking";

#[derive(Default)]
pub struct Wait {
    /// The page on which the player is waiting, if they are.
    page: Option<PageId>,
    notice_due: Option<Duration>,
}

impl Wait {
    pub fn begin(&mut self, page: PageId, now: Duration) {
        self.page = Some(page);
        self.notice_due = Some(now + WORTH_A_NOTICE);
    }

    pub fn end(&mut self, outbox: &mut Outbox) {
        *self = Self::default();
        outbox.withdraw(&[CHECKING]);
    }

    pub fn is_on(&self) -> bool {
        self.page.is_some()
    }

    pub fn began_elsewhere(&self, page: PageId) -> bool {
        self.page.is_some_and(|began_on| began_on != page)
    }

    /// Says that work is going on, once that has taken long enough to be noticed.
    pub fn explain_if_long(&mut self, now: Duration, outbox: &mut Outbox) {
        if self.notice_due.take_if(|due| *due <= now).is_some() {
            outbox.post(Notice::news(CHECKING, String::new()));
        }
    }
}
