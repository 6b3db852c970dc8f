//! Turns the screens' state into views.

use fangkuai_engine::{Event, Piece, Spin};

use super::{App, Overlay, Screen};
use crate::command::Command as Any;
use crate::view::dialogs::*;
use crate::view::field as f;
use crate::view::game as g;
use crate::view::widgets::{self as w, KeyLine, Labelled, MenuView, Offer, Pills, Rank};
use crate::view::{self as v, Frame, View};
use crate::{Choice, Command, Front, Menu, Scene, Text, Tool, Transport};

impl crate::command::CommandEnum for Command {}

fn offer(choice: Choice, text: &Text) -> Offer {
    let rank = match choice.command {
        Command::Help => Rank::Help,
        Command::Language => Rank::Language,
        _ => Rank::Usual,
    };
    let is_on_phone = matches!(
        choice.command,
        Command::Mute | Command::Language | Command::OpenFile | Command::Back | Command::Try
    );
    Offer {
        label: text.get(choice.label),
        cap: text.cap(choice),
        command: choice.command.into(),
        rank,
        is_on_phone,
    }
}
fn offers(choices: &[Choice], text: &Text) -> Vec<Offer> {
    choices.iter().map(|&choice| offer(choice, text)).collect()
}
fn focus(index: usize) -> Any {
    Command::Focus(index).into()
}
fn menu(menu: &Menu, text: &Text) -> MenuView {
    MenuView { buttons: offers(menu.choices(), text), focus: menu.focus(), set_focus: focus }
}
fn lines(lines: Vec<crate::KeyLine>) -> Vec<KeyLine> {
    lines.into_iter().map(|line| KeyLine { keys: line.keys, label: line.label }).collect()
}
fn piece(piece: Piece) -> f::PieceView {
    f::PieceView { letter: piece.letter(), cells: piece.cells().collect() }
}
fn preview(piece: Piece) -> f::Preview {
    f::Preview { letter: piece.letter(), cells: piece.shape().cells().collect() }
}
fn mood(mood: crate::Mood) -> w::Mood {
    [w::Mood::Plain, w::Mood::Good, w::Mood::Doubtful, w::Mood::Bad][mood as usize]
}
fn labelled(items: Vec<(String, String)>) -> Vec<Labelled> {
    items.into_iter().map(|(label, value)| Labelled { label, value }).collect()
}
fn chart(chart: crate::Chart) -> v::chart::Chart {
    v::chart::Chart {
        caption: chart.caption,
        labels: chart.labels,
        points: chart
            .points
            .iter()
            .map(|p| v::chart::Point { height: p.height, best: p.best })
            .collect(),
    }
}
fn row(row: crate::Row) -> v::form::Row {
    use crate::Field as F;
    use v::form::Value as V;
    let value = match row.field {
        F::Choice(a) => V::Choice(a),
        F::Slider(a, b) => V::Slider(a, b),
        F::Switch(a) => V::Switch(a),
        F::Keys(a) => V::Keys(a),
        F::Text(a, b) => V::Text(a, b),
        F::Prompt(a) => V::Prompt(a),
        F::Button => V::Button,
        F::Remark | F::Pages(..) => V::Remark,
    };
    v::form::Row { label: row.label, value, warning: row.warning }
}
fn edit(edit: v::form::Edit) -> Any {
    use v::form::Edit as E;
    Command::Edit(match edit {
        E::Step(a) => crate::Edit::Step(a),
        E::Slide(a) => crate::Edit::Slide(a),
        E::Enter => crate::Edit::Enter,
        E::Remove => crate::Edit::Remove,
    })
    .into()
}

