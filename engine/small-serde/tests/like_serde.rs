//! The same types with each pair of derives must take the same JSON, and write the same text.
#![cfg(test)]

use serde::Serialize;
use serde::de::DeserializeOwned;

macro_rules! shapes {
    ($module:ident, $derives:ident) => {
        mod $module {
            use $derives::{Deserialize, Serialize};

            #[derive(Serialize, Deserialize)]
            pub struct Record<A> {
                #[serde(rename = "type")]
                kind: Kind,
                note: Option<String>,
                #[serde(default, skip_serializing_if = "Vec::is_empty")]
                log: Vec<A>,
                #[serde(default = "seven")]
                version: u8,
                #[serde(skip)]
                _cache: u8,
                #[serde(flatten)]
                rules: Rules,
                #[serde(flatten)]
                other: serde_json::Map<String, serde_json::Value>,
            }

            fn seven() -> u8 {
                7
            }

            #[derive(Serialize, Deserialize)]
            #[serde(default)]
            pub struct Rules {
                rounds: u8,
                jokers: bool,
            }

            impl Default for Rules {
                fn default() -> Rules {
                    Rules { rounds: 3, jokers: true }
                }
            }

            #[derive(Serialize, Deserialize)]
            #[serde(rename_all = "snake_case")]
            pub enum Kind {
                FaceToFace,
                Seat(Seat),
                Pair(u8, f32),
                Clock { turn_s: u32 },
            }

            #[derive(Default, Serialize, Deserialize)]
            #[serde(tag = "do", rename_all = "snake_case")]
            pub enum Action {
                #[default]
                Look,
                Sow {
                    cup: Cup,
                },
                Agree(Rules),
                #[serde(other)]
                Unknown,
            }

            #[derive(Serialize, Deserialize)]
            #[serde(deny_unknown_fields)]
            pub struct Strict {
                seat: Seat,
            }

            #[derive(Serialize, Deserialize)]
            #[serde(transparent)]
            pub struct Seat(u8);

            #[derive(Clone, Serialize, Deserialize)]
            #[serde(try_from = "char", into = "char")]
            pub struct Cup(u8);

            impl TryFrom<char> for Cup {
                type Error = &'static str;

                fn try_from(letter: char) -> Result<Cup, Self::Error> {
                    u8::try_from(letter).map(Cup).map_err(|_| "no such cup")
                }
            }

            impl From<Cup> for char {
                fn from(cup: Cup) -> char {
                    cup.0.into()
                }
            }
        }
    };
}

shapes!(usual, serde);
shapes!(small, small_serde);

/// As text and as a value, or else the fault without its place.
fn rewritten<T: Serialize + DeserializeOwned>(text: &str) -> Result<[String; 2], String> {
    let read: T = serde_json::from_str(text)
        .map_err(|fault| fault.to_string().split(" at line").next().unwrap().to_owned())?;
    Ok([serde_json::to_string(&read).unwrap(), serde_json::to_value(&read).unwrap().to_string()])
}

fn assert_alike<Usual, Small>(taken: &[&str], refused: &[&str])
where
    Usual: Serialize + DeserializeOwned,
    Small: Serialize + DeserializeOwned,
{
    for text in taken {
        assert_eq!(rewritten::<Small>(text), Ok(rewritten::<Usual>(text).unwrap()));
    }
    for text in refused {
        assert_eq!(rewritten::<Small>(text), Err(rewritten::<Usual>(text).unwrap_err()));
    }
}

#[test]
fn structs() {
    assert_alike::<usual::Record<usual::Action>, small::Record<small::Action>>(
        &[
            r#"{"type":"face_to_face"}"#,
            r#"{"z":[{}],"rounds":1,"type":{"seat":2},"note":"\"{Ọ\n","log":[{"do":"look"}],"a":0}"#,
            r#"{"type":"face_to_face","note":null,"version":1,"_cache":4}"#,
        ],
        &["{}", "3", r#"{"type":{"seat":256}}"#, r#"{"type":"face_to_face","jokers":null}"#],
    );
    assert_alike::<usual::Strict, small::Strict>(&[r#"{"seat":1}"#], &[r#"{"seat":1,"a":1}"#]);
}

#[test]
fn enums_named_by_a_key() {
    assert_alike::<usual::Kind, small::Kind>(
        &[r#""face_to_face""#, r#"{"pair":[1,0.5]}"#, r#"{"clock":{"turn_s":5,"later":1}}"#],
        &[r#""other""#, r#"{"clock":{}}"#, r#"{"pair":[1,"2"]}"#],
    );
}

#[test]
fn enums_named_by_a_tag() {
    assert_alike::<usual::Action, small::Action>(
        &[r#"{"cup":"A","do":"sow"}"#, r#"{"do":"agree","rounds":1}"#, r#"{"do":"fly","to":1}"#],
        &["{}", r#"{"do":"sow"}"#, r#"{"do":"sow","cup":"Ọ"}"#, r#"{"do":true}"#],
    );
}
