use protocol::api::tournament::{ImportFault, ImportFaultKind};

const MAX_QUOTED_CHARS: usize = 60;

pub(super) fn quoted(text: &str) -> String {
    text.chars().map(|c| if c.is_control() { ' ' } else { c }).take(MAX_QUOTED_CHARS).collect()
}

pub(super) fn fault(line: u32, text: &str, fault: ImportFaultKind) -> ImportFault {
    use ImportFaultKind as Kind;
    let text = quoted(text);
    let cause = match &fault {
        Kind::NotText => "this is not a text file. Save the list as CSV UTF-8".into(),
        Kind::NoNames => "the list holds no names".into(),
        Kind::MissingName => format!("“{text}” has no name in the column of names"),
        Kind::BadName => format!("“{text}” is not a name of 1 to 24 letters"),
        Kind::LostLetters => format!("“{text}” has lost letters. Save the list as CSV UTF-8"),
        Kind::BadNumber => format!("“{text}” is not a whole number from 0 to 9999"),
        Kind::Duplicate { other_line } => {
            format!("“{text}” is too like the name on line {other_line}. Delete or change one")
        }
        Kind::AlreadyEntered => format!("“{text}”, or a name like it, has already entered"),
        Kind::WhichColumn { .. } => format!(
            "it is unclear which part of “{text}” is the name. Head one column “Name”, or two \
             “First name” and “Surname”"
        ),
        Kind::ExtraCells => format!(
            "“{text}” has more cells than the other rows. Put one entrant on a line, and a name \
             with a comma in quotation marks"
        ),
        Kind::OpenQuote => format!("a quotation mark in “{text}” is never closed"),
        Kind::UnclearLine => {
            format!("“{text}” may not be an entrant. Delete it, or make it like the other rows")
        }
        Kind::TooMany { most } => format!("this format takes at most {most} entrants"),
    };
    ImportFault { line, text, fault, message: format!("Line {line}: {cause}.") }
}