fn game<'a>(scene: Scene<'a>, front: Front, text: &Text) -> g::GameView<'a> {
    let (theme, rules) = (scene.theme(), scene.rules());
    let play = scene.play.filter(|_| front != Front::Touch);
    let caption = |panel, usual| f::Caption {
        themed: text.panel_caption(panel, usual),
        usual: text.get(usual),
    };
    let field = |(player, game): (usize, &fangkuai_engine::Game)| {
        let (well, [next, hold]) = (game.well(), scene.queue_panels());
        let mut effects = Vec::new();
        for happening in scene.recent(player) {
            let mut add = |kind| {
                effects.push(f::Effect { age: (scene.now - happening.at).as_secs_f32(), kind })
            };
            match happening.event {
                Event::HardDropped(p, rows) => {
                    add(f::EffectKind::HardDrop { piece: piece(p), rows })
                }
                Event::Bumped(wall) => add(f::EffectKind::Bump { direction: wall.step() }),
                Event::Locked(placed) => {
                    if placed.received > 0 {
                        add(f::EffectKind::Rise { rows: placed.received })
                    }
                    if placed.lines() > 0 {
                        add(f::EffectKind::Clear(f::Clear {
                            rows: placed.rows().collect(),
                            letter: placed.piece.letter(),
                            is_big: placed.lines() >= 4 || placed.spin != Spin::None,
                            is_perfect: placed.perfect,
                            may_flash: happening.flashes,
                        }))
                    } else if happening.flashes {
                        add(f::EffectKind::Lock(piece(
                            placed.piece.moved(0, placed.received.into()),
                        )))
                    }
                }
                _ => {}
            }
        }
        let reading = |(figure, panel): (crate::Figure, &'a crate::theme::Panel)| {
            let old = scene.figure(figure, player, panel.places, text)?;
            Some(f::Reading {
                figure,
                caption: caption(panel, old.label),
                words: old.words,
                tint: old.tint.map(|tint| [f::Tint::Good, f::Tint::Bad][tint as usize]),
            })
        };
        f::FieldView {
            name: scene.name(player, text),
            is_minor: scene.game().is_challenge() && player == 1,
            columns: rules.width(),
            rows: rules.height(),
            stack: scene.board(player).cells().collect(),
            piece: scene.piece(player).map(piece),
            ghost: scene.ghost(player).map(piece),
            clearing: game
                .clearing()
                .map(|(_, placed)| placed.rows().collect())
                .unwrap_or_default(),
            garbage: well.stack().incoming(),
            danger: scene.danger(player),
            spawn_warning: scene
                .spawn_warning(player)
                .map(|p| p.cells().collect())
                .unwrap_or_default(),
            finish_line: scene.finish_line(player),
            rows_left: scene.rows_left(player).filter(|_| scene.count().is_none()),
            marks: Vec::new(),
            paint: None,
            effects,
            next: next.map(|panel| f::QueueView {
                caption: caption(panel, "next"),
                slots: rules.previews(),
                pieces: well.previews().map(preview).collect(),
                is_spent: false,
            }),
            hold: hold.map(|panel| f::QueueView {
                caption: caption(panel, "hold"),
                slots: 1,
                pieces: well.held().into_iter().map(preview).collect(),
                is_spent: !well.can_hold(),
            }),
            readings: theme.panels.figures().filter_map(reading).collect(),
            callout: scene.callout(player, text).map(|c| f::Callout {
                above: c.above,
                name: c.name,
                below: c.below,
                letter: c.letter,
                age: c.age,
            }),
            lock: game.lock_progress().map(|lock| f::LockView {
                share_left: lock.left.0 as f32 / lock.delay.0 as f32,
                resets: lock.resets,
                resets_left: lock.resets_left,
                is_grounded: well.is_grounded(),
            }),
            keys: play.map(|play| lines(play.key_lines(player, text))).unwrap_or_default(),
            is_untouched: scene.state.totals(player).pieces == 0,
        }
    };
    let span = |axis: fn((u8, u8)) -> u8| {
        rules
            .spawns()
            .map(|p| {
                let places = p.shape().cells().map(axis);
                places.clone().max().unwrap_or(0) - places.min().unwrap_or(0) + 1
            })
            .max()
            .unwrap_or(1)
    };
    g::GameView {
        theme,
        picture: scene.media().picture.as_ref(),
        title: scene.game().title(text.language()),
        variant: crate::catalogue::variant(&scene.game().rule_set, text.language()),
        fields: scene.state.games().iter().enumerate().map(field).collect(),
        largest_piece: [span(|at| at.0), span(|at| at.1)],
        best_three: theme.panels.best_three.as_ref().map(|panel| g::BestThree {
            caption: caption(panel, "best-three"),
            scores: scene.table().best_three(),
        }),
        count: scene.count(),
        message: scene.message(text).map(|m| g::Message {
            heading: m.heading,
            lines: m.lines,
            menu: m.menu.map(|m| menu(m, text)),
            flat: m.flat,
            click: m.click.map(Any::from),
        }),
        retry_progress: scene.play.and_then(|play| play.retry_progress(scene.now)),
        key_help: play.map(|play| g::KeyHelp {
            commands: offers(&play.commands(front, text), text),
            exits: offers(&play.exits(), text).iter().map(Offer::key_line).collect(),
            teaches_keys: play.wants_key_hints(),
        }),
    }
}

