//! What a derived `Deserialize` calls. It takes a [`Value`] apart.
//!
//! It words the usual faults as serde does. Unlike serde, it takes no list for a struct and no number
//! for a variant's name, and of a field that is given twice it takes the last.

use serde::de::{DeserializeOwned, Error as _, Unexpected};
use serde::{Deserialize, Deserializer};
pub use serde_json::{Error, Result, Value};

pub trait Read: Sized {
    /// Leaves in `json` the fields that it does not know.
    fn read(json: &mut Value) -> Result<Self>;
}

pub fn deserialize<'de, T: Read, D: Deserializer<'de>>(
    from: D,
) -> std::result::Result<T, D::Error> {
    T::read(&mut Value::deserialize(from)?).map_err(D::Error::custom)
}

#[inline(never)]
pub fn whole<T: DeserializeOwned>(json: &mut Value) -> Result<T> {
    T::deserialize(json.take())
}

#[inline(never)]
pub fn required<T: DeserializeOwned>(json: &mut Value, name: &'static str) -> Result<T> {
    whole(&mut take_required(json, name)?)
}

#[inline(never)]
pub fn or_else<T: DeserializeOwned>(json: &mut Value, name: &str, default: T) -> Result<T> {
    take(json, name).map_or(Ok(default), |mut field| whole(&mut field))
}

#[inline(never)]
pub fn or_default<T: DeserializeOwned + Default>(json: &mut Value, name: &str) -> Result<T> {
    take(json, name).map_or_else(|| Ok(T::default()), |mut field| whole(&mut field))
}

/// Refuses anything but an object, and any field outside `only`.
pub fn object(json: &Value, expected: &str, only: Option<&'static [&'static str]>) -> Result<()> {
    let fields = json.as_object().ok_or_else(|| wrong_type(json, expected))?;
    let Some(known) = only else { return Ok(()) };
    match fields.keys().find(|name| !known.contains(&name.as_str())) {
        Some(name) => Err(Error::unknown_field(name, known)),
        None => Ok(()),
    }
}

/// The variants of an enum.
pub struct Variants {
    pub names: &'static [&'static str],
    /// The field that names the variant. With none, it is `"name"` or `{"name": contents}`.
    pub tag: Option<&'static str>,
    /// The variant that stands for any unknown name.
    pub other: Option<usize>,
}

impl Variants {
    /// Which one `json` is. Only its contents are left there.
    pub fn choose(&self, json: &mut Value) -> Result<usize> {
        let name = match (self.tag, &mut *json) {
            (Some(tag), Value::Object(_)) => take_required(json, tag)?,
            (Some(_), _) => return Err(wrong_type(json, "an object")),
            (None, Value::Object(fields)) if fields.len() == 1 => {
                let (name, contents) =
                    std::mem::take(fields).into_iter().next().unwrap_or_default();
                *json = contents;
                Value::String(name)
            }
            (None, _) => json.take(),
        };
        let name = name.as_str().ok_or_else(|| wrong_type(&name, "variant identifier"))?;
        let found = self.names.iter().position(|known| *known == name);
        found.or(self.other).ok_or_else(|| Error::unknown_variant(name, self.names))
    }
}

#[inline(never)]
fn take(json: &mut Value, name: &str) -> Option<Value> {
    json.as_object_mut()?.remove(name)
}

#[inline(never)]
fn take_required(json: &mut Value, name: &'static str) -> Result<Value> {
    take(json, name).ok_or_else(|| Error::missing_field(name))
}

fn wrong_type(json: &Value, expected: &str) -> Error {
    let found = match json {
        Value::Null => Unexpected::Unit,
        Value::Bool(truth) => Unexpected::Bool(*truth),
        Value::Number(number) => {
            number.as_i64().map_or(Unexpected::Other("number"), Unexpected::Signed)
        }
        Value::String(text) => Unexpected::Str(text),
        Value::Array(_) => Unexpected::Seq,
        Value::Object(_) => Unexpected::Map,
    };
    Error::invalid_type(found, &expected)
}
