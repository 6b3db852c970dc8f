//! Values deep in a table.

use toml::{Table, Value};

/// The value of a key such as `goal.lines`.
pub fn get<'a>(table: &'a Table, key: &str) -> Option<&'a Value> {
    let mut steps = key.split('.');
    let mut value = table.get(steps.next()?)?;
    for step in steps {
        value = value.get(step)?;
    }
    Some(value)
}

/// Sets a value, making the tables on the way to it in place of whatever else is there.
pub fn set(table: &mut Table, path: &[&str], value: Value) {
    match path {
        [] => {}
        [last] => {
            table.insert((*last).to_owned(), value);
        }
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
        let Value::Table(inner) = value else {
            found.push((vec![key.as_str()], value));
            continue;
        };
        for (mut path, leaf) in leaves(inner) {
            path.insert(0, key);
            found.push((path, leaf));
        }
    }
    found
}

/// Takes a value out, if it is there.
pub fn remove(table: &mut Table, path: &[&str]) {
    match path {
        [] => {}
        [last] => _ = table.remove(*last),
        [first, rest @ ..] => {
            if let Some(Value::Table(inner)) = table.get_mut(*first) {
                remove(inner, rest);
            }
        }
    }
}
