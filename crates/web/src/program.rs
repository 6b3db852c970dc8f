//! Starting the program, and the calls by which the page tells it of events.

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui;
use fangkuai_app::app_command::AppCommand;
use fangkuai_app::{App, Front, Host, Launch, PadEvent, Place};
use fangkuai_library::settings::PadButton;
use fangkuai_window::{View, key_at, paint_poster};
use wasm_bindgen::JsValue;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::network::PageNetwork;
use crate::page::{Page, action_named};
use crate::shared::Shared;
use crate::storage::LocalStorage;

/// The buttons in the order of the W3C's standard gamepad. The two gaps are its sticks, which can
/// also be pressed.
const PAD_BUTTONS: [Option<PadButton>; 16] = [
    Some(PadButton::South),
    Some(PadButton::East),
    Some(PadButton::West),
    Some(PadButton::North),
    Some(PadButton::LeftShoulder),
    Some(PadButton::RightShoulder),
    Some(PadButton::LeftTrigger),
    Some(PadButton::RightTrigger),
    Some(PadButton::Select),
    Some(PadButton::Start),
    None,
    None,
    Some(PadButton::Up),
    Some(PadButton::Down),
    Some(PadButton::Left),
    Some(PadButton::Right),
];

/// What eframe calls at each frame.
struct Frames {
    shared: Rc<RefCell<Shared>>,
    view: View,
}

impl eframe::App for Frames {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let shared = &mut *self.shared.borrow_mut();
        let now = shared.since_launch(shared.page.now());
        self.view.show(ui, &mut shared.app, now);
        shared.send_outputs();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        self.view.clear_colour().to_normalized_gamma_f32()
    }
}

/// The running program. Each `stamp` is a time of the page's, in milliseconds.
#[wasm_bindgen]
pub struct Program(Rc<RefCell<Shared>>);

#[wasm_bindgen]
pub async fn start(
    canvas: web_sys::HtmlCanvasElement,
    page: Page,
    locale: String,
) -> Result<Program, JsValue> {
    let runner = eframe::WebRunner::new();
    let shared = Rc::new(RefCell::new(Shared::new(new_app(locale, &page), page)));
    let frames = Frames { shared: shared.clone(), view: View::default() };
    let create = Box::new(move |creation: &eframe::CreationContext<'_>| {
        View::prepare(&creation.egui_ctx);
        frames.shared.borrow_mut().context = creation.egui_ctx.clone();
        Ok(Box::new(frames) as _)
    });
    runner.start(canvas, eframe::WebOptions::default(), create).await?;
    Ok(Program(shared))
}

fn new_app(locale: String, page: &Page) -> App {
    let (files, refusal) = LocalStorage::files();
    // A page has no threads, so work that is spawned is done at once.
    let network = Rc::new(PageNetwork(page.clone()));
    let host = Host {
        seed: random_seed,
        spawn: |work| work(),
        network,
        paint_poster: Some(paint_poster),
        ..Host::real(files)
    };
    let (mut app, _) = App::new(host, Launch { locale, ..Launch::default() });
    app.set_front(Front::Browser);
    if let Some(error) = refusal {
        app.report_unsaved(&error);
    }
    app
}

/// A seed of 53 bits, which is all that one of JavaScript's numbers holds.
fn random_seed() -> u64 {
    (js_sys::Math::random() * 2f64.powi(53)) as u64
}

#[wasm_bindgen]
impl Program {
    /// A key has gone down or up. `code` is a `KeyboardEvent.code`. Returns whether the game knows
    /// that key.
    pub fn key(&self, code: &str, down: bool, stamp: f64) -> bool {
        let Some(key) = key_at(code) else { return false };
        if down {
            self.tell(stamp, |app, now| app.key_down(key, now));
        } else {
            self.tell(stamp, |app, now| app.key_up(key, now));
        }
        true
    }

    /// A key has gone down that the game does not know, or that the browser keeps for itself.
    #[wasm_bindgen(js_name = unusableKey)]
    pub fn unusable_key(&self, stamp: f64) {
        self.tell(stamp, App::unusable_key);
    }

    /// Whether the next key is to be bound, so that the browser must not act on it.
    #[wasm_bindgen(js_name = isBinding)]
    pub fn is_binding(&self) -> bool {
        self.0.borrow().app.is_binding()
    }

    /// Whether Ctrl is down as a key of the game, and so makes no shortcut of other keys.
    #[wasm_bindgen(js_name = playsWithCtrl)]
    pub fn plays_with_ctrl(&self) -> bool {
        self.0.borrow().app.is_bound_ctrl_down()
    }

    /// An on-screen control has gone down or up.
    pub fn control(&self, hand: usize, name: &str, down: bool, stamp: f64) {
        if let Some(action) = action_named(hand, name) {
            self.tell(stamp, |app, now| app.touch(action, down, now));
        }
    }

    /// The browser's Back.
    pub fn back(&self, stamp: f64) {
        self.tell(stamp, |app, now| app.command(AppCommand::Back, now));
    }

