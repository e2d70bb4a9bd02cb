//! Words that the server must choose itself, because no client of ours is there to do it.

use games::Level;
use protocol::api::Language;

/// The one of three wordings that is in this language.
pub fn pick<T>(language: Language, [english, french, yoruba]: [T; 3]) -> T {
    match language {
        Language::En => english,
        Language::Fr => french,
        Language::Yo => yoruba,
    }
}

/// What the client calls a player. A name that was removed leaves a guest.
pub fn player(language: Language, name: Option<&str>, bot: Option<Level>) -> String {
    let unnamed = match bot {
        None => ["Guest", "Invité", "Àlejò"],
        Some(Level::Beginner) => ["Beginner bot", "Robot débutant", "Rọ́bọ́ọ̀tì Òpè"],
        Some(Level::Novice) => ["Novice bot", "Robot novice", "Rọ́bọ́ọ̀tì Ọ̀gbẹ̀rì"],
        Some(Level::Apprentice) => ["Apprentice bot", "Robot apprenti", "Rọ́bọ́ọ̀tì Ọmọ ìkọ́ṣẹ́"],
        Some(Level::Greedy) => ["Greedy bot", "Robot gourmand", "Rọ́bọ́ọ̀tì Oníwọra"],
        Some(Level::Casual) => ["Casual bot", "Robot amateur", "Rọ́bọ́ọ̀tì Aṣeré"],
        Some(Level::Keen) => ["Keen bot", "Robot passionné", "Rọ́bọ́ọ̀tì Onítara"],
        Some(Level::Careful) => ["Careful bot", "Robot prudent", "Rọ́bọ́ọ̀tì Oníṣọ̀ọ́ra"],
        Some(Level::Steady) => ["Steady bot", "Robot solide", "Rọ́bọ́ọ̀tì Adúróṣinṣin"],
        Some(Level::Regular) => ["Regular bot", "Robot habitué", "Rọ́bọ́ọ̀tì Ojúlùmọ̀"],
        Some(Level::Shrewd) => ["Shrewd bot", "Robot rusé", "Rọ́bọ́ọ̀tì Ọlọ́gbọ́n"],
        Some(Level::Club) => ["Club bot", "Robot club", "Rọ́bọ́ọ̀tì Ọmọ ẹgbẹ́"],
        Some(Level::Skilled) => ["Skilled bot", "Robot habile", "Rọ́bọ́ọ̀tì Ọ̀jáfáfá"],
        Some(Level::Seasoned) => ["Seasoned bot", "Robot aguerri", "Rọ́bọ́ọ̀tì Onírìírí"],
        Some(Level::Veteran) => ["Veteran bot", "Robot vétéran", "Rọ́bọ́ọ̀tì Àgbà"],
        Some(Level::Champion) => ["Champion bot", "Robot champion", "Rọ́bọ́ọ̀tì Akọni"],
        Some(Level::Expert) => ["Expert bot", "Robot expert", "Rọ́bọ́ọ̀tì Ọ̀ta"],
    };
    name.filter(|name| !name.is_empty()).unwrap_or(pick(language, unnamed)).to_owned()
}

/// "Adé, Bola and Chidi".
pub fn list(language: Language, names: &[String]) -> String {
    match names {
        [] => String::new(),
        [only] => only.clone(),
        [first @ .., last] => {
            format!("{} {} {last}", first.join(", "), pick(language, ["and", "et", "àti"]))
        }
    }
}

/// The first language of an `Accept-Language` header that we speak, or else English.
pub fn preferred(header: &str) -> Language {
    let bases = header.split(',').filter_map(|tag| tag.trim().split([';', '-', '_']).next());
    bases.flat_map(str::parse::<Language>).next().unwrap_or_default()
}
