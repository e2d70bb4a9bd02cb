//! A view as its top-level fields, so that those that changed are found without parsing it.

use std::io::{Result, Write};

use protocol::Json;
use serde::Serialize;
use serde_json::ser::{Formatter, Serializer};

/// One `"name":value` a line. Compact JSON has no other line breaks.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Fields(String);

impl Fields {
    /// `view` is a struct, so its fields always come in one order.
    pub fn of(view: &impl Serialize) -> Fields {
        let mut text = Vec::with_capacity(512);
        // A view always encodes.
        let _ = view.serialize(&mut Serializer::with_formatter(&mut text, Lines { depth: 0 }));
        Fields(String::from_utf8(text).unwrap_or_default())
    }

    /// An object of the fields that are not as in `known`.
    pub fn beyond(&self, known: Option<&Fields>) -> Json {
        let mut known = known.into_iter().flat_map(|known| known.0.split('\n'));
        let mut object = String::with_capacity(self.0.len() + 2);
        object.push('{');
        for field in self.0.split('\n').filter(|&field| known.next() != Some(field)) {
            if object.len() > 1 {
                object.push(',');
            }
            object.push_str(field);
        }
        object.push('}');
        Json::from_text(object)
    }
}

struct Lines {
    depth: usize,
}

impl Formatter for Lines {
    fn begin_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.depth += 1;
        if self.depth > 1 { writer.write_all(b"{") } else { Ok(()) }
    }

    fn end_object<W: ?Sized + Write>(&mut self, writer: &mut W) -> Result<()> {
        self.depth -= 1;
        if self.depth > 0 { writer.write_all(b"}") } else { Ok(()) }
    }

    fn begin_object_key<W: ?Sized + Write>(&mut self, writer: &mut W, first: bool) -> Result<()> {
        match (first, self.depth) {
            (true, _) => Ok(()),
            (false, 1) => writer.write_all(b"\n"),
            (false, _) => writer.write_all(b","),
        }
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn an_update_holds_only_the_fields_that_changed() {
        let before = Fields::of(&json!({"hand": ["AS"], "offer": [1, 2], "round": 1}));
        let after = Fields::of(&json!({"hand": [], "offer": null, "round": 1}));
        assert_eq!(after.beyond(Some(&before)).text(), r#"{"hand":[],"offer":null}"#);
        assert_eq!(after.beyond(Some(&after)).text(), "{}");
    }

    #[test]
    fn with_nothing_known_it_is_the_whole_view() {
        let view = json!({"a": {}, "b": [{"c": 1, "d": {"e": "two\nlines"}}], "f": null});
        assert_eq!(Fields::of(&view).beyond(None), Json::of(&view));
    }
}
