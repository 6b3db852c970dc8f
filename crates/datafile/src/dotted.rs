//! Values deep in a table.

use toml::{Table, Value};

/// The value of a key such as `goal.lines`.
pub fn get<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    let mut steps = key.split('.');
    let first = table.get(steps.next()?)?;
    steps.try_fold(first, |value, step| value.get(step))
}

/// Sets a value, making the tables on the way to it in place of whatever else is there.
pub fn set(table: &mut Table, path: &[&str], value: Value) {
    match path {
        [] => {}
        [last] => _ = table.insert((*last).to_owned(), value),
        [first, rest @ ..] => match table.get_mut(*first) {
            Some(Value::Table(inner)) => set(inner, rest, value),
            _ => {
                let mut inner = Table::new();
                set(&mut inner, rest, value);
                table.insert((*first).to_owned(), inner.into());
            }
        },
    }
}

/// Every value that is not a table, with its path.
pub fn leaves(table: &Table) -> Vec<(Vec<&str>, &Value)> {
    let mut found = Vec::new();
    for (key, value) in table {
        let inner = value.as_table().map_or_else(|| vec![(Vec::new(), value)], leaves);
        found.extend(inner.into_iter().map(|(rest, leaf)| ([vec![&key[..]], rest].concat(), leaf)));
    }
    found
}
