//! Text that people type and others read.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use unicode_normalization::UnicodeNormalization;
use unicode_segmentation::UnicodeSegmentation;

use crate::{Code, Problem};

/// The browser's engine does without Unicode's large tables. Its page normalises names itself, and
/// people who share a phone cannot pass for each other.
pub(crate) const HAS_TABLES: bool = !cfg!(target_arch = "wasm32");

/// Characters that show as nothing, or that reorder the text around them.
fn is_invisible(c: char) -> bool {
    c.is_control()
        || matches!(c,
            '\u{ad}' | '\u{34f}' | '\u{61c}' | '\u{115f}' | '\u{1160}' | '\u{17b4}' | '\u{17b5}'
            | '\u{180b}'..='\u{180f}' | '\u{200b}' | '\u{200e}' | '\u{200f}'
            | '\u{202a}'..='\u{202e}' | '\u{2060}'..='\u{206f}' | '\u{2800}' | '\u{3164}'
            | '\u{feff}' | '\u{ffa0}' | '\u{fff9}'..='\u{ffff}' | '\u{e0000}'..='\u{e0fff}')
}

/// Invisible too, but emoji and several scripts need them.
fn is_joiner(c: char) -> bool {
    matches!(c, '\u{200c}' | '\u{200d}' | '\u{fe00}'..='\u{fe0f}')
}

/// One line in NFC, with single spaces and nothing invisible.
fn tidy(typed: &str) -> String {
    let visible = typed.chars().filter(|&c| c.is_whitespace() || !is_invisible(c));
    let visible: String = if HAS_TABLES { visible.nfc().collect() } else { visible.collect() };
    visible.split_whitespace().collect::<Vec<_>>().join(" ")
}

fn is_combining_mark(c: char) -> bool {
    if !HAS_TABLES {
        return matches!(c, '\u{300}'..='\u{36f}');
    }
    unicode_normalization::char::is_combining_mark(c)
}

fn count_letters(text: &str) -> usize {
    if !HAS_TABLES {
        return text.chars().filter(|&c| !is_combining_mark(c) && !is_joiner(c)).count();
    }
    text.graphemes(true).count()
}

/// Whether marks are stacked high enough to spill over the lines around them.
fn is_overloaded(text: &str) -> bool {
    let is_tall = |letter: &str| letter.chars().filter(|&c| is_combining_mark(c)).count() > 5;
    if !HAS_TABLES {
        return text.split(|c| !is_combining_mark(c)).any(is_tall);
    }
    text.graphemes(true).any(is_tall)
}

/// A player's name: 1 to 48 letters in any script, with at least one letter or digit.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct Name(String);

impl Name {
    pub const MAX_LETTERS: usize = 48;
    const MAX_BYTES: usize = 320;

    pub fn new(typed: &str) -> Result<Name, Problem> {
        let name = tidy(typed);
        let fault = if !name.chars().any(|c| c.is_alphanumeric() && !is_combining_mark(c)) {
            "A name needs at least one letter or digit."
        } else if count_letters(&name) > Self::MAX_LETTERS || name.len() > Self::MAX_BYTES {
            "A name has at most 48 letters."
        } else if is_overloaded(&name) {
            "A name cannot stack so many marks on one letter."
        } else {
            return Ok(Name(name));
        };
        Err(Problem::new(Code::BadName, fault))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `Ama Owusu (Accra)`. Where that would be too long, the name gives way to the tag.
    pub fn tagged(&self, tag: &str) -> Name {
        let cuts = self.0.grapheme_indices(true).rev().map(|(at, _)| format!("{}…", &self.0[..at]));
        let mut forms = std::iter::once(self.0.clone()).chain(cuts);
        forms.find_map(|form| Name::new(&format!("{form} ({tag})")).ok()).unwrap_or(self.clone())
    }

    /// Whether someone glancing at a phone could take one name for the other. Case, spaces,
    /// punctuation, tone marks and twins from other scripts do not tell names apart.
    pub fn looks_like(&self, other: &Name) -> bool {
        let (mine, theirs) = (self.outlines(), other.outlines());
        mine.iter().zip(&theirs).any(|(a, b)| a == b)
    }

    /// Whether any part of it [looks like](Name::looks_like) the other.
    pub fn holds(&self, part: &Name) -> bool {
        self.outlines().iter().zip(&part.outlines()).any(|(whole, part)| whole.contains(part))
    }

    /// Case is folded before and after confusables: `I` passes for both `i` and `l`.
    pub fn outlines(&self) -> [String; 2] {
        if !HAS_TABLES {
            return [self.0.clone(), self.0.to_lowercase()];
        }
        let outline = |text: &str| -> String {
            let plain: String = text.nfkd().filter(|&c| !is_combining_mark(c)).collect();
            let folded = unicode_security::skeleton(&plain).collect::<String>().to_lowercase();
            unicode_security::skeleton(&folded)
                .filter(|&c| !is_joiner(c) && !is_combining_mark(c))
                .filter(|c| !c.is_whitespace() && !c.is_ascii_punctuation())
                .collect()
        };
        [outline(&self.0), outline(&self.0.to_lowercase())]
    }
}

impl TryFrom<String> for Name {
    type Error = Problem;

