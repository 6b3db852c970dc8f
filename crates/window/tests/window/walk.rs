//! Every screen that anything leads to, at the sizes of a desktop, a tablet and a small phone.

use std::collections::BTreeMap;
use std::time::Duration;

use egui::{Vec2, vec2};
use fangkuai_app::view::game::TouchAction;
use fangkuai_app::{App, Device, Front};
use fangkuai_fuzz::walk::{Walk, reach};

use crate::inspect::Inspector;

const WITH_KEYS: [(Device, Vec2); 2] =
    [(Device::Keys, vec2(1280.0, 800.0)), (Device::Pad, vec2(800.0, 600.0))];
const BY_TOUCH: [Vec2; 3] = [vec2(375.0, 553.0), vec2(844.0, 340.0), vec2(1180.0, 820.0)];

/// What the page's touch controls leave of a screen, as `page.css` has it.
fn canvas_size(screen: Vec2, app: &App) -> Vec2 {
    let hands =
        Vec::from_iter(app.touch_controls().iter().filter_map(|control| match control.action {
            TouchAction::Button { hand, .. } => Some(hand),
            TouchAction::Pause => None,
        }));
    match hands.iter().max() {
        None => screen,
        Some(_) if screen.x > screen.y => {
            screen - vec2(6.0 * (0.062 * screen.x).clamp(48.0, 76.0) + 40.0, 0.0)
        }
        Some(0) => screen - vec2(0.0, 110.0),
        Some(_) => screen - vec2(0.0, 162.0),
    }
}

#[test]
fn every_screen_can_be_read_reached_and_left_with_every_device_in_both_languages() {
    let walk = Walk::of_every_screen(Front::Browser);
    let mut inspector = Inspector::new();
    // Each fault is told once, with the first route to it.
    let mut faults = BTreeMap::new();
    let mut screens = Vec::new();
    for route in &walk.routes {
        let mut found = Vec::new();
        for locale in ["en", "zh-CN"] {
            let mut app = walk.follow(route, Front::Browser, locale);
            for (device, size) in WITH_KEYS {
                app.set_device(device);
                let report = inspector.inspect(&app.frame(), app.text(), size);
                found.extend(
                    report.faults.iter().map(|fault| format!("{device:?} at {size}: {fault}")),
                );
            }

            app.set_front(Front::Touch);
            for size in BY_TOUCH {
                app.set_device(Device::Touch);
                let report = inspector.inspect(&app.frame(), app.text(), canvas_size(size, &app));
                let out_of_reach = reach::out_of_a_fingers_reach(&mut app, &report.labels);
                found.extend(
                    report
                        .faults
                        .iter()
                        .chain(&out_of_reach)
                        .map(|fault| format!("Touch at {size}: {fault}")),
                );
            }
            if locale == "en" {
                app.set_front(Front::Browser);
                screens.push(app.screen_names());
                // An ending ignores the game's keys at first.
                app.update(app.now() + Duration::from_millis(500));
                found.extend(reach::false_hints(&mut app, Device::Keys));
                found.extend(reach::false_hints(&mut app, Device::Pad));
                found.extend(reach::out_of_a_pads_reach(&mut app));
                found.extend(reach::lacks_a_way_back(app, || {
                    walk.follow(route, Front::Touch, locale)
                }));
            }
        }
        for fault in found {
            faults.entry(fault).or_insert(route);
        }
    }
    let told =
        Vec::from_iter(faults.iter().map(|(fault, route)| format!("{fault}\n    after {route:?}")));
    assert!(
        faults.is_empty(),
        "{} places, {} faults:\n{}",
        walk.routes.len(),
        faults.len(),
        told.join("\n")
    );
    every_screen_was_found(&screens);
}

#[test]
fn the_keys_can_be_read_beside_a_crowd() {
    let walk = Walk::to_the_start_of_a_battle();
    let mut inspector = Inspector::new();
    for locale in ["en", "zh-CN"] {
        let mut app = walk.follow(&walk.routes[0], Front::Browser, locale);
        for (device, size) in WITH_KEYS {
            app.set_device(device);
            let frame = app.frame();
            assert!(frame.page.game().unwrap().key_help.as_ref().unwrap().teaches_keys);
            let report = inspector.inspect(&frame, app.text(), size);
            assert!(report.faults.is_empty(), "{device:?} in {locale}: {:?}", report.faults);
        }
    }
}

/// Each folder of screens must have been walked through, so that none is left out for want of a way in.
fn every_screen_was_found(found: &[(&str, Option<&str>)]) {
    let names = format!("{found:?}");
    for folder in std::fs::read_dir("../app/src/screens").unwrap().map(Result::unwrap) {
        let name = folder.file_name().into_string().unwrap();
        // A browser has a picker of its own, and the terminal's walk finds the game's.
        if folder.path().is_dir() && name != "picker" {
            assert!(names.contains(&format!("screens::{name}::")), "nothing leads to {name}");
        }
    }
}
