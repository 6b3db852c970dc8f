//! The coach's review of a game, piece by piece.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use fangkuai_bot::fewest_presses;
use fangkuai_bot::review::{Moment, Reason, Verdict, accuracy};
use fangkuai_engine::{Handling, Key, Match, Record, Ticks, Well};

use crate::catalogue::Playable;
use crate::coaching::{Reviewing, advise, mood, verdict_name};
use crate::controls::Control;
use crate::desk::Desk;
use crate::menu::{chosen, on_pad};
use crate::roster::Roster;
use crate::scene::Props;
use crate::study::spell;
use crate::{
    Choice, Command, Mark, Mood, PadButton, Scene, Study, Tally, Text, Timeline, Tool, fumen,
};

/// How long each piece of a better line stays.
const BEAT: Duration = Duration::from_millis(1100);

/// Which piece to open on.
#[derive(Clone, Copy)]
pub(crate) enum Opening {
    /// The first that fell short, as soon as there is one.
    FirstFault,
    Place(usize),
    /// The one in play at this position of a replay.
    Time(Ticks),
}

pub struct Review {
    props: Props,
    reviewing: Rc<RefCell<Reviewing>>,
    opening: Option<Opening>,
    place: usize,
    /// The better line while it is shown, and when it began.
    line: Option<(Vec<Moment>, Duration)>,
    /// What the board shows, and the step of the line that it is at.
    state: Match,
    step: usize,
    /// For a piece that took too many.
    presses: Option<Vec<fangkuai_bot::Move>>,
}

impl Review {
    pub(crate) fn new(
        reviewing: Rc<RefCell<Reviewing>>,
        game: &Playable,
        opening: Opening,
        desk: &mut Desk,
    ) -> Self {
        let mut props = Props::new(game.for_study(), None, desk);
        props.theme.dress.ghost = false;
        props.roster = Roster::of_record(&reviewing.borrow().record);
        let state = Match::new(props.game.rule_set.rules(), &[], reviewing.borrow().record.seed());
        let mut review = Self {
            props,
            reviewing,
            opening: Some(opening),
            place: 0,
            line: None,
            state,
            step: 0,
            presses: None,
        };
        review.update(desk);
        review
    }

    pub(crate) fn open_at(&mut self, opening: Opening, desk: &mut Desk) {
        self.opening = Some(opening);
        self.update(desk);
    }

    pub(crate) fn is_of(&self, record: &Record) -> bool {
        let own = &self.reviewing.borrow().record;
        (own.seed(), own.label(), own.outcome())
            == (record.seed(), record.label(), record.outcome())
    }

    pub(crate) fn game(&self) -> &Playable {
        &self.props.game
    }

    pub(crate) fn record(&self) -> Record {
        self.reviewing.borrow().record.clone()
    }

    pub(crate) fn moment(&self) -> Option<Moment> {
        self.reviewing.borrow().moments().get(self.place).cloned()
    }

    pub(crate) fn is_busy(&self) -> bool {
        !self.reviewing.borrow().is_done()
            || self.line.as_ref().is_some_and(|(line, _)| self.step < line.len())
    }

    pub(crate) fn update(&mut self, desk: &mut Desk) {
        self.reviewing.borrow_mut().update(desk);
        let reviewing = self.reviewing.clone();
        let reviewing = reviewing.borrow();
        if let Some(opening) = self.opening.filter(|_| !reviewing.moments().is_empty()) {
            let found = match opening {
                Opening::FirstFault => {
                    reviewing.judgements.iter().position(|own| own.verdict > Verdict::Good)
                }
                Opening::Place(place) => Some(place),
                Opening::Time(time) => Some(
                    reviewing.moments().partition_point(|own| own.at <= time).saturating_sub(1),
                ),
            };
            self.go_to(found.unwrap_or(0));
            self.opening = (found.is_none() && !reviewing.is_done()).then_some(opening);
        }
        if let Some((line, since)) = &self.line {
            let step = ((desk.now - *since).div_duration_f32(BEAT) as usize).min(line.len());
            if std::mem::replace(&mut self.step, step) != step {
                self.show(
                    line.get(step).map_or_else(|| line[step - 1].after(), |own| own.well.clone()),
                );
            }
        }
    }

