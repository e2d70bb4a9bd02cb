//! What a derived `Serialize` calls. An object is written as text, which serde_json takes as it is.

use serde::ser::Error as _;
use serde::{Serialize, Serializer};
use serde_json::Error;
use serde_json::value::RawValue;

pub trait Write {
    fn write(&self, object: &mut Object);
}

pub fn serialize<S: Serializer>(value: &dyn Write, to: S) -> Result<S::Ok, S::Error> {
    let mut object = Object { text: vec![b'{'], fault: None };
    value.write(&mut object);
    object.finish().map_err(S::Error::custom)?.serialize(to)
}

/// It keeps its first fault until the end, so that no field needs code to handle one.
pub struct Object {
    text: Vec<u8>,
    fault: Option<Error>,
}

impl Object {
    #[inline(never)]
    pub fn field<T: Serialize + ?Sized>(&mut self, name: &str, value: &T) {
        self.key(name);
        self.value(value);
    }

    /// Adds the fields of `value` as this object's own.
    #[inline(never)]
    pub fn flatten<T: Serialize + ?Sized>(&mut self, value: &T) {
        let start = self.text.len();
        self.value(value);
        self.merge_from(start);
    }

    /// Adds a field that is an object with the fields that `write` gives it.
    pub fn nest(&mut self, name: &str, write: impl FnOnce(&mut Object)) {
        self.key(name);
        self.text.push(b'{');
        write(self);
        self.text.push(b'}');
    }

    fn key(&mut self, name: &str) {
        self.separate();
        self.value(name);
        self.text.push(b':');
    }

    fn separate(&mut self) {
        if self.text.last() != Some(&b'{') {
            self.text.push(b',');
        }
    }

    fn value<T: Serialize + ?Sized>(&mut self, value: &T) {
        let written = serde_json::to_writer(&mut self.text, value);
        self.note(written);
    }

    #[inline(never)]
    fn note(&mut self, written: serde_json::Result<()>) {
        self.fault = self.fault.take().or(written.err());
    }

    fn merge_from(&mut self, start: usize) {
        match &self.text.split_off(start)[..] {
            b"{}" | b"null" => {}
            [b'{', fields @ .., b'}'] => {
                self.separate();
                self.text.extend_from_slice(fields);
            }
            _ => self.note(Err(Error::custom("can only flatten structs and maps"))),
        }
    }

    fn finish(mut self) -> serde_json::Result<Box<RawValue>> {
        self.text.push(b'}');
        match self.fault {
            Some(fault) => Err(fault),
            None => RawValue::from_string(String::from_utf8(self.text).map_err(Error::custom)?),
        }
    }
}
