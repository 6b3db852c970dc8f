//! Every screen that anything leads to, in a terminal of 80 by 24.

use std::collections::BTreeMap;

use fangkuai_app::command::Command;
use fangkuai_app::{App, Device, Front};
use fangkuai_fuzz::walk::{Walk, reach};
use fangkuai_terminal::{Depth, Drawn, View};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;

use crate::screens::lines;

const FRONT: Front = Front::Terminal { releases: true };
const AREA: Rect = Rect::new(0, 0, 80, 24);

#[test]
fn every_screen_fits_uncut_and_a_mouse_reaches_its_commands_in_both_languages() {
    let walk = Walk::of_every_screen(FRONT);
    // Each fault is told once, with the first route to it.
    let mut faults = BTreeMap::new();
    let mut screens = String::new();
    for route in &walk.routes {
        for locale in ["en", "zh-CN"] {
            let mut app = walk.follow(route, FRONT, locale);
            screens += &format!("{:?}", app.screen_names());
            for fault in faults_of(&mut app) {
                faults.entry(fault).or_insert(route);
            }
        }
    }
    let told =
        Vec::from_iter(faults.iter().map(|(fault, route)| format!("{fault}\n    after {route:?}")));
    assert!(faults.is_empty(), "{} places:\n{}", walk.routes.len(), told.join("\n"));
    assert!(screens.contains("screens::picker::"), "nothing leads to the file picker");
}

fn faults_of(app: &mut App) -> Vec<String> {
    app.set_device(Device::Keys);
    let mut buffer = Buffer::empty(AREA);
    let drawn = View::new(Depth::TrueColour).draw(&mut buffer, app);
    if drawn.too_small {
        return vec!["it does not fit".to_owned()];
    }
    let mut faults = Vec::new();
    for line in lines(&buffer) {
        // A prompt may end in an ellipsis, and so may a list of names, after a space.
        let is_meant = line.contains(&app.text().get("press-a-key")) || line.contains(" …  ");
        if line.contains('…') && !is_meant {
            faults.push(format!("cut: {line}"));
        }
    }
    // A notice lies over some of them for a while.
    if app.notice().is_none() {
        faults.extend(reach::out_of_a_mouses_reach(app, clickable_commands(&drawn)));
    }
    faults
}

fn clickable_commands(drawn: &Drawn) -> Vec<Command> {
    AREA.positions().flat_map(|position| drawn.commands_at(position)).collect()
}
