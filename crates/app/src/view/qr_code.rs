//! A link or a code for a camera.

/// A square of modules, with no margin.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct QrCode {
    pub side: usize,
    /// Row by row from the top.
    dark: Vec<bool>,
}

impl QrCode {
    /// Absent for a text that is too long for one.
    pub(crate) fn of(text: &str) -> Option<Self> {
        let code = qrcodegen::QrCode::encode_text(text, qrcodegen::QrCodeEcc::Low).ok()?;
        let mut dark = Vec::new();
        for y in 0..code.size() {
            dark.extend((0..code.size()).map(|x| code.get_module(x, y)));
        }
        Some(Self { side: code.size() as usize, dark })
    }

    /// Everything outside the square is light.
    pub fn is_dark(&self, x: isize, y: isize) -> bool {
        let inside = 0..self.side as isize;
        inside.contains(&x) && inside.contains(&y) && self.dark[y as usize * self.side + x as usize]
    }
}
