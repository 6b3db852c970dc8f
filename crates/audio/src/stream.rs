//! A player's music file, decoded as it plays and begun again at its end.
//!
//! Kira's own decoder trusts the length in a file's header, and spins for ever on a file that is
//! shorter. This one offers an endless stream instead.

use std::io::Cursor;

use fangkuai_datafile::{error_in_file, words};
use fangkuai_engine::FileError;
use fangkuai_library::files::Blob;
use kira::sound::streaming::{Decoder, StreamingSoundData, StreamingSoundHandle};
use kira::track::{TrackBuilder, TrackHandle};
use kira::{Decibels, Frame, Tween};
use symphonia::core::codecs::audio::AudioDecoder;
use symphonia::core::errors::Error;
use symphonia::core::formats::probe::Hint;
use symphonia::core::formats::{FormatReader, TrackType};
use symphonia::core::io::MediaSourceStream;

const NO_SOUND: Error = Error::Unsupported("there is no sound in it");

/// Recordings are mastered loud, and must sit under the effects as the tunes do.
const VOLUME: Decibels = Decibels(-8.0);

/// A stream as it plays. The music ends when this is dropped.
pub struct Streaming {
    pub track: TrackHandle,
    sound: StreamingSoundHandle<Error>,
}

impl Drop for Streaming {
    /// Kira's decoding thread ends only when it sees its sound stop, which takes a running track.
    fn drop(&mut self) {
        self.sound.stop(Tween::default());
        self.track.resume(Tween::default());
    }
}

pub struct Stream {
    file: Blob,
    pass: Pass,
}

/// One reading of the file, from its start to its end.
struct Pass {
    reader: Box<dyn FormatReader>,
    decoder: Box<dyn AudioDecoder>,
    track: u32,
    rate: u32,
}

impl Stream {
    pub fn play(self, within: &mut TrackHandle) -> Option<Streaming> {
        let mut track =
            within.add_sub_track(TrackBuilder::new().persist_until_sounds_finish(true)).ok()?;
        let sound = track.play(StreamingSoundData::from_decoder(self).volume(VOLUME)).ok()?;
        Some(Streaming { track, sound })
    }

    pub fn open(file: &Blob) -> Result<Self, FileError> {
        let cause = words!(
            "cannot be played: it holds no WAV, OGG Vorbis or MP3 sound",
            "无法播放：里面没有 WAV、OGG Vorbis 或 MP3 声音"
        );
        let pass = Pass::checked(file).map_err(|_| error_in_file(&file.name, cause))?;
        Ok(Self { file: file.clone(), pass })
    }
}

impl Pass {
    /// A pass through a file that is known to give some sound, since a header alone proves nothing.
    fn checked(file: &Blob) -> Result<Self, Error> {
        let mut trial = Self::new(file)?;
        trial.next().ok_or(NO_SOUND)?;
        Self::new(file)
    }

    fn new(file: &Blob) -> Result<Self, Error> {
        let bytes =
            MediaSourceStream::new(Box::new(Cursor::new(file.bytes.clone())), Default::default());
        let probe = symphonia::default::get_probe();
        let reader = probe.probe(&Hint::new(), bytes, Default::default(), Default::default())?;
        let track = reader.default_track(TrackType::Audio).ok_or(NO_SOUND)?;
        let parameters = track.codec_params.as_ref().and_then(|all| all.audio()).ok_or(NO_SOUND)?;
        let rate = parameters.sample_rate.filter(|rate| (1000..=384_000).contains(rate));
        let rate = rate.ok_or(Error::Unsupported("its sample rate"))?;
        let codecs = symphonia::default::get_codecs();
        let decoder = codecs.make_audio_decoder(parameters, &Default::default())?;
        Ok(Self { track: track.id, reader, decoder, rate })
    }

    /// The next frames, never none of them. Damaged packets are skipped, and a cut is the end.
    fn next(&mut self) -> Option<Vec<Frame>> {
        let mut samples: Vec<f32> = Vec::new();
        loop {
            let packet = self.reader.next_packet().ok()??;
            if packet.track_id == self.track
                && let Ok(decoded) = self.decoder.decode(&packet)
                && decoded.frames() > 0
            {
                decoded.copy_to_vec_interleaved(&mut samples);
                let channels = (samples.len() / decoded.frames()).max(1);
                // One channel is heard on both sides, and any after the second are left out.
                let right = if channels == 1 { 0 } else { 1 };
                let frame = |sides: &[f32]| Frame::new(sides[0], sides[right]);
                return Some(samples.chunks_exact(channels).map(frame).collect());
            }
        }
    }
}

impl Decoder for Stream {
    type Error = Error;

    fn sample_rate(&self) -> u32 {
        self.pass.rate
    }

    fn num_frames(&self) -> usize {
        usize::MAX
    }

    fn decode(&mut self) -> Result<Vec<Frame>, Error> {
        if let Some(frames) = self.pass.next() {
            return Ok(frames);
        }
        self.pass = Pass::new(&self.file)?;
        self.pass.next().ok_or(NO_SOUND)
    }

    /// Kira seeks only to the start, before it plays.
    fn seek(&mut self, index: usize) -> Result<usize, Error> {
        Ok(index)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is half a second of a 440 Hz tone at 8 kHz.
    const FILES: [(&str, &[u8]); 3] = [
        ("tone.wav", include_bytes!("../tests/tone.wav")),
        ("tone.ogg", include_bytes!("../tests/tone.ogg")),
        ("tone.mp3", include_bytes!("../tests/tone.mp3")),
    ];

    fn open(name: &str, bytes: &[u8]) -> Result<Stream, FileError> {
        Stream::open(&Blob { name: name.into(), bytes: bytes.into() })
    }

    fn assert_sounds_after_two_seconds(mut stream: Stream, name: &str) {
        let frames = std::iter::from_fn(|| stream.decode().ok()).flatten();
        let late: Vec<Frame> = frames.skip(16_000).take(4000).collect();
        assert!(late.iter().any(|frame| frame.left > 0.2 && frame.right > 0.2), "{name}");
    }

    #[test]
    fn each_format_plays_and_loops() {
        for (name, bytes) in FILES {
            let stream = open(name, bytes).unwrap();
            assert_eq!(stream.sample_rate(), 8000);
            assert_sounds_after_two_seconds(stream, name);
        }
    }

    #[test]
    fn a_file_shorter_than_its_header_says_still_loops() {
        for (name, bytes) in [FILES[0], FILES[2]] {
            assert_sounds_after_two_seconds(
                open(name, &bytes[..bytes.len() * 3 / 4]).unwrap(),
                name,
            );
        }
    }

    #[test]
    fn something_else_is_refused_by_name() {
        for bytes in [&b"not music"[..], &FILES[0].1[..44], &[]] {
            let error = open("song.mp3", bytes).err().unwrap().to_string();
            assert!(error.starts_with("song.mp3: cannot be played"), "{error}");
        }
    }
}
