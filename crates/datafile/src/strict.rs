//! Hands TOML values to serde.
//!
//! The toml crate can do that itself, but not as we need it, for two reasons.
//!
//! Serde would fill a table's keys from a list, in the order of the fields in our source. No file
//! may come to rely on that order, so [`Strict`] refuses the list.
//!
//! The toml crate also offers every kind of value to every type, so the compiler makes code for
//! each pair. That would be much of the time to build. Here a type that asks for a number is
//! offered only a number, and any other value is refused by one function that all types share.

use serde::de::value::{MapDeserializer, SeqDeserializer};
use serde::de::{Deserializer, Error as _, Expected, IntoDeserializer, Unexpected, Visitor};
use serde::forward_to_deserialize_any;
use toml::{Table, Value};

use crate::value_error::ValueError;

pub(crate) struct Strict(pub Value);

/// Defines the methods by which a type asks for one kind of value.
macro_rules! offer_only {
    ($variant:ident, $visit:ident, $($method:ident)*) => {$(
        fn $method<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
            match self.0 {
                Value::$variant(value) => visitor.$visit(value),
                other => Err(wrong_kind(other, &visitor)),
            }
        }
    )*};
}

impl<'de> Deserializer<'de> for Strict {
    type Error = ValueError;

    fn deserialize_any<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match self.0 {
            Value::Boolean(switch) => visitor.visit_bool(switch),
            Value::Integer(number) => visitor.visit_i64(number),
            Value::Float(number) => visitor.visit_f64(number),
            Value::String(_) | Value::Datetime(_) => self.deserialize_string(visitor),
            Value::Array(_) => self.deserialize_seq(visitor),
            Value::Table(_) => self.deserialize_map(visitor),
        }
    }

    offer_only!(Boolean, visit_bool, deserialize_bool);
    offer_only!(Integer, visit_i64, deserialize_i8 deserialize_i16 deserialize_i32 deserialize_i64);
    offer_only!(Integer, visit_i64, deserialize_u8 deserialize_u16 deserialize_u32 deserialize_u64);
    offer_only!(String, visit_string, deserialize_identifier);

    fn deserialize_string<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        let text = text_of(self.0, &visitor)?;
        visitor.visit_string(text)
    }

    #[inline(never)]
    fn deserialize_seq<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match self.0 {
            Value::Array(list) => SeqDeserializer::new(items(list)).deserialize_any(visitor),
            other => Err(wrong_kind(other, &visitor)),
        }
    }

    fn deserialize_tuple<V: Visitor<'de>>(
        self,
        _: usize,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        self.deserialize_seq(visitor)
    }

    // Inlined, all the tables of a rule file become one huge function, which is slow to optimise.
    #[inline(never)]
    fn deserialize_map<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        match self.0 {
            Value::Table(table) => MapDeserializer::new(pairs(table)).deserialize_any(visitor),
            other => Err(wrong_kind(other, &visitor)),
        }
    }

    fn deserialize_struct<V: Visitor<'de>>(
        self,
        _: &str,
        _: &[&str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        match self.0 {
            Value::Array(_) => Err(ValueError::invalid_type(Unexpected::Other("a list"), &visitor)),
            _ => self.deserialize_map(visitor),
        }
    }

    fn deserialize_option<V: Visitor<'de>>(self, visitor: V) -> Result<V::Value, ValueError> {
        visitor.visit_some(self)
    }

    fn deserialize_newtype_struct<V: Visitor<'de>>(
        self,
        _: &str,
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        visitor.visit_newtype_struct(self)
    }

    fn deserialize_enum<V: Visitor<'de>>(
        self,
        name: &'static str,
        variants: &'static [&'static str],
        visitor: V,
    ) -> Result<V::Value, ValueError> {
        self.0.deserialize_enum(name, variants, visitor).map_err(ValueError::custom)
    }

    forward_to_deserialize_any! {
        f32 f64 char str bytes byte_buf unit unit_struct tuple_struct ignored_any
    }
}

impl IntoDeserializer<'_, ValueError> for Strict {
    type Deserializer = Self;

    fn into_deserializer(self) -> Self {
        self
    }
}

// These are outside the generic methods, so that each is compiled once.

fn items(list: Vec<Value>) -> impl Iterator<Item = Strict> {
    list.into_iter().map(Strict)
}

fn pairs(table: Table) -> impl Iterator<Item = (Strict, Strict)> {
    table.into_iter().map(|(key, value)| (Strict(key.into()), Strict(value)))
}

/// A date counts as text, though it has no quotes.
fn text_of(value: Value, expected: &dyn Expected) -> Result<String, ValueError> {
    match value {
        Value::String(text) => Ok(text),
        Value::Datetime(date) => Ok(date.to_string()),
        other => Err(wrong_kind(other, expected)),
    }
}

fn wrong_kind(found: Value, expected: &dyn Expected) -> ValueError {
    ValueError::invalid_type(Unexpected::Other(&unexpected(&found)), expected)
}

/// What serde calls a value in an error.
pub(crate) fn unexpected(found: &Value) -> String {
    match found {
        Value::Boolean(switch) => Unexpected::Bool(*switch).to_string(),
        Value::Integer(number) => Unexpected::Signed(*number).to_string(),
        Value::Float(number) => Unexpected::Float(*number).to_string(),
        Value::String(text) => Unexpected::Str(text).to_string(),
        Value::Datetime(date) => Unexpected::Str(&date.to_string()).to_string(),
        Value::Array(_) => Unexpected::Seq.to_string(),
        Value::Table(_) => Unexpected::Map.to_string(),
    }
}
