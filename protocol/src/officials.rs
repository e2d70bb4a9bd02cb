//! Names that could pass for those of the people who run a game.
//!
//! Such a name is not refused, since version 1 took it. It is marked wherever it could mislead.

use unicode_normalization::UnicodeNormalization;

use crate::Name;
use crate::text::HAS_TABLES;

/// In English, French and Yorùbá, as [`folded`] writes them. They count anywhere in a name.
const TITLES: [&str; 7] =
    ["organiser", "organisateur", "organisatrice", "oiuseto", "referee", "arbitre", "arbiter"];
/// Adájọ́ counts only as a word, or Ada Jones would be marked.
const SHORT_TITLE: &str = "adajo";
/// Unicode does not list these as twins of the plain letters.
const SMALL_CAPITALS: (&str, &str) = ("ᴀʙᴄᴅᴇꜰғɢɪᴊʟɴᴏʀꜱᴛᴜ", "abcdeffgijlnorstu");

impl Name {
    /// Whether a reader could take it for "Organiser" or "Referee", in any of the three languages.
    pub fn looks_official(&self) -> bool {
        let words = folded(self.as_str());
        let joined = words.replace(' ', "");
        TITLES.iter().any(|title| joined.contains(title))
            || joined == SHORT_TITLE
            || words.split(' ').any(|word| word == SHORT_TITLE)
    }
}

/// Plain small letters and spaces, with one letter for all that can stand for each other.
fn folded(name: &str) -> String {
    let mut folded = String::new();
    // Every view of a room asks, so plain letters are spared the tables.
    for c in name.chars() {
        if c.is_ascii() {
            folded.push(plain(c));
        } else if let Some(at) = SMALL_CAPITALS.0.chars().position(|small| small == c) {
            folded.extend(SMALL_CAPITALS.1.chars().nth(at).map(plain));
        } else if HAS_TABLES {
            let parts: String = c.nfkd().collect();
            folded.extend(unicode_security::skeleton(&parts).filter(char::is_ascii).map(plain));
        }
    }
    folded
}

fn plain(c: char) -> char {
    match c.to_ascii_lowercase() {
        '4' | '@' => 'a',
        '3' => 'e',
        'l' | '1' | '|' => 'i',
        '0' => 'o',
        'z' | '5' | '$' => 's',
        letter @ 'a'..='z' => letter,
        _ => ' ',
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn looks_official(typed: &str) -> bool {
        Name::new(typed).unwrap().looks_official()
    }

    #[test]
    fn titles_and_their_look_alikes_are_recognised() {
        let titles = "Organiser,organizer,The Referee,Organisateur,Organisatrice,L’arbitre,Olùṣètò,\
            OLUSETO,Adájọ́,Adajo 2,A d a j o,0rgan1ser,OrganIser,R3F3R33,Оrgаnіsеr,Rеfеrее ✅,\
            Ｒｅｆｅｒｅｅ,𝐑𝐞𝐟𝐞𝐫𝐞𝐞,ʀᴇꜰᴇʀᴇᴇ,Ref\u{200d}eree,O.r.g.a.n.i.s.e.r,Tournament organisers";
        for typed in titles.split(',') {
            assert!(looks_official(typed), "{typed}");
        }
    }

    #[test]
    fn ordinary_names_are_not() {
        for typed in ["Ada Jones", "Morgan", "Olúṣẹ́gun", "Renée", "Adéjọkẹ́", "李雷", "Ольга"]
        {
            assert!(!looks_official(typed), "{typed}");
        }
    }
}