impl App {
    pub fn frame(&self) -> Frame<'_> {
        let (text, front, now, home) = (self.text(), self.front(), self.now(), self.home());
        let mut footer = offers(&self.footer(), text);
        let page = match self.screen() {
            Screen::Home => View::Shelves(v::shelves::ShelvesView {
                shelves: home
                    .shelves()
                    .iter()
                    .map(|s| v::shelves::Shelf {
                        heading: text.get(s.label),
                        cards: s.cards.clone(),
                    })
                    .collect(),
                cards: home
                    .cards()
                    .iter()
                    .map(|card| v::shelves::CardView {
                        title: card.title(text),
                        summary: card.summary(text),
                        about: card.about(text).unwrap_or_default(),
                        has_options: card.has_options(),
                        status: match (&card.face, card.best(text)) {
                            (Err(error), _) => v::shelves::CardStatus::Broken(error.to_string()),
                            _ if home.is_unfinished(card) => v::shelves::CardStatus::Unfinished,
                            (_, Some(best)) => v::shelves::CardStatus::Best(best),
                            _ => v::shelves::CardStatus::NoBest(card.without_best(text)),
                        },
                        picture: card.face.as_ref().ok().map(|face| v::shelves::CardPicture {
                            theme: &face.game.theme,
                            emblem: card.emblem().map(preview),
                            stills: &face.lazy,
                        }),
                    })
                    .collect(),
                focus: home.focus(),
                set_focus: focus,
                play: Command::Play.into(),
                options: Command::Options.into(),
                reminders: self
                    .offers()
                    .into_iter()
                    .map(|(words, choices)| v::shelves::Reminder {
                        words,
                        offers: offers(&choices, text),
                    })
                    .collect(),
            }),
            Screen::Play(play) => View::Game(game(play.scene(now), front, text)),
            Screen::Replay(replay) => {
                let ([time, piece, speed], game) =
                    (replay.status(text), game(replay.scene(now), front, text));
                let buttons = (0..game.fields.len())
                    .map(|player| {
                        replay
                            .buttons(player, text)
                            .into_iter()
                            .map(|(label, is_down)| g::ButtonLight { label, is_down })
                            .collect()
                    })
                    .collect();
                View::Replay(g::ReplayView {
                    game,
                    buttons,
                    time,
                    piece,
                    speed,
                    share: replay.share(),
                    seek: |share| {
                        Command::Transport(Transport::Seek((share * 10_000.0) as u16)).into()
                    },
                })
            }
            Screen::Review(_) | Screen::Practice(_) => {
                let old = self.study().expect("it is a study");
                for (offer, choice) in footer.iter_mut().zip(self.footer()) {
                    if [fangkuai_engine::Key::Left, fangkuai_engine::Key::Up].contains(&choice.key)
                    {
                        offer.rank = Rank::Implied
                    }
                    offer.is_on_phone = front != Front::Touch
                        || (matches!(
                            choice.command,
                            Command::Back | Command::Moment(_) | Command::OtherPlayer
                        ) && !old.buttons.iter().any(|b| b.label == choice.label));
                }
                let mut game = game(old.scene, front, text);
                game.fields[0].marks = old
                    .marks
                    .iter()
                    .map(|&(cell, mark)| {
                        (
                            cell,
                            match mark {
                                crate::Mark::Played(a, b) => f::Mark::Played(a, mood(b)),
                                crate::Mark::Better => f::Mark::Better,
                                crate::Mark::Hole => f::Mark::Hole,
                                crate::Mark::Cursor => f::Mark::Cursor,
                            },
                        )
                    })
                    .collect();
                if old.is_paintable {
                    game.fields[0].paint =
                        Some(|cell, fill| Command::Tool(Tool::Set(cell, fill)).into())
                }
                View::Study(v::study::StudyView {
                    game,
                    caption: old.caption,
                    heading: old.heading,
                    mood: mood(old.mood),
                    lines: old.lines,
                    presses: old.presses,
                    entry: old.entry,
                    buttons: offers(&old.buttons, text),
                    focus: old.focus,
                    tally: old.tally.map(|t| v::study::Tally {
                        caption: t.caption,
                        figure: t.figure[0].clone(),
                        unit: t.figure[1].clone(),
                        bars: t
                            .bars
                            .into_iter()
                            .map(|(label, count, m)| v::study::Bar { label, count, mood: mood(m) })
                            .collect(),
                    }),
                    timeline: old.timeline.map(|t| v::study::Timeline {
                        points: t
                            .points
                            .iter()
                            .map(|&(form, m)| v::study::FormPoint { form, fault: m.map(mood) })
                            .collect(),
                        pieces: t.pieces,
                        rounds: t.rounds,
                        at: t.at,
                        go_to: |at| Command::Moment(at).into(),
                    }),
                })
            }
            Screen::Results(results) => {
                use v::results as r;
                let (summary, rows) = (results.summary(), results.summary().details(text));
                let history = if summary.is_solo() {
                    let aside = results.aside(text);
                    r::History::Solo {
                        chart: chart(results.chart(text)),
                        is_charted: summary.place().is_some(),
                        aside: r::Aside {
                            caption: aside.caption,
                            items: labelled(aside.items),
                            lit: aside.lit,
                        },
                    }
                } else {
                    r::History::Match {
                        caption: text.get("wins"),
                        standings: (0..2)
                            .map(|p| r::Standing {
                                name: summary.name(p, text),
                                wins: summary.wins()[p],
                                place: summary.outcome().winner.map(|w| 1 + usize::from(w != p)),
                            })
                            .collect(),
                    }
                };
                View::Results(r::ResultsView {
                    heading: results.heading(text),
                    headline: summary.headline(text),
                    verdict: results
                        .verdict(text)
                        .map(|v| r::Verdict { words: v.words, good: v.good }),
                    details: (0..rows[0].len())
                        .map(|c| r::Detail {
                            caption: rows[0][c].0.clone(),
                            values: rows.iter().map(|row| row[c].1.clone()).collect(),
                        })
                        .collect(),
                    history,
                    coach: r::CoachPanel {
                        caption: results.coach_caption(text),
                        status: results.coach_status(text),
                        costliest: results
                            .costliest(text)
                            .into_iter()
                            .map(|c| r::Costly {
                                offer: Offer { label: c.piece, ..offer(c.choice, text) },
                                reason: c.reason,
                                mood: mood(c.mood),
                            })
                            .collect(),
                    },
                    menu: menu(results.menu(), text),
                })
            }
            Screen::Records(records) => {
                use crate::View as P;
                use v::records as r;
                let charts = || Vec::from_iter(records.charts(text).into_iter().map(chart));
                let body = match records.view() {
                    P::Best | P::History if records.lines() > 0 => {
                        r::RecordsBody::Games(r::GameList {
                            headings: crate::Records::COLUMNS.map(|id| text.get(id)),
                            count: records.lines(),
                            line: Box::new(move |row| {
                                let l = records.line(row, text);
                                r::GameLine {
                                    lead: l.lead,
                                    cells: l.cells,
                                    is_best: l.is_best,
                                    is_ranked: l.is_ranked,
                                    has_record: l.has_record,
                                }
                            }),
                            has_long_leads: records.page() == 0,
                            focus: records.row(),
                            set_focus: |row| Command::Row(row).into(),
                            watch: Command::Watch.into(),
                            delete: Command::Delete.into(),
                            download: front.transfers_files().then(|| Command::Download.into()),
                        })
                    }
                    P::Progress if !charts().is_empty() => r::RecordsBody::Charts(charts()),
                    P::Coach if !charts().is_empty() => r::RecordsBody::Coach {
                        accuracy: charts().remove(0),
                        habits_caption: text.get("commonest-fault"),
                        habits: records
                            .habits(text)
                            .into_iter()
                            .map(|[when, fault, rate]| r::Habit { when, fault, rate })
                            .collect(),
                    },
                    P::Totals => r::RecordsBody::Totals(labelled(records.totals(text))),
                    _ => r::RecordsBody::Empty(records.nothing(text)),
                };
                View::Records(r::RecordsView {
                    tables: (0..records.pages()).map(|page| records.title(page, text)).collect(),
                    table: records.page(),
                    are_tables_focused: records.row().is_none(),
                    choose_table: focus,
                    note: records.note(text),
                    pages: Pills {
                        names: P::ALL.map(|view| text.get(view.label())).into(),
                        current: records.view() as usize,
                        is_focused: false,
                        choose: |page| Command::View(page).into(),
                    },
                    body,
                })
            }
            Screen::Settings(setup) => {
                let old = self.settings_form(setup);
                let crate::Field::Pages(names, current) = old.rows[0].field.clone() else {
                    unreachable!("the pages come first")
                };
                let wanted = if setup.is_trying() { Command::Back } else { Command::Try };
                View::Form(v::form::FormView {
                    pages: Some(Pills {
                        names,
                        current,
                        is_focused: old.focus == 0,
                        choose: |page| Command::View(page).into(),
                    }),
                    note: old.rows[old.focus].note.clone(),
                    form: v::form::Form {
                        rows: old.rows.into_iter().skip(1).map(row).collect(),
                        focus: old.focus.checked_sub(1),
                        set_focus: |row| focus(row + 1),
                        edit,
                    },
                    test_board: setup.trial(now).map(|scene| v::form::TestBoardView {
                        game: game(scene, front, text),
                        has_keys: setup.is_trying(),
                        click: Command::Try.into(),
                        offer: self
                            .footer()
                            .into_iter()
                            .find(|c| c.command == wanted)
                            .map(|c| offer(c, text)),
                    }),
                })
            }
        };
        fn list<'a>(list: crate::List<'a>, text: &Text) -> View<'a> {
            View::List(ListView {
                title: list.title,
                note: list.note,
                rows: list.rows,
                focus: list.focus,
                set_focus: focus,
                click: list.click.map(Any::from),
                offers: offers(&list.choices, text),
            })
        }
        let overlay = self.overlay().map(|overlay| match overlay {
            Overlay::Help(help) => View::Help(HelpView {
                title: help.title(text),
                about: help.about(text),
                footnote: help.footnote(text),
                close: offer(help.close(), text),
                columns: help
                    .columns(text)
                    .into_iter()
                    .map(|(heading, l)| KeyColumn { heading, lines: lines(l) })
                    .collect(),
            }),
            Overlay::Options(options) => {
                let (card, form) = (home.focused(), options.form(home, text));
                View::Options(OptionsView {
                    title: card.title(text),
                    note: options.note(home, text),
                    has_best: card.best(text).is_some(),
                    about: card.about(text).unwrap_or_default(),
                    form: v::form::Form {
                        rows: form.rows.into_iter().map(row).collect(),
                        focus: Some(form.focus),
                        set_focus: focus,
                        edit,
                    },
                    buttons: offers(&options.choices(home), text),
                    close: Command::Back.into(),
                })
            }
            Overlay::Confirm(question) => View::Question(QuestionView {
                heading: question.heading.clone(),
                words: question.words.clone(),
                menu: menu(&question.menu, text),
            }),
            Overlay::Picker(shown) => list(shown.list(text), text),
            Overlay::ThemeFiles(shown) => list(shown.list(text), text),
            Overlay::Licences(shown) => list(shown.list(text), text),
        });
        let notice = self.notice().map(|notice| v::NoticeView {
            heading: text.get(notice.heading),
            detail: if self.is_playing() { String::new() } else { notice.detail.clone() },
            is_trouble: notice.tone == crate::Tone::Trouble,
            is_compact: self.is_playing(),
            dismiss: Command::DismissNotice.into(),
        });
        let tabs = self
            .tabs()
            .into_iter()
            .map(|tab| v::TabView {
                label: text.get(tab.label),
                is_current: Some(tab.command) == self.tab().map(Command::Open),
                open: tab.command.into(),
            })
            .collect();
        Frame { page, overlay, notice, tabs, footer }
    }

    /// Ends the program, where there is no window to close.
    pub fn ask_to_leave(&mut self) {
        self.leaving = true;
    }

    /// The controls that a page draws for fingers.
    pub fn touch_controls(&self) -> Vec<g::TouchControl> {
        let (buttons, rules, exits): (Vec<_>, _, _) = match self.screen() {
            Screen::Play(play) => (play.buttons().collect(), play.rules(), play.exits()),
            Screen::Practice(practice) => {
                (practice.game_buttons().collect(), practice.scene(self.now()).rules(), Vec::new())
            }
            _ => return Vec::new(),
        };
        let text = self.text();
        let buttons = buttons.into_iter().map(|(player, button, key)| g::TouchControl {
            player,
            name: button.name(),
            key: key.to_string(),
            label: text.button(button, rules),
        });
        buttons
            .chain(exits.into_iter().map(|exit| g::TouchControl {
                player: 0,
                name: exit.label,
                key: exit.key.to_string(),
                label: text.get(exit.label),
            }))
            .collect()
    }
}