    fn try_from(typed: String) -> Result<Name, Problem> {
        Name::new(&typed)
    }
}

impl std::fmt::Display for Name {
    fn fmt(&self, f: &mut std::fmt::Formatter<'_>) -> std::fmt::Result {
        f.write_str(&self.0)
    }
}

/// The club, school or team that an entrant plays for: one line of at most 80 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct ClubName(String);

impl ClubName {
    const MAX_CHARS: usize = 80;

    /// Nobody is refused for their club: a long one is cut short, and one without letters is none.
    pub fn new(typed: &str) -> Option<ClubName> {
        let mut club = tidy(typed);
        if club.chars().count() > Self::MAX_CHARS {
            club = club.chars().take(Self::MAX_CHARS - 1).chain(['…']).collect();
        }
        (club.contains(char::is_alphanumeric) && !is_overloaded(&club)).then_some(ClubName(club))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

/// One line of 1 to 300 characters.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(try_from = "String")]
pub struct ChatText(String);

impl ChatText {
    pub const MAX_CHARS: usize = 300;

    pub fn new(typed: &str) -> Result<ChatText, Problem> {
        let text = tidy(typed);
        let fault = if text.chars().all(is_joiner) {
            "The message is empty."
        } else if text.chars().count() > Self::MAX_CHARS {
            "A message has at most 300 characters."
        } else if is_overloaded(&text) {
            "A message cannot stack so many marks on one letter."
        } else {
            return Ok(ChatText(text));
        };
        Err(Problem::new(Code::BadChat, fault))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }
}

impl TryFrom<String> for ChatText {
    type Error = Problem;

    fn try_from(typed: String) -> Result<ChatText, Problem> {
        ChatText::new(&typed)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn name(typed: &str) -> Name {
        Name::new(typed).unwrap()
    }

    #[test]
    fn names_keep_their_marks_and_apostrophes() {
        for typed in ["Ọ̀la", "N'Guessan", "Ẹniọlá", "Koné", "李雷", "Ama 🌺"] {
            assert_eq!(name(typed).as_str(), typed);
        }
    }

    #[test]
    fn names_lose_stray_spaces_and_invisible_characters() {
        assert_eq!(name("  Ade\u{301}\t\n B\0i\u{202e}si\u{200b} ").as_str(), "Adé Bisi");
    }

    #[test]
    fn blank_long_and_overloaded_names_are_refused() {
        let stacked = format!("a{}", "\u{35c}".repeat(9));
        for typed in ["", " \u{200b}", "\u{3164}", "...", &"a".repeat(49), &stacked] {
            assert_eq!(Name::new(typed).unwrap_err().code, Code::BadName, "{typed:?}");
        }
    }

    #[test]
    fn a_name_has_48_letters_however_many_marks_they_carry() {
        assert_eq!(name(&"ọ̀".repeat(48)).as_str(), "ọ̀".repeat(48));
        assert_eq!(name(&"ọ̀".repeat(48)).tagged("#7").as_str(), "ọ̀".repeat(42) + "… (#7)");
    }

    #[test]
    fn look_alikes_are_recognised() {
        let pairs = [
            ("Ọ̀la", "ola"),
            ("Ola", "0la"),
            ("Ola", "OIa"),
            ("IFE", "ife"),
            ("Ama", "Аmа"),
            ("Ama", "Arna"),
            ("N'Guessan", "N’guessan"),
            ("Ade Bisi", "AdeBisi"),
            ("Ade", "A\u{200d}de"),
            ("Ade", "Ａde"),
        ];
        for (one, other) in pairs {
            assert!(name(one).looks_like(&name(other)), "{one} and {other}");
        }
    }

    #[test]
    fn different_names_are_told_apart() {
        for (one, other) in [("Ola", "Olu"), ("Ade", "Ade 2"), ("Lola", "Tola"), ("李雷", "李明")]
        {
            assert!(!name(one).looks_like(&name(other)), "{one} and {other}");
        }
    }

    #[test]
    fn chat_is_one_bounded_line_without_nul() {
        assert_eq!(ChatText::new("<b>hi</b>\0\r\nthere").unwrap().as_str(), "<b>hi</b> there");
        assert_eq!(ChatText::new(&"é".repeat(301)).unwrap_err().code, Code::BadChat);
        assert_eq!(ChatText::new(" ").unwrap_err().code, Code::BadChat);
    }
}