    fn show(&mut self, well: Well) {
        self.state = Match::practice(&well.rules().clone(), well, Handling::default(), false);
    }

    pub(crate) fn go_to(&mut self, place: usize) {
        self.place = place.min(self.reviewing.borrow().moments().len().saturating_sub(1));
        (self.opening, self.line, self.step) = (None, None, 0);
        let Some(Moment { mut well, played, held, extra_keys, .. }) = self.moment() else { return };
        self.show(well.clone());
        let _swapped = held && well.hold();
        self.presses = (extra_keys > 0).then(|| fewest_presses(&well, played)).flatten();
    }

    pub(crate) fn toggle_line(&mut self, now: Duration) {
        let was_shown = self.line.is_some();
        self.go_to(self.place);
        let reviewing = self.reviewing.borrow();
        let better =
            reviewing.judgements.get(self.place).and_then(|own| own.better).filter(|_| !was_shown);
        let line = better
            .zip(reviewing.coach())
            .map(|(better, coach)| coach.line(&reviewing.moments()[self.place].well, better));
        self.line = line.map(|line| (line, now));
    }

    pub(crate) fn change_player(&mut self) {
        let player = 1 - self.reviewing.borrow().player;
        self.reviewing = Rc::new(Reviewing::new(self.record(), player, None).into());
        (self.opening, self.place, self.line) = (Some(Opening::FirstFault), 0, None);
    }

    pub(crate) fn as_fumen(&self, whole: bool) -> Result<String, fumen::Refusal> {
        match self.reviewing.borrow().moments() {
            moments if whole || moments.is_empty() => fumen::of_moments(moments),
            _ => fumen::of_positions([(self.state.games()[0].well(), None)]),
        }
    }

    fn fault(&self, step: i8) -> Option<usize> {
        let faults = self.reviewing.borrow().costliest().into_iter();
        if step < 0 {
            faults.filter(|&own| own < self.place).max()
        } else {
            faults.filter(|&own| own > self.place).min()
        }
    }

    pub(crate) fn buttons(&self) -> Vec<Choice> {
        let reviewing = self.reviewing.borrow();
        let play = Command::Practise
            .choice()
            .on(Key::Enter)
            .on_pad(PadButton::South)
            .labelled("play-from-here");
        let judged = reviewing.judgements.get(self.place);
        let has_line = judged.is_some_and(|own| {
            own.reason.is_some_and(|reason| !matches!(reason, Reason::ExtraKeys(_)))
        });
        let line = Command::BetterLine.choice();
        let line = if self.line.is_some() { line.labelled("show-what-you-played") } else { line };
        [(!reviewing.moments().is_empty()).then_some(play), has_line.then_some(line)]
            .into_iter()
            .flatten()
            .collect()
    }

    /// The most needed first.
    pub(crate) fn choices(&self) -> Vec<Choice> {
        let to = |place: usize, key, label| Command::Moment(place).choice().on(key).labelled(label);
        let is_match = self.reviewing.borrow().record.outcome().players.len() == 2;
        let choices = [
            Command::Back.choice(),
            to(self.place.saturating_sub(1), Key::Left, "piece-back"),
            to(self.place + 1, Key::Right, "piece-on"),
            to(self.fault(-1).unwrap_or(self.place), Key::Up, "fault-back"),
            to(self.fault(1).unwrap_or(self.place), Key::Down, "fault-on"),
            Command::Watch.choice().on(Key::Space).on_pad(PadButton::North),
        ];
        let copies = [
            Command::Tool(Tool::Copy).choice().on_pad(PadButton::LeftTrigger),
            Command::Tool(Tool::CopyAll).choice().on_pad(PadButton::RightTrigger),
        ];
        let other = is_match.then(|| Command::OtherPlayer.choice());
        choices.into_iter().chain(other).chain(copies).collect()
    }

