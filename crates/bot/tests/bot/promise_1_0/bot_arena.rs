//! The bot's `arena` and `tbp`.

use std::error::Error;
use std::ffi::OsStr;
use std::fmt::{Debug, Display};
use std::io::{BufRead, Write};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::sync::Arc;
use std::time::Duration;

use fangkuai_bot::arena::{Adviser, Bout, Effort, Forfeit, Thinker, play};
use fangkuai_bot::tbp::{Outsider, serve, suits};
use fangkuai_bot::{Bot, Placement, Position};
use fangkuai_engine::{Recording, RuleSet, Rules};

use super::AutoTraits;

/// A client's own type can be one, even if it cannot leave its thread.
struct ClientAdviser(std::rc::Rc<()>);

impl Adviser for ClientAdviser {
    fn advise(&mut self, _: &Position) -> Result<Vec<Placement>, Forfeit> {
        Ok(Vec::new())
    }
}

fn bout(value: Bout) {
    implements!(Bout: Debug + AutoTraits);
    let _: Recording = value.recording;
    let _: Option<usize> = value.winner;
    let _: Option<(usize, Forfeit)> = value.forfeit;
}

fn effort() {
    implements!(Effort: Clone + Copy + Debug + PartialEq + Eq + AutoTraits);
    let _: fn(u64) -> Effort = Effort::Nodes;
    let _: fn(Duration) -> Effort = Effort::Time;
}

fn forfeit() {
    implements!(Forfeit: Clone + Debug + PartialEq + Eq + Display + Error + AutoTraits);
    let _: fn(&Forfeit) -> bool = Forfeit::never_ran;

    fn new(cause: impl Into<String>) -> Forfeit {
        Forfeit::new(cause)
    }
}

fn outsider() {
    implements!(Outsider: Adviser + Send + Unpin + UnwindSafe + RefUnwindSafe);
    let _: fn(&Outsider) -> &str = Outsider::name;
    let _: fn(&Outsider) -> Duration = Outsider::time_used;

    fn start(
        command: &[impl AsRef<OsStr>],
        rules: &Arc<Rules>,
        think: Duration,
    ) -> Result<Outsider, Forfeit> {
        Outsider::start(command, rules, think)
    }
}

const _: fn(RuleSet, &mut [&mut dyn Adviser], u64, u32) -> Bout = play;

fn call_serve(
    input: impl BufRead + Send + 'static,
    output: &mut impl Write,
    complain: impl FnMut(usize, &str),
) -> std::io::Result<()> {
    serve(input, output, complain)
}

const _: fn(&Rules) -> bool = suits;

fn thinker() {
    implements!(Thinker: Clone + Debug + Adviser + AutoTraits);
    let _: fn(Bot, Effort) -> Thinker = Thinker::new;
}
