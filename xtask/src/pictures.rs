//! The PNG files that are made from our SVG drawings.

use anyhow::Result;

use crate::shell::run;

const ICON: &str = "crates/window/assets/icon.svg";

/// A phone cuts this icon to a shape of its own, so the colour runs to the edge and the character
/// keeps clear of it.
const MASKABLE: &str = "--page-width 512 --page-height 512 --width 400 --left 56 --top 56 \
                        --background-color #ff5c42";

pub fn render_all() -> Result<()> {
    render(ICON, "crates/window/assets/icon.png", "--width 128")?;
    render(ICON, "crates/web/site/icon-192.png", "--width 192")?;
    render(ICON, "crates/web/site/icon-512.png", "--width 512")?;
    render(ICON, "crates/web/site/icon-maskable.png", MASKABLE)?;
    render("crates/library/themes/meadow.svg", "crates/library/themes/meadow.png", "--zoom 3")
}

fn render(svg: &str, png: &str, options: &str) -> Result<()> {
    run("rsvg-convert", [svg, "--output", png].into_iter().chain(options.split(' ')))
}
