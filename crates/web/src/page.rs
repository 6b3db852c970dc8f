//! The parts of the page that are outside the canvas.

use fangkuai_app::{App, Request, Screen};
use wasm_bindgen::prelude::*;

#[wasm_bindgen]
extern "C" {
    /// The object that `page.js` starts the program with. No method may call back into it.
    pub type Page;

    #[wasm_bindgen(method)]
    pub fn now(this: &Page) -> f64;
    #[wasm_bindgen(method, js_name = setTitle)]
    fn set_title(this: &Page, title: &str, language: &str);
    #[wasm_bindgen(method, js_name = clearControls)]
    fn clear_controls(this: &Page);
    #[wasm_bindgen(method, js_name = addControl)]
    fn add_control(this: &Page, player: usize, button: &str, key: &str, label: &str);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = keepStorage)]
    pub fn keep_storage(this: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);

    #[wasm_bindgen(method, js_name = askText)]
    fn ask_text(this: &Page, question: &str, text: &str);
}

#[derive(PartialEq)]
struct Control {
    player: usize,
    button: &'static str,
    /// The key that it stands for.
    key: String,
    label: String,
}

/// What the page has been told, so that it is told only of changes.
#[derive(Default)]
pub struct Mirror {
    title: (String, &'static str),
    controls: Vec<Control>,
}

impl Mirror {
    pub fn follow(&mut self, page: &Page, app: &mut App) {
        let title = (app.title(), app.text().language().tag());
        if title != self.title {
            page.set_title(&title.0, title.1);
            self.title = title;
        }
        let controls = controls(app);
        if controls != self.controls {
            page.clear_controls();
            controls.iter().for_each(|c| page.add_control(c.player, c.button, &c.key, &c.label));
            self.controls = controls;
        }
        for request in app.take_requests() {
            match request {
                Request::Download { name, bytes } => page.download(&name, &bytes),
                Request::PickFile => page.pick_file(),
                Request::Copy(text) => page.copy(&text),
                // The browser pastes by itself.
                Request::Paste => {}
                Request::AskText { question, text } => page.ask_text(&question, &text),
            }
        }
    }
}

/// A control for each button of the game in play, and one for each way to stop it.
fn controls(app: &App) -> Vec<Control> {
    let (buttons, rules, exits): (Vec<_>, _, _) = match app.screen() {
        Screen::Play(play) => (play.buttons().collect(), play.rules(), play.exits()),
        Screen::Practice(practice) => {
            (practice.game_buttons().collect(), practice.scene(app.now()).rules(), Vec::new())
        }
        _ => return Vec::new(),
    };
    let text = app.text();
    let buttons = buttons.into_iter().map(|(player, button, key)| Control {
        player,
        button: button.name(),
        key: key.to_string(),
        label: text.button(button, rules),
    });
    let exits = exits.into_iter().map(|exit| Control {
        player: 0,
        button: exit.label,
        key: exit.key.to_string(),
        label: text.get(exit.label),
    });
    buttons.chain(exits).collect()
}
