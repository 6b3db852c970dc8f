//! What lies over the field: dialogs, the countdown and banners.

use fangkuai_app::{App, Command, Menu, Play, Question, Stage, Text};
use ratatui::layout::Rect;

use crate::sheet::{Sheet, Skin, after, button_width, centred, ink, row, width};

/// `over` is the fields.
pub fn show(sheet: &mut Sheet<'_>, app: &App, play: &Play, over: Rect) {
    let text = app.text();
    let skin = play.game().theme.dialog.map_or(Skin::PLAIN, |look| Skin {
        fill: look.fill,
        edge: look.edge,
        text: look.text,
        quiet: look.text,
        accent: look.accent,
    });
    let banner = |heading| Message { heading, lines: Vec::new(), menu: None, flat: true };
    let (message, click) = match play.stage() {
        Stage::Opening => (banner(text.get("any-key-starts")), Some(Command::Resume)),
        Stage::LastLook { .. } => (banner(play.verdict(text)), Some(Command::Results)),
        Stage::Countdown { count, .. } => (banner(count.to_string()), None),
        Stage::Dialog(dialog) => {
            let (heading, lines) = play.words(dialog.question(), text);
            (
                Message {
                    heading,
                    lines,
                    menu: Some(dialog.menu()),
                    flat: dialog.question() != Question::Paused,
                },
                None,
            )
        }
        Stage::Running { .. } | Stage::Still => return,
    };
    sheet.target(over, Vec::from_iter(click));
    message.show(sheet, over, skin, text);
}

struct Message<'a> {
    heading: String,
    lines: Vec<String>,
    menu: Option<&'a Menu>,
    /// Whether the buttons may stand side by side.
    flat: bool,
}

impl Message<'_> {
    fn show(&self, sheet: &mut Sheet<'_>, over: Rect, skin: Skin, text: &Text) {
        let choices = self.menu.map_or(&[][..], Menu::choices);
        let widths: Vec<u16> = choices.iter().map(|&choice| button_width(choice, text)).collect();
        let across = widths.iter().map(|width| width + 1).sum::<u16>().saturating_sub(1);
        let in_a_row = self.flat && across + 4 <= sheet.area().width;
        let buttons =
            if in_a_row { across } else { widths.iter().max().map_or(0, |widest| widest + 4) };
        let columns = self
            .lines
            .iter()
            .chain([&self.heading])
            .map(|line| width(line))
            .fold(buttons, u16::max);
        let words = 1 + self.lines.len() as u16;
        let below = if choices.is_empty() {
            0
        } else if in_a_row {
            2
        } else {
            1 + choices.len() as u16
        };

        let size = centred(sheet.area(), columns + 4, words + below + 2);
        let x = (over.x + over.width / 2).saturating_sub(size.width / 2);
        let inner = sheet.frame(Rect { x, ..size }.clamp(sheet.area()), skin);
        sheet.write_centred(row(inner, 0), &self.heading, ink(skin.accent).bold());
        for (line, index) in self.lines.iter().zip(1..) {
            sheet.write_centred(row(inner, index), line, ink(skin.text));
        }
        let place = |index: usize| match in_a_row {
            true => {
                let before: u16 = widths[..index].iter().map(|width| width + 1).sum();
                Rect {
                    width: widths[index],
                    ..after(centred(row(inner, words + 1), across, 1), before)
                }
            }
            false => row(inner, words + 1 + index as u16),
        };
        self.menu.into_iter().for_each(|menu| sheet.buttons(menu, text, skin, place));
    }
}
