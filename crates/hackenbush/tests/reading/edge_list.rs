use hackenbush::{Colour, Position, ReadOptions};

use crate::{read, value};

fn edges(position: &Position) -> Vec<(usize, String, String, Colour)> {
    position.edges().map(|edge| (edge.number, edge.from.into(), edge.to.into(), edge.colour)).collect()
}

#[test]
fn files_as_people_save_them_give_the_clean_result() {
    let clean = "0 1 blue\n1 2 red\n2 2 green\n";
    let variants = [
        "0,1,BLUE\r\n1,2,Red\r\n2,2,g",
        "0;1;l;\r1;2;r;\r2;2;e;\r",
        "\u{feff}  0\t1\tb # a foot\n\n1 , 2 , r\n\"2\",\"2\",\"green\"\n,,\n",
        "From,To,Colour\n0,1,blue\n1,2,red\n2,2,green\n",
        "My picture\n\ncolor;weight;source;target\nblue;9;0;1\nred;9;1;2\ngreen;9;2;2\n",
        "sep=;\n0;1;blue\n1;2;red\n2;2;green\n",
        "3 3\n0 1 blue\n1 2 red\n2 2 green\n",
        "3\n0 1 blue\n1 2 red\n2 2 green\n",
        ",from,to,colour\n0,0,1,blue\n1,1,2,red\n2,2,2,green\n",
    ];
    let utf16 = |order: fn(u16) -> [u8; 2], mark: &str| {
        mark.encode_utf16().chain(clean.encode_utf16()).flat_map(order).collect::<Vec<u8>>()
    };
    let encodings = [
        utf16(u16::to_le_bytes, "\u{feff}"),
        utf16(u16::to_be_bytes, "\u{feff}"),
        utf16(u16::to_le_bytes, ""),
    ];
    for bytes in variants.map(Vec::from).into_iter().chain(encodings) {
        assert_eq!(
            edges(&read(&bytes).unwrap().position),
            edges(&read(clean).unwrap().position),
            "{:?}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn names_are_case_sensitive_and_normalised() {
    assert_eq!(value(&read("0 caf\u{e9} blue\ncafe\u{301} x red\n").unwrap().position), "1/2");
    assert_eq!(value(&read(b"0 caf\xe9 blue\ncaf\xe9 x red\n").unwrap().position), "1/2");
    assert_eq!(value(&read("0,tree top,blue\ntree top,99999999999,red\n").unwrap().position), "1/2");
    assert!(read("0 a blue\nA x red\n").is_err() && read("0 1 blue\n01 2 red\n").is_err());
}

#[test]
fn the_ground_is_chosen_in_order() {
    let text = "ground 0 blue\n0 a red\n";
    assert_eq!(value(&read(text).unwrap().position), "1/2");
    assert_eq!(value(&read(format!("{text}Ground: a\n")).unwrap().position), "-1/2");
    let mut options = ReadOptions::default();
    options.ground = vec!["0".into()];
    assert_eq!(
        value(&Position::read(format!("ground: a\n{text}").as_bytes(), &options).unwrap().position),
        "0"
    );
}

#[test]
fn what_is_skipped_or_assumed_gets_a_warning() {
    for (text, warning) in
        [("", "no edges"), ("Homework sheet\n0 1 blue\n", "Homework"), ("from,to,colour\n0,1,\n", "green")]
    {
        assert!(read(text).unwrap().warnings.concat().contains(warning), "{text:?}");
    }
}

#[test]
fn mistakes_have_a_line_the_offending_text_and_a_hint() {
    let cases = [
        ("0 1 blue\n1 2 purple\n", 2, "purple"),
        ("0 1 blue\r\n1 2\r\n", 2, "1 2"),
        ("0 1 blue\n7 8 red\n", 2, "7 8 red"),
        ("0 1 blue\n1 2 red 5\n", 2, "5"),
        ("0 1 blue\n1 red\n", 2, "1 red"),
        ("0 1\n1 2 #0000ff\n", 2, "1 2 #0000ff"),
        ("ground: x\n0 1 blue\n", 1, "x"),
        ("7\n0 1 blue\n", 1, "7"),
        ("3 2\n0 1\n1 2\n", 1, "3 2"),
    ];
    for (text, line, offending) in cases {
        let error = read(text).unwrap_err();
        assert_eq!(
            (error.line, &error.excerpt[error.span], error.hint.is_some()),
            (Some(line), offending, true),
            "{text:?}"
        );
    }
}
