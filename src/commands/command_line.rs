//! Splitting another program's command line into words, by the rules of the system.

/// The words of a command line, or nothing if a quote is left open.
pub fn split(line: &str) -> Option<Vec<String>> {
    if cfg!(windows) { split_as_windows(line) } else { shlex::split(line) }
}

/// On Windows a backslash is part of a path, and escapes only a double quote.
fn split_as_windows(line: &str) -> Option<Vec<String>> {
    // Single quotes keep backslashes too, and scripts rely on them.
    if line.split_whitespace().any(|word| word.starts_with('\'')) {
        return shlex::split(line);
    }
    // Windows lets the line's end close a quote. A word added there is swallowed only in that case.
    let mut words = winsplit::split(&format!("{line} end"));
    let added = words.pop()?;
    (added == "end").then_some(words)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn windows_keeps_the_backslashes_and_apostrophes_of_a_path() {
        for (line, words) in [
            (r"C:\bots\cc.exe --fast", &[r"C:\bots\cc.exe", "--fast"][..]),
            (r#""C:\My Bots\cc.exe" -w .\w.json"#, &[r"C:\My Bots\cc.exe", "-w", r".\w.json"]),
            (r"\\nas\O'Neil\bot.exe books\", &[r"\\nas\O'Neil\bot.exe", r"books\"]),
            (r"'C:\My Bots\cc.exe' --fast", &[r"C:\My Bots\cc.exe", "--fast"]),
            (r#"bot --name \"x\""#, &["bot", "--name", r#""x""#]),
        ] {
            assert_eq!(split_as_windows(line).unwrap(), words);
        }
    }

    #[test]
    fn an_open_quote_is_refused() {
        assert_eq!(split_as_windows(r#""C:\My Bots\cc.exe"#), None);
        assert_eq!(split(r#"bot "open"#), None);
    }

    #[cfg(unix)]
    #[test]
    fn other_systems_split_as_their_shell_does() {
        assert_eq!(split(r"./my\ bot 'a b'").unwrap(), ["./my bot", "a b"]);
    }
}
