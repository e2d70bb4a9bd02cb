use record::Separator::{Comma, Semicolon};
use record::{Cell, Format, Sheet};

use crate::samples::{CARDS, first, import, record, text};

#[test]
fn moves_are_a_row_an_entry() {
    let expected = "\u{feff}match,game,round,table,entry,player,seat,by,at_ms,do,card,cards,piles,cup,details,unaccused\r
1,awele,,,0,\"Adé, O.\",0,,,sow,,,,F,,\r
1,awele,,,1,\"Adé, O.\",0,,,offer,,,,,share: 26 22,\r
1,awele,,,2,'=1+1,1,,,accept,,,,,,\r
";
    assert_eq!(
        text(&import(r#"[South "Adé, O."] [North "=1+1"] F 26-22"#), Format::Csv(Comma)),
        expected
    );
}

#[test]
fn results_are_a_row_a_seat() {
    let rows = |game| {
        text(&import(game), Format::ResultsCsv(Comma))
            .lines()
            .skip(1)
            .collect::<Vec<_>>()
            .join("\n")
    };
    let agreed = "1,awele,,,0,,26,won,(26),,agreed,,\n1,awele,,,1,,22,lost,(22),,agreed,,";
    assert_eq!(rows("F 26-22"), agreed);
    assert!(rows("F 24-24").contains(",24,tied,"));
    assert!(rows("F").ends_with("1,,,unfinished,,,,,"));
}

#[test]
fn json_is_one_line_that_reads_back() {
    let record = record(first(CARDS));
    let line = text(&record, Format::Json);
    assert_eq!((line.lines().count(), import(&line)), (1, record));
}

#[test]
fn no_cell_can_start_a_formula_but_numbers_stay_numbers() {
    let mut sheet = Sheet::new(&["a"], Comma);
    sheet.row(["+1", "-x", "@SUM", " =A1", "\t=A1", "x;=A1", "a-b"].map(Cell::from));
    sheet.row([Cell::from(-3), Cell::from(0.5), Cell::from(None::<u8>)]);
    let expected = "\u{feff}a\r\n'+1,'-x,'@SUM,' =A1,\t'=A1,x;'=A1,a-b\r\n-3,0.5,\r\n";
    assert_eq!(String::from_utf8(sheet.finish()).unwrap(), expected);
}

#[test]
fn with_semicolons_only_numbers_get_decimal_commas() {
    let mut sheet = Sheet::new(&["a", "b"], Semicolon);
    sheet.row([Cell::from(-1.5), "1.5".into(), "x;y".into(), "x,=A1".into()]);
    let expected = "\u{feff}a;b\r\n-1,5;1.5;\"x;y\";x,'=A1\r\n";
    assert_eq!(String::from_utf8(sheet.finish()).unwrap(), expected);
}

#[test]
fn cells_are_quoted_as_the_csv_crate_quotes_them() {
    let rows: [&[&str]; 5] =
        [&["a,b", "c;d", " é "], &["\"", "a\"b\"", "a\rb", "a\nb"], &["", ""], &[""], &[]];
    for (separator, delimiter) in [(Comma, b','), (Semicolon, b';')] {
        let mut sheet = Sheet::new(&["a"], separator);
        let mut builder = csv::WriterBuilder::new();
        builder.delimiter(delimiter).terminator(csv::Terminator::CRLF).flexible(true);
        let mut expected = builder.from_writer(Vec::from("\u{feff}a\r\n"));
        for row in rows {
            sheet.row(row.iter().copied().map(Cell::from));
            expected.write_record(row).unwrap();
        }
        assert_eq!(sheet.finish(), expected.into_inner().unwrap());
    }
}