    /// Goes to a place that the page was given before it was reloaded.
    #[wasm_bindgen(js_name = returnTo)]
    pub fn return_to(&self, place: &str, stamp: f64) {
        if let Some(place) = Place::from_text(place) {
            self.tell(stamp, |app, now| app.return_to(&place, now));
        }
    }

    /// The player has given the text that the page was asked for, or with none has cancelled.
    pub fn answer(&self, words: Option<String>) {
        self.tell(0.0, |app, _| app.answer(words.as_deref()));
    }

    /// A key was pressed with Ctrl or Command. Returns whether the game had a use for that.
    pub fn shortcut(&self, code: &str, stamp: f64) -> bool {
        let Some(key) = key_at(code) else { return false };
        self.tell(stamp, |app, now| app.shortcut(key, now))
    }

    pub fn paste(&self, text: &str, stamp: f64) {
        self.tell(stamp, |app, now| app.pasted(text, now));
    }

    /// A gamepad has come, with its name, or has gone.
    pub fn pad(&self, number: usize, name: Option<String>, stamp: f64) {
        let event = match name {
            Some(name) => PadEvent::Connected(name),
            None => PadEvent::Disconnected,
        };
        self.pad_event(number, event, stamp);
    }

    #[wasm_bindgen(js_name = padHasUnknownLayout)]
    pub fn pad_has_unknown_layout(&self, number: usize, stamp: f64) {
        self.pad_event(number, PadEvent::UnknownLayout, stamp);
    }

    #[wasm_bindgen(js_name = padButton)]
    pub fn pad_button(&self, number: usize, button: usize, down: bool, stamp: f64) {
        if let Some(&Some(button)) = PAD_BUTTONS.get(button) {
            self.pad_event(number, PadEvent::Button(button, down), stamp);
        }
    }

    /// Axis 0 runs rightwards, and axis 1 downwards.
    #[wasm_bindgen(js_name = padAxis)]
    pub fn pad_axis(&self, number: usize, axis: usize, travel: f32, stamp: f64) {
        let event = if axis == 0 { PadEvent::StickX(travel) } else { PadEvent::StickY(-travel) };
        self.pad_event(number, event, stamp);
    }

    /// The player has touched the screen, or is known to have no other way.
    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&self, touch: bool) {
        let front = if touch { Front::Touch } else { Front::Browser };
        self.tell(0.0, |app, _| app.set_front(front));
    }

    #[wasm_bindgen(js_name = allowSound)]
    pub fn allow_sound(&self) {
        let shared = &mut *self.0.borrow_mut();
        shared.allow_sound();
        shared.send_outputs();
    }

    pub fn blur(&self, stamp: f64) {
        self.tell(stamp, App::focus_lost);
    }

    #[wasm_bindgen(js_name = warnOfClearing)]
    pub fn warn_of_clearing(&self, stamp: f64) {
        self.tell(stamp, |app, _| app.warn_of_clearing());
    }

    /// A hidden page may be thrown away with no further word, and another tab may take up its game.
    pub fn hide(&self, stamp: f64) {
        self.tell(stamp, App::put_aside);
    }

    /// The page has the focus again, and another tab may have changed what is stored.
    pub fn focus(&self, stamp: f64) {
        self.tell(stamp, |app, now| {
            app.update(now);
            app.focus_gained();
        });
    }

    /// Starts the game that the address names. The page has decoded the part after `#`.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, rules: &str, seed: Option<String>, stamp: f64) {
        self.tell(stamp, |app, now| app.follow_link(rules, seed.as_deref(), now));
    }

    /// Shows the game whose code is in the address.
    #[wasm_bindgen(js_name = openCode)]
    pub fn open_code(&self, code: &str, stamp: f64) {
        self.tell(stamp, |app, now| app.open_code(code, now));
    }

    /// Goes into the room that the address names.
    pub fn join(&self, link: &str, stamp: f64) {
        self.tell(stamp, |app, now| app.join(link, false, now));
    }

    /// Something has come from a room. A hidden page has no frames, so this is what keeps its board going.
    pub fn hear(&self, stamp: f64) {
        self.tell(stamp, App::update);
    }

    pub fn open(&self, name: &str, bytes: &[u8], stamp: f64) {
        self.tell(stamp, |app, now| app.import_bytes(name, bytes, now));
    }
}

impl Program {
    fn pad_event(&self, number: usize, event: PadEvent, stamp: f64) {
        self.tell(stamp, |app, now| app.pad(number, &event, now));
    }

    /// Makes a change to the app, and has its result heard at once and then painted.
    fn tell<T>(&self, stamp: f64, change: impl FnOnce(&mut App, Duration) -> T) -> T {
        let shared = &mut *self.0.borrow_mut();
        let now = shared.since_launch(stamp);
        let answer = change(&mut shared.app, now);
        shared.send_outputs();
        shared.context.request_repaint();
        answer
    }
}
