//! `autoplay`, `perft`, `bot` and `arena`.

use fangkuai_engine::{Label, Ranking, Recording, RuleSet};
use serde_json::json;

use crate::shell::Shell;

#[test]
fn autoplay_repeats_and_its_record_verifies_but_is_not_ranked() {
    let shell = Shell::new();
    let line = "autoplay tris --seed 3 --pieces 60 --nodes 2000 --json";
    let played = shell.run(&format!("{line} --record game.fkr")).json();
    assert_eq!((&played["pieces"], &played["over"]), (&json!(60), &json!(false)));
    assert_eq!(played, shell.run(line).json());
    shell.run("verify game.fkr").succeeded();
    shell.write("home/records/game.fkr", std::fs::read(shell.path().join("game.fkr")).unwrap());
    assert_eq!(shell.run("scores --json").json(), json!([]));
}

#[test]
fn autoplay_replaces_its_own_record_and_not_a_persons_match_against_the_computer() {
    let shell = Shell::new();
    let line = "autoplay tris --seed 3 --pieces 2 --record game.fkr";
    for _ in 0..2 {
        shell.run(line).succeeded();
    }
    let mut label = Label::new("2026-01-01T00:00:00Z", Ranking::Bot);
    label.seats = vec!["person".into(), "computer-3".into()];
    let text = Recording::new(RuleSet::built_in("versus").unwrap(), &[], 1).record(label).to_text();
    shell.write("game.fkr", &text);
    assert!(shell.run(line).messages.contains("was left as it is"));
    assert_eq!(std::fs::read_to_string(shell.path().join("game.fkr")).unwrap(), text);
}

#[test]
fn a_budget_too_large_to_spend_is_the_same_as_any_other_such() {
    let play = |nodes: u64| {
        Shell::new()
            .run(&format!("autoplay tris --seed 3 --pieces 30 --nodes {nodes} --json"))
            .json()
    };
    // Three times this wraps round to 2.
    assert_eq!(play(u64::MAX / 3 + 1), play(1 << 40));
}

#[test]
fn a_mistyped_command_wins_nobody_a_game() {
    let refusal = Shell::new().run("arena builtin ./no-such-bot --games 2 --think-ms 1").refused();
    assert!(refusal.contains("`./no-such-bot`: it cannot be run"), "{refusal}");
}

#[test]
fn perft_counts_and_names_a_bad_letter() {
    assert_eq!(Shell::new().run("perft iol --json").json(), json!({ "nodes": 5266 }));
    assert!(Shell::new().run("perft IOX").refused().contains("`X` is not one of the pieces"));
}

/// Gives what `arena` prints, and its messages, with this shell script as the second bot.
#[cfg(unix)]
fn against(shell: &Shell, script: &str) -> (serde_json::Value, String) {
    shell.write("bot.sh", script);
    let mut command = shell.command("arena --games 1 --think-ms 1 --pieces 40 --json builtin");
    let output = command.arg("sh bot.sh").output().unwrap();
    (serde_json::from_slice(&output.stdout).unwrap(), String::from_utf8(output.stderr).unwrap())
}

#[cfg(unix)]
#[test]
fn our_bot_plays_itself_through_the_protocol() {
    let shell = Shell::new();
    let (result, messages) =
        against(&shell, &format!("exec '{}' bot", env!("CARGO_BIN_EXE_fangkuai")));
    assert_eq!((&result["forfeits"], &messages[..]), (&json!([0, 0]), ""));
    let record =
        std::fs::read_dir(shell.path().join("home/arena")).unwrap().next().unwrap().unwrap();
    shell.run(&format!("verify home/arena/{}", record.file_name().display())).succeeded();
}

