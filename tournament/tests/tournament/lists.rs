use protocol::api::tournament::{ImportFaultKind as Kind, ImportReport};
use serde_json::json;

use crate::desk::Desk;

fn read(bytes: impl AsRef<[u8]>) -> ImportReport {
    Desk::swiss(1, 1).state.read_list(bytes.as_ref(), None)
}

/// `name` or `name:rating` for each entrant of a list without faults.
fn entrants(report: ImportReport) -> Vec<String> {
    assert_eq!(report.faults, []);
    let rating = |rating: Option<u32>| rating.map(|it| format!(":{it}")).unwrap_or_default();
    report.entrants.iter().map(|row| format!("{}{}", row.name, rating(row.rating))).collect()
}

#[test]
fn a_list_reads_the_same_however_it_was_saved() {
    let plain = "Name,Rating\nAdé,1500\nN’Guessan,\nKoné,980\n";
    let utf16 =
        |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect();
    let files: [Vec<u8>; 10] = [
        plain.into(),
        plain.replace('\n', "\r").into(),
        format!("\u{feff}{}", plain.replace(',', ";").replace('\n', "\r\n")).into(),
        utf16(&format!("\u{feff}{}", plain.replace(',', "\t")), u16::to_le_bytes),
        utf16(plain, u16::to_be_bytes),
        b"Name,Rating\nAd\xe9,1500\nN\x92Guessan,n/a\nKon\xe9,980\x1a".into(),
        format!("Friday night, 3 May\n,,\n{plain}\n\n,\n").into(),
        "sep=;\n ELO ; Joueur ;Club\n1 500,0; Ade\u{301} ;Lomé\n-;N’Guessan\n980;Koné;\n".into(),
        "#,Player name,Rating,Notes\n1, \"Adé\", \"1,500\",\"two\nlines\"\n2,N’Guessan\n3,Koné,980"
            .into(),
        "Seed,Name,Rating\n3,Koné,980\n1,Adé,1500.00\nSeed,Name,Rating\n2,N’Guessan\n".into(),
    ];
    for file in files {
        assert_eq!(entrants(read(file)), ["Adé:1500", "N’Guessan", "Koné:980"]);
    }
}

#[test]
fn names_need_no_headings() {
    for list in [
        "Ọ̀la Adé\nBísí\nChidi",
        "Ọ̀la Adé, Bísí, Chidi",
        "Club evening entrants\n\n1. Ọ̀la   Adé\n2) Bísí\n- Chidi\n",
        "1\tỌ̀la Adé\tola@example.org\n2\tBísí\t\n3\tChidi\tc@example.org",
        "Nom;Prénom\nAdé;Ọ̀la\n;Bísí\nChidi",
    ] {
        assert_eq!(entrants(read(list)), ["Ọ̀la Adé", "Bísí", "Chidi"], "{list}");
    }
}

#[test]
fn whatever_is_unclear_is_a_fault_on_its_line() {
    let columns = vec!["Okafor".into(), "Ada".into()];
    for (list, line, kind) in [
        ("Ọ̀la\r\n\r\n\r\nBisi\r\n\r\nola", 6, Kind::Duplicate { other_line: 1 }),
        ("Ada\np1", 2, Kind::AlreadyEntered),
        ("Okafor, Ada\nBello, Bisi", 1, Kind::WhichColumn { columns }),
        ("Ada\nBello, Bisi\nChidi", 2, Kind::ExtraCells),
        ("Name,Club\nAda,Lagos\n,Accra", 3, Kind::MissingName),
        ("Name,Rating\nAda,15.5", 2, Kind::BadNumber),
        ("Name,Notes\nAda,\"late\nBisi,\n", 2, Kind::OpenQuote),
        ("Ada\n?la", 2, Kind::LostLetters),
        ("Ada\nAdÃ©", 2, Kind::LostLetters),
        ("Ada\nOluwafunmilayo Adebayo-Williams", 2, Kind::BadName),
        ("Friday night\n\nAda\nBisi", 1, Kind::UnclearLine),
        ("Spieler;Zahl\nAda;1\nBisi;2", 1, Kind::UnclearLine),
        ("Name\nAda\nTotal", 3, Kind::UnclearLine),
        ("Name\n\"Ada\nBisi\"", 2, Kind::UnclearLine),
        ("\x1b[32mAda", 1, Kind::NotText),
        ("Name\n\n", 1, Kind::NoNames),
        ("PK\x03\x04", 1, Kind::NotText),
    ] {
        let faults = read(list).faults;
        let found: Vec<_> = faults.iter().map(|fault| (fault.line, &fault.fault)).collect();
        assert_eq!(found, [(line, &kind)], "{list}");
        assert!(faults[0].message.starts_with(&format!("Line {line}: ")));
    }
}

#[test]
fn the_organiser_can_say_which_column_holds_the_names() {
    let report = Desk::swiss(1, 0).state.read_list(b"Lagos,Ada\nAccra,Kofi", Some(2));
    assert_eq!(entrants(report), ["Ada", "Kofi"]);
}

#[test]
fn a_list_stops_where_the_format_is_full() {
    let list: String = (1..100).map(|number| format!("Guest {number}\n")).collect();
    let desk = Desk::new(json!({"format": {"kind": "round_robin"}}), 4);
    let fault = desk.state.read_list(list.as_bytes(), None).faults.remove(0);
    assert_eq!((fault.line, fault.fault), (61, Kind::TooMany { most: 64 }));
}

proptest::proptest! {
    #![proptest_config(proptest::test_runner::Config {
        rng_seed: proptest::test_runner::RngSeed::Fixed(6),
        failure_persistence: None,
        ..Default::default()
    })]

    #[test]
    fn any_text_gives_entrants_or_a_fault(text in "(sep=|Name|Seed|[,;\t\"\r\n #é1a.])*") {
        let report = read(text);
        assert!(!report.entrants.is_empty() || !report.faults.is_empty());
    }
}
