//! A question to the server whose answer a screen shows.

use fangkuai_online::client::Asked;
use fangkuai_online::wire::from_server::{Answer, Refusal};
use fangkuai_online::wire::to_server::Question;

use super::connection::Online;
use crate::text::Text;
use crate::wording::online::refusal;

pub struct Inquiry<T> {
    /// Present while an answer is awaited.
    asked: Option<Asked>,
    /// The last answer, which stays in view while the next is awaited.
    answer: Option<Result<T, Refusal>>,
    /// Takes from an answer what it should hold.
    unpack: fn(Answer) -> Option<T>,
}

impl<T> Inquiry<T> {
    /// One that has not been made yet.
    pub fn new(unpack: fn(Answer) -> Option<T>) -> Self {
        Self { asked: None, answer: None, unpack }
    }

    pub fn ask(&mut self, question: Question, online: &mut Online) {
        self.asked = online.ask(question);
        if self.asked.is_none() {
            self.answer = Some(Err(Refusal::ConnectionLost));
        }
    }

    /// For when the next answer will be about something else.
    pub fn forget(&mut self) {
        self.asked = None;
        self.answer = None;
    }

    pub fn is_waiting(&self) -> bool {
        self.asked.is_some()
    }

    /// Takes the answer if it has come, and says whether it has.
    pub fn poll(&mut self, online: &mut Online) -> bool {
        let Some(answer) = self.asked.and_then(|asked| online.take_answer(asked)) else {
            return false;
        };
        self.asked = None;
        self.answer =
            Some(answer.and_then(|answer| (self.unpack)(answer).ok_or(Refusal::NotUnderstood)));
        true
    }

    pub fn answer(&self) -> Option<&T> {
        self.answer.as_ref()?.as_ref().ok()
    }

    /// The answer, or else what to show in its place.
    pub fn answer_or_words(&self, text: &Text) -> Result<&T, String> {
        match &self.answer {
            Some(Ok(answer)) => Ok(answer),
            Some(Err(why)) => Err(refusal(*why, text)),
            None => Err(text.get("asking-the-server")),
        }
    }
}