/// A process that was killed may take a moment to go, and may then wait to be reaped.
#[cfg(target_os = "linux")]
fn ends_soon(pid: &str) -> bool {
    for _ in 0..200 {
        match std::fs::read_to_string(format!("/proc/{pid}/stat")) {
            Ok(stat) if !stat.contains(") Z") => {
                std::thread::sleep(std::time::Duration::from_millis(50));
            }
            _ => return true,
        }
    }
    false
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_misbehaves_forfeits_with_its_cause_and_leaves_no_process() {
    let floating = r#"{"type":"suggestion","moves":[{"location":{"type":"T","orientation":"north","x":4,"y":9},"spin":"none"}]}"#;
    let faults = [
        ("sleep 600".to_owned(), "did not answer in time"),
        ("exit 101".into(), "it has ended"),
        (r#"yes '{"type":"chatter"}'"#.into(), "floods its output"),
        ("yes | tr -d '\\n'".into(), "longer than the limit"),
        ("printf '\\033[2J{\\n'; sleep 600".into(), "bad JSON"),
        (format!("echo '{floating}'; sleep 600"), "an illegal move"),
    ];
    for (fault, cause) in faults {
        let shell = Shell::new();
        let greeting = r#"echo '{"type":"info","name":"Stand-in"}'; echo '{"type":"ready"}'"#;
        let (result, messages) = against(
            &shell,
            &format!("sleep 600 >/dev/null & echo $$ $! >pids; {greeting}; {fault}"),
        );
        assert_eq!(
            (&result["wins"], &result["forfeits"]),
            (&json!([1, 0]), &json!([0, 1])),
            "{fault}"
        );
        assert!(messages.contains(cause) && !messages.contains('\x1b'), "{messages}");
        for pid in std::fs::read_to_string(shell.path().join("pids")).unwrap().split_whitespace() {
            assert!(ends_soon(pid), "{fault}");
        }
    }
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_thinks_a_hundred_times_too_long_forfeits() {
    // The child ends when the system says that it has worked for 100 ms.
    let work =
        r#"sh -c 'until read -r ns _ </proc/$$/schedstat; [ $ns -gt 100000000 ]; do :; done'"#;
    let relay = format!(r#"case $line in *suggest*) {work};; esac; printf '%s\n' "$line""#);
    let ours = env!("CARGO_BIN_EXE_fangkuai");
    let script = format!("while read -r line; do {relay}; done | '{ours}' bot");
    let (result, messages) = against(&Shell::new(), &script);
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!([1, 0]), &json!([0, 1])));
    assert!(messages.contains("forfeits: it thought for"), "{messages}");
    assert!(result["overruns"][1].as_u64().unwrap() > 0, "{result}");
    assert!(result["longest_ms"][1].as_f64().unwrap() >= 80.0, "{result}");
}

#[cfg(target_os = "linux")]
#[test]
fn a_bot_that_is_late_without_thinking_is_reported_and_plays_on() {
    let shell = Shell::new();
    let on_the_floor = ["I", "J", "L", "O", "S", "T", "Z"].map(|piece| {
        json!({ "location": { "type": piece, "orientation": "north", "x": 4, "y": 0 }, "spin": "none" })
    });
    let greeting = r#"echo '{"type":"info","name":"Stand-in"}'; echo '{"type":"ready"}'"#;
    let answer = json!({ "type": "suggestion", "moves": on_the_floor });
    shell.write("bot.sh", format!("{greeting}; grep -q suggest; sleep 1.5; echo '{answer}'"));
    let mut command = shell.command("arena --games 1 --think-ms 1 --pieces 1 builtin");
    let printed = String::from_utf8(command.arg("sh bot.sh").output().unwrap().stdout).unwrap();
    let (_, about_it) = printed.split_once("sh bot.sh: 0 won, 0 forfeited").expect(&printed);
    assert!(about_it.contains("sh bot.sh: moves that were late in real time: 1"), "{printed}");
}

#[cfg(unix)]
#[test]
fn a_fair_arena_leaves_forfeited_games_out_of_the_score() {
    let shell = Shell::new();
    let line = "arena builtin true --games 2 --think-ms 1 --fair";
    let output = shell.command(&format!("{line} --json")).output().unwrap();
    let result: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
    assert_eq!((&result["wins"], &result["forfeits"]), (&json!([0, 0]), &json!([0, 2])));
    assert_eq!((&result["counted"], &result["win_rate"]), (&json!(0), &json!(null)));
    let words = String::from_utf8(shell.command(line).output().unwrap().stdout).unwrap();
    assert!(words.contains("Every game was forfeited"), "{words}");
}

#[cfg(target_os = "linux")]
#[test]
fn in_a_fair_arena_our_bot_is_a_program_like_the_other() {
    let shell = Shell::new();
    // The second bot lists the arena's children, and then plays as ours does.
    let program = env!("CARGO_BIN_EXE_fangkuai");
    let listing =
        "for child in $(cat /proc/$PPID/task/*/children); do xargs -0 < /proc/$child/cmdline; done";
    shell.write("bot.sh", format!("({listing}) > children\nexec '{program}' bot"));
    for (flag, ours) in [("", 0), ("--fair", 1)] {
        let mut command =
            shell.command(&format!("arena {flag} --games 1 --think-ms 1 --pieces 9 builtin"));
        let words = String::from_utf8(command.arg("sh bot.sh").output().unwrap().stdout).unwrap();
        let children = std::fs::read_to_string(shell.path().join("children")).unwrap();
        assert_eq!(children.matches("fangkuai bot").count(), ours, "{children}");
        assert_eq!(words.contains("50.0% of the 1 played to the end"), ours == 1, "{words}");
    }
}
