//! What a bot is charged for its moves.

use std::time::Duration;

use fangkuai_bot::Position;
use fangkuai_bot::arena::Adviser;
use fangkuai_bot::tbp::Outsider;

use crate::given;

#[test]
fn an_outside_bot_is_charged_for_a_child_that_has_ended() {
    let location = r#"{"type":"O","orientation":"north","x":0,"y":0}"#;
    // The child ends when the system says that it has worked for 200 ms.
    let script = format!(
        r#"echo '{{"type":"info","name":"Stand-in"}}'; echo '{{"type":"ready"}}'
        until read -r line; [ "$line" = '{{"type":"suggest"}}' ]; do :; done
        sh -c 'until read -r ns _ </proc/$$/schedstat; [ $ns -gt 200000000 ]; do :; done'
        echo '{{"type":"suggestion","moves":[{{"location":{location},"spin":"none"}}]}}'
        read -r line"#
    );
    let well = given("versus", &[], "OTSZLJ");
    let think = Duration::from_millis(1);
    let mut bot = Outsider::start(&["sh", "-c", &script], well.rules(), think).unwrap();
    // The arena judges overruns. An opponent in a live game is never forfeited for one.
    bot.advise(&Position::of(&well).unwrap()).unwrap();
    // Linux rounds two figures down, each by up to 10 ms.
    assert!(bot.time_used() >= Duration::from_millis(180), "{:?}", bot.time_used());
}
