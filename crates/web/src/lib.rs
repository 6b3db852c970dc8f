//! Internal to Fangkuai: the window, hosted in a browser. `page/page.js` is the other half, and
//! listens to the document.
#![cfg(target_arch = "wasm32")]

mod items;
mod owner;
mod page;
mod storage;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::Duration;

use eframe::egui;
use fangkuai_app::{App, Front, Host, Launch, PadButton, PadEvent};
use fangkuai_audio::Audio;
use fangkuai_window::{View, key_at};
use page::{Mirror, Page};
use storage::LocalStorage;
use wasm_bindgen::prelude::*;

/// In the order of the W3C's standard gamepad, whose sticks can also be pressed.
const PAD_BUTTONS: [Option<PadButton>; 16] = {
    use PadButton::*;
    [
        Some(South),
        Some(East),
        Some(West),
        Some(North),
        Some(LeftShoulder),
        Some(RightShoulder),
        Some(LeftTrigger),
        Some(RightTrigger),
        Some(Select),
        Some(Start),
        None,
        None,
        Some(Up),
        Some(Down),
        Some(Left),
        Some(Right),
    ]
};

/// What the frames and the page's events both work on.
struct Shared {
    app: App,
    page: Page,
    mirror: Mirror,
    /// Browsers allow sound only after a key or a click.
    audio: Option<Audio>,
    context: egui::Context,
    /// The page's time when the game appeared, in milliseconds.
    launched: f64,
}

impl Shared {
    fn since_launch(&self, stamp: f64) -> Duration {
        Duration::try_from_secs_f64((stamp - self.launched) / 1000.0).unwrap_or_default()
    }

    /// Passes on what the app has to say to the page and the speakers.
    fn settle(&mut self) {
        self.mirror.follow(&self.page, &mut self.app);
        // Firefox asks the player about it, which must not happen in the middle of a game.
        if !self.app.is_playing() && LocalStorage::take_has_new_file() {
            self.page.keep_storage();
        }
        match &mut self.audio {
            Some(audio) => audio.follow(&mut self.app),
            None => _ = self.app.take_sounds(),
        }
    }
}

struct Frames {
    shared: Rc<RefCell<Shared>>,
    view: View,
}

impl eframe::App for Frames {
    fn ui(&mut self, ui: &mut egui::Ui, _: &mut eframe::Frame) {
        let shared = &mut *self.shared.borrow_mut();
        let now = shared.since_launch(shared.page.now());
        self.view.show(ui, &mut shared.app, now);
        shared.settle();
    }

    fn clear_color(&self, _: &egui::Visuals) -> [f32; 4] {
        View::CLEAR_COLOUR.to_normalized_gamma_f32()
    }
}

/// The running program. Times are the page's, in milliseconds.
#[wasm_bindgen]
pub struct Program(Rc<RefCell<Shared>>);

#[wasm_bindgen]
pub async fn start(
    canvas: web_sys::HtmlCanvasElement,
    page: Page,
    locale: String,
) -> Result<Program, JsValue> {
    let runner = eframe::WebRunner::new();
    let (files, refusal) = LocalStorage::files();
    let seed = || (js_sys::Math::random() * 2f64.powi(53)) as u64;
    let host = Host { seed, spawn: |work| work(), ..Host::real(files) };
    let (mut app, _) = App::new(host, Launch { locale, ..Launch::default() });
    app.set_front(Front::Browser);
    refusal.iter().for_each(|error| app.report_unsaved(error));

    let (mirror, context) = (Mirror::default(), egui::Context::default());
    let shared = Rc::new(RefCell::new(Shared {
        app,
        launched: page.now(),
        page,
        mirror,
        audio: None,
        context,
    }));
    let frames = Frames { shared: shared.clone(), view: View::default() };
    let create = Box::new(move |creation: &eframe::CreationContext<'_>| {
        View::prepare(&creation.egui_ctx);
        frames.shared.borrow_mut().context = creation.egui_ctx.clone();
        Ok(Box::new(frames) as _)
    });
    runner.start(canvas, eframe::WebOptions::default(), create).await?;
    Ok(Program(shared))
}

#[wasm_bindgen]
impl Program {
    /// `code` is a `KeyboardEvent.code`. Returns whether the game knows that key.
    pub fn key(&self, code: &str, down: bool, stamp: f64) -> bool {
        key_at(code).map(|key| self.press(key, down, stamp)).is_some()
    }

    /// An on-screen control, by the name that it was given to the page with.
    pub fn control(&self, name: &str, down: bool, stamp: f64) {
        name.parse().into_iter().for_each(|key| self.press(key, down, stamp));
    }

    /// The text that the page was asked for, unless the player cancelled.
    pub fn answer(&self, words: Option<String>) {
        self.tell(0.0, |app, _| app.answer(words.as_deref()));
    }

    /// Ctrl or Command with a key. Returns whether the game had a use for that.
    pub fn shortcut(&self, code: &str, stamp: f64) -> bool {
        let mut used = false;
        self.tell(stamp, |app, now| used = key_at(code).is_some_and(|key| app.shortcut(key, now)));
        used
    }

    pub fn paste(&self, text: &str, stamp: f64) {
        self.tell(stamp, |app, now| app.pasted(text, now));
    }

    /// A gamepad has come, with its name, or has gone.
    pub fn pad(&self, number: usize, name: Option<String>, stamp: f64) {
        self.pad_event(number, name.map_or(PadEvent::Disconnected, PadEvent::Connected), stamp);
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
        self.pad_event(
            number,
            if axis == 0 { PadEvent::StickX(travel) } else { PadEvent::StickY(-travel) },
            stamp,
        );
    }

    /// The player has touched the screen, or is known to have no other way.
    #[wasm_bindgen(js_name = useTouch)]
    pub fn use_touch(&self, touch: bool) {
        self.tell(0.0, |app, _| app.set_front(if touch { Front::Touch } else { Front::Browser }));
    }

    #[wasm_bindgen(js_name = allowSound)]
    pub fn allow_sound(&self) {
        let shared = &mut *self.0.borrow_mut();
        shared.audio.get_or_insert_with(|| Audio::start(shared.app.settings().sound));
        shared.settle();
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

    /// Another tab may have changed what is stored.
    pub fn focus(&self, stamp: f64) {
        self.tell(stamp, |app, now| {
            app.update(now);
            app.focus_gained();
        });
    }

    /// The part of the address after `#`, decoded.
    #[wasm_bindgen(js_name = followLink)]
    pub fn follow_link(&self, rules: &str, seed: Option<String>, stamp: f64) {
        self.tell(stamp, |app, now| app.follow_link(rules, seed.as_deref(), now));
    }

    pub fn open(&self, name: &str, bytes: &[u8], stamp: f64) {
        self.tell(stamp, |app, now| app.import_bytes(name, bytes, now));
    }
}

impl Program {
    fn pad_event(&self, number: usize, event: PadEvent, stamp: f64) {
        self.tell(stamp, |app, now| app.pad(number, &event, now));
    }

    fn press(&self, key: fangkuai_engine::Key, down: bool, stamp: f64) {
        self.tell(
            stamp,
            |app, now| if down { app.key_down(key, now) } else { app.key_up(key, now) },
        );
    }

    fn tell(&self, stamp: f64, change: impl FnOnce(&mut App, Duration)) {
        let shared = &mut *self.0.borrow_mut();
        let now = shared.since_launch(stamp);
        change(&mut shared.app, now);
        shared.settle();
        shared.context.request_repaint();
    }
}
