//! The parts of the page that are outside the canvas.

use fangkuai_app::Place;
use fangkuai_app::view::game::TouchAction;
use fangkuai_app::view::game::TouchControl;
use fangkuai_app::{App, Request};
use fangkuai_engine::Button;
use wasm_bindgen::prelude::wasm_bindgen;

#[wasm_bindgen]
extern "C" {
    /// The object that `page.js` starts the program with. No method may call back into it.
    #[derive(Clone)]
    pub type Page;

    #[wasm_bindgen(method)]
    pub fn now(this: &Page) -> f64;
    #[wasm_bindgen(method, js_name = setTitle)]
    fn set_title(this: &Page, title: &str, language: &str);
    #[wasm_bindgen(method, js_name = lightControl)]
    fn light_control(this: &Page, button: &str);
    #[wasm_bindgen(method, js_name = clearControls)]
    fn clear_controls(this: &Page);
    #[wasm_bindgen(method, js_name = addControl)]
    fn add_control(this: &Page, hand: usize, button: &str, label: &str);
    #[wasm_bindgen(method, js_name = setPlace)]
    fn set_place(this: &Page, depth: usize, place: Option<String>);
    #[wasm_bindgen(method)]
    fn download(this: &Page, name: &str, bytes: &[u8]);
    #[wasm_bindgen(method, js_name = keepStorage)]
    pub fn keep_storage(this: &Page);
    #[wasm_bindgen(method, js_name = pickFile)]
    fn pick_file(this: &Page);
    #[wasm_bindgen(method)]
    fn copy(this: &Page, text: &str);
    #[wasm_bindgen(method, js_name = copyPicture)]
    fn copy_picture(this: &Page, png: &[u8]);

    #[wasm_bindgen(method, js_name = askText)]
    fn ask_text(this: &Page, question: &str, text: &str);
    #[wasm_bindgen(method, js_name = stopAsking)]
    fn stop_asking(this: &Page);
    #[wasm_bindgen(method)]
    pub fn origin(this: &Page) -> String;
    #[wasm_bindgen(method)]
    pub fn link(this: &Page) -> String;
    #[wasm_bindgen(method)]
    pub fn secret(this: &Page) -> u64;
    #[wasm_bindgen(method, js_name = openSocket)]
    pub fn open_socket(this: &Page, url: &str) -> PageSocket;
}

#[wasm_bindgen]
extern "C" {
    /// One connection to a room, as `socket.js` has it.
    pub type PageSocket;

    #[wasm_bindgen(method)]
    pub fn send(this: &PageSocket, message: &[u8]);
    /// The oldest message that has come.
    #[wasm_bindgen(method)]
    pub fn take(this: &PageSocket) -> Option<Vec<u8>>;
    #[wasm_bindgen(method, js_name = hasEnded)]
    pub fn has_ended(this: &PageSocket) -> bool;
    #[wasm_bindgen(method)]
    pub fn close(this: &PageSocket);
}

/// The name of the one touch control that is no button of the game.
const PAUSE: &str = "pause";

/// What the touch control with this name does.
pub fn action_named(hand: usize, name: &str) -> Option<TouchAction> {
    if name == PAUSE {
        return Some(TouchAction::Pause);
    }
    let &button = Button::ALL.iter().find(|button| button.name() == name)?;
    Some(TouchAction::Button { hand, button })
}

/// What the page has been told, so that it is told only of changes.
#[derive(Default)]
pub struct Mirror {
    title: String,
    /// The tag of the title's language.
    language: &'static str,
    controls: Vec<TouchControl>,
    /// The button whose control is lit.
    wanted_button: Option<Button>,
    /// How many steps Back has to go, and where a reload leads.
    place: (usize, Option<Place>),
    is_typing: bool,
}

impl Mirror {
    /// Brings the page up to date with the app, and carries out the app's requests.
    pub fn follow(&mut self, page: &Page, app: &mut App) {
        let title = app.title();
        let language = app.text().language().tag();
        if title != self.title || language != self.language {
            page.set_title(&title, language);
            self.title = title;
            self.language = language;
        }

        let controls = app.touch_controls();
        if controls != self.controls {
            page.clear_controls();
            for control in &controls {
                let (hand, name) = match control.action {
                    TouchAction::Button { hand, button } => (hand, button.name()),
                    TouchAction::Pause => (0, PAUSE),
                };
                page.add_control(hand, name, &control.label);
            }
            self.controls = controls;
        }
        if app.wanted_button() != self.wanted_button {
            self.wanted_button = app.wanted_button();
            page.light_control(self.wanted_button.map_or("", Button::name));
        }

        let place = (app.depth(), app.place());
        if place != self.place {
            page.set_place(place.0, place.1.as_ref().map(Place::to_text));
            self.place = place;
        }
        let was_typing = std::mem::replace(&mut self.is_typing, app.is_typing());
        if was_typing && !self.is_typing {
            page.stop_asking();
        }
        for request in app.take_requests() {
            carry_out(page, request);
        }
    }
}

fn carry_out(page: &Page, request: Request) {
    match request {
        Request::Download { name, bytes } => page.download(&name, &bytes),
        Request::PickFile => page.pick_file(),
        Request::Copy(text) => page.copy(&text),
        Request::CopyPicture(picture) => page.copy_picture(&picture.png),
        // The browser pastes by itself.
        Request::Paste => {}
        Request::AskText { question, text } => page.ask_text(&question, &text),
    }
}
