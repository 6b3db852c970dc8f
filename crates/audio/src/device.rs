//! The system's sound output, as a backend for kira.

pub use platform::{Device, settings};

#[cfg(target_os = "linux")]
mod platform {
    use kira::backend::{Backend, Renderer};
    use maudio::MaudioError;
    use maudio::audio::sample_rate::SampleRate;
    use maudio::backend::Backend::{Alsa, PulseAudio};
    use maudio::context::ContextBuilder;
    use maudio::device::device_builder::{DeviceBuilder, DeviceBuilderOps};

    pub struct Device {
        period: u16,
        playing: Option<maudio::device::Device<f32>>,
    }

    pub fn settings(period: u16) -> u16 {
        period
    }

    impl Backend for Device {
        type Settings = u16;
        type Error = MaudioError;

        fn setup(period: u16, _: usize) -> Result<(Self, u32), MaudioError> {
            Ok((Self { period, playing: None }, 48_000))
        }

        fn start(&mut self, mut renderer: Renderer) -> Result<(), MaudioError> {
            // With no sound card, ALSA prints some forty lines of complaint.
            let _quiet = gag::Gag::stderr();
            let context = ContextBuilder::new().preferred_backends([PulseAudio, Alsa]).build()?;
            let mut device = DeviceBuilder::playback()
                .f32()
                .context(&context)
                .playback_channels(2)
                .sample_rate(SampleRate::Sr48000)
                .period_size_frames(self.period.into())
                .with_callback(move |_, output| {
                    renderer.on_start_processing();
                    renderer.process(output, 2);
                })?;
            device.device_start()?;
            self.playing = Some(device);
            Ok(())
        }
    }
}

#[cfg(not(target_os = "linux"))]
mod platform {
    pub use kira::backend::cpal::CpalBackend as Device;
    use kira::backend::cpal::CpalBackendSettings;

    /// These systems refuse sizes of buffer that they dislike, so they choose their own.
    pub fn settings(_period: u16) -> CpalBackendSettings {
        CpalBackendSettings::default()
    }
}
