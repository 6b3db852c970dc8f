//! PulseAudio or ALSA, as a backend for kira that can be opened again.
//!
//! Kira's renderer holds the music, its place and the volumes. It outlives each connection, so a
//! new one goes on where the last stopped.

use std::convert::Infallible;
use std::sync::{Arc, Mutex};
use std::time::{Duration, Instant};

use kira::backend::{Backend, Renderer};
use maudio::MaudioError;
use maudio::audio::sample_rate::SampleRate;
use maudio::backend::Backend as System;
use maudio::context::ContextBuilder;
use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

const FRAMES_A_SECOND: u32 = 48_000;
const CHANNELS: u16 = 2;

/// Miniaudio does not report that a server has gone: it only stops asking for sound. A live
/// PulseAudio may take two seconds to ask a new client.
const LONGEST_SILENCE: Duration = Duration::from_secs(3);

pub struct Device {
    /// The frames in a period of the buffer.
    period: u16,
    /// Kira gives the renderer only after it has made the device.
    feed: Option<Arc<Mutex<Feed>>>,
    connection: Option<Connection>,
    /// Whether PulseAudio has ever answered.
    has_met_server: bool,
}

/// What the device's own thread works on.
struct Feed {
    renderer: Renderer,
    last_asked: Instant,
}

impl Feed {
    fn render(&mut self, samples: &mut [f32]) {
        self.renderer.on_start_processing();
        self.renderer.process(samples, CHANNELS);
    }
}

struct Connection(maudio::device::Device<f32>);

impl Drop for Connection {
    /// Only stopping wakes a thread that waits for a dead server, and closing waits for that thread.
    fn drop(&mut self) {
        _ = self.0.device_stop();
    }
}

impl Backend for Device {
    /// The frames in a period of the device's buffer.
    type Settings = u16;
    type Error = Infallible;

    fn setup(period: u16, _: usize) -> Result<(Self, u32), Infallible> {
        Ok((Self { period, feed: None, connection: None, has_met_server: false }, FRAMES_A_SECOND))
    }

    fn start(&mut self, renderer: Renderer) -> Result<(), Infallible> {
        self.feed = Some(Arc::new(Mutex::new(Feed { renderer, last_asked: Instant::now() })));
        Ok(())
    }
}

impl Device {
    pub fn is_open(&self) -> bool {
        self.connection.is_some()
    }

    /// Tries once to connect. Failing is usual, and silent.
    pub fn open(&mut self) {
        let Some(feed) = self.feed.clone() else { return };
        // With no sound card, ALSA prints some forty lines of complaint.
        let _quiet = gag::Gag::stderr();
        self.connection = self.connect(System::PulseAudio, feed.clone()).ok();
        self.has_met_server |= self.is_open();
        // Taking the card while its server restarts would keep it from that server.
        if !self.has_met_server {
            self.connection = self.connect(System::Alsa, feed).ok();
        }
        self.with_feed(|feed| feed.last_asked = Instant::now());
    }

    pub fn close_if_dead(&mut self) {
        let silence = self.with_feed(|feed| feed.last_asked.elapsed());
        if self.is_open() && silence.is_none_or(|silence| silence > LONGEST_SILENCE) {
            self.connection = None;
            // The effects that have piled up meanwhile must not all sound at once later.
            self.play_unheard(LONGEST_SILENCE);
        }
    }

    /// Kira takes orders and frees sounds only as it renders, so with no device this stands in.
    pub fn play_unheard(&mut self, length: Duration) {
        const STEP: Duration = Duration::from_millis(10);
        let mut samples = [0.0; FRAMES_A_SECOND as usize / 100 * CHANNELS as usize];
        for _ in 0..length.as_millis() / STEP.as_millis() {
            self.with_feed(|feed| feed.render(&mut samples));
        }
    }

    fn with_feed<T>(&self, work: impl FnOnce(&mut Feed) -> T) -> Option<T> {
        let mut feed = self.feed.as_ref()?.lock().ok()?;
        Some(work(&mut feed))
    }

    fn connect(&self, system: System, feed: Arc<Mutex<Feed>>) -> Result<Connection, MaudioError> {
        let context = ContextBuilder::new().preferred_backends([system]).build()?;
        let mut device = DeviceBuilder::playback()
            .f32()
            .context(&context)
            .playback_channels(CHANNELS.into())
            .sample_rate(SampleRate::Sr48000)
            .period_size_frames(self.period.into())
            .with_callback(move |_, samples| {
                // While a device is open, the lock is otherwise held only to read or set the time.
                if let Ok(mut feed) = feed.lock() {
                    feed.last_asked = Instant::now();
                    feed.render(samples);
                }
            })?;
        device.device_start()?;
        Ok(Connection(device))
    }
}