    pub(crate) fn command_for(&self, control: Control) -> Option<Command> {
        let all = [self.buttons(), self.choices()].concat();

        match control.key() {
            Key::Home => Some(Command::Moment(0)),
            Key::End => Some(Command::Moment(usize::MAX)),
            key => on_pad(all.clone(), control).or(chosen(all, key)),
        }
    }

    pub fn study(&self, text: &Text, now: Duration) -> Study<'_> {
        let (reviewing, scene) = (
            self.reviewing.borrow(),
            Scene { props: &self.props, state: &self.state, play: None, now },
        );
        let Some(moment) = reviewing.moments().get(self.place) else {
            return Study::new(scene, text.get("review"), reviewing.status(text));
        };
        let last = reviewing.moments()[reviewing.moments().len() - 1].number;
        let mut caption = text.fill(
            "piece-of",
            &[("piece", &moment.number.to_string()), ("pieces", &last.to_string())],
        );
        if reviewing.record.rule_set().rules().rounds() > 1 {
            caption = format!("{} · {caption}", text.count("round-number", moment.round.into()));
        }
        if reviewing.record.outcome().players.len() == 2 {
            caption = format!("{} · {caption}", scene.name(reviewing.player, text));
        }
        let judgement = reviewing.judgements.get(self.place);
        let heading = judgement
            .map_or("judging".into(), |own| format!("verdict-{}", verdict_name(own.verdict)));
        let mut study = Study {
            buttons: self.buttons(),
            focus: Some(0),
            tally: Some(tally(&reviewing, text)),
            timeline: Some(timeline(&reviewing, self.place)),
            ..Study::new(scene, caption, text.get(&heading))
        };
        if let Some((line, _)) = &self.line {
            (study.heading, study.mood) = (text.get("the-better-line"), Mood::Good);
            let [step, steps] = [self.step + 1, line.len()].map(|number| number.to_string());
            study.lines = vec![if self.step < line.len() {
                text.fill("line-step", &[("step", &step), ("steps", &steps)])
            } else {
                text.get("line-end")
            }];
            line.get(self.step)
                .into_iter()
                .for_each(|own| study.mark(own.played.piece, Mark::Better));
            return study;
        }
        study.compare(moment, judgement);
        study.lines = judgement.map(|own| advise(moment, own, text)).unwrap_or_default();
        let is_about_keys =
            judgement.is_some_and(|own| matches!(own.reason, Some(Reason::ExtraKeys(_))));
        let presses = self.presses.as_ref().filter(|_| is_about_keys);
        study.presses =
            presses.map(|moves| spell(moment.held, moves, scene.rules(), text)).unwrap_or_default();
        study
    }
}

fn tally(reviewing: &Reviewing, text: &Text) -> Tally {
    let bar = |(label, own)| {
        (
            text.get(label),
            reviewing.judgements.iter().filter(|judged| mood(judged.verdict) == own).count(),
            own,
        )
    };
    Tally {
        caption: if reviewing.is_done() { text.get("whole-game") } else { reviewing.status(text) },
        figure: [
            accuracy(&reviewing.judgements).map_or("–".into(), |share| format!("{share}%")),
            text.get("accuracy-word"),
        ],
        bars: [
            ("best-or-close", Mood::Good),
            ("inaccuracies", Mood::Doubtful),
            ("mistakes", Mood::Bad),
        ]
        .map(bar)
        .into(),
    }
}

/// Form falls by what each piece costs, and mends over the next few.
fn timeline(reviewing: &Reviewing, at: usize) -> Timeline {
    let points = reviewing.judgements.iter().scan(1.0f32, |form, own| {
        *form = (1.0 - (1.0 - *form) * 0.75) * (1.0 - (own.cost as f32 / 200.0).min(0.9));
        Some((*form, (own.verdict > Verdict::Good).then(|| mood(own.verdict))))
    });
    let moments = reviewing.moments();
    let rounds =
        (1..moments.len()).filter(|&place| moments[place].round != moments[place - 1].round);
    Timeline { points: points.collect(), pieces: moments.len(), rounds: rounds.collect(), at }
}
