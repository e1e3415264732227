use hackenbush::{Colour, Format, Position, ReadOptions};
use hackenbush_testkit::{Palette, Shape, edge_list, picture};

use crate::{read, value};

const FORMATS: [Format; 4] = [Format::EdgeList, Format::Json, Format::Dot, Format::Inline];

fn listed(position: &Position) -> String {
    position
        .edges()
        .map(|edge| format!("{}-{}{:.1}", edge.from, edge.to, edge.colour))
        .collect::<Vec<_>>()
        .join(" ")
}

#[test]
fn round_trips_keep_names_order_and_the_drawing() {
    let drawn = "ground: a\na \"tree top\" blue bend=-0.25\n\"tree top\" \"say \"\"hi\"\" #1\" red\nat: a 0.1 -2e-9\nat: \"tree top\" 1 2\n";
    for text in Shape::ALL
        .map(|shape| edge_list(&picture(shape, Palette::Mixed, 9, 1)))
        .iter()
        .map(String::as_str)
        .chain([drawn, "", "0 1 r\n"])
    {
        let position = read(text).unwrap().position;
        let stamped = format!("% {}\n", position.stamp().join("\n% "));
        for written in FORMATS.map(|format| position.write(format)).into_iter().chain([stamped]) {
            let back = read(&written).unwrap().position;
            assert_eq!(listed(&back), listed(&position), "{written}");
            assert!(
                written.starts_with(':')
                    || (back.point("a"), back.bend(1)) == (position.point("a"), position.bend(1)),
                "{written}"
            );
        }
    }
    assert_eq!(
        (read(drawn).unwrap().position.point("a"), read(drawn).unwrap().position.bend(1)),
        (Some([0.1, -2e-9]), Some(-0.25))
    );
}

#[test]
fn awkward_names_keep_the_value() {
    for name in [
        "",
        " a",
        "a}",
        "a\\",
        "a\\\"",
        "x\ny",
        "ground:",
        "at",
        "bend=1",
        "blue",
        "graph",
        "-->",
        "#",
        "“",
        "{",
        "hackenbush-position-1 ",
    ] {
        let edges = [
            (name, "top", Colour::Blue),
            ("top", "a", Colour::Red),
            ("a", name, Colour::Blue),
            ("a", "a", Colour::Red),
        ];
        for ground in [name, "top"] {
            let position = Position::from_edges(edges, [ground]).unwrap();
            for format in FORMATS {
                let back = read(position.write(format))
                    .unwrap_or_else(|error| panic!("{error} in {}", position.write(format)))
                    .position;
                assert_eq!(back.fingerprint(), position.fingerprint(), "{}", position.write(format));
            }
        }
    }
}

#[test]
fn dot_as_its_grammar_has_it() {
    let cases = [
        ("graph { 0 -- a -- b }", "0-ag a-bg"),
        ("/* x */ strict Graph \"G\" { 0 -- a [color=red]; a -- 0 [color=\"#0000ff\"] } // y", "0-ab"),
        (
            "digraph { edge [color=navy]; 0 -> {a b}; subgraph s { edge [color=red3] a -> c:n } 0 -> d; subgraph s { c -> e } }",
            "0-ab 0-bb a-cr 0-db c-er",
        ),
        (
            "graph { rankdir=BT; { node [ground=true] p; q } p, q -- \"x\" + \"y\" -- <<b>z</b>> [label=\"]\"][color=\"0.33 1 1\"] }",
            "p-xyg q-xyg xy-<b>z</b>g",
        ),
        ("# line\ngraph { 0--1.5--\"a\\\"\\\nb\" [color=forestgreen,];; }", "0-1.5g 1.5-a\"bg"),
    ];
    for (text, edges) in cases {
        assert_eq!(listed(&read(text).unwrap_or_else(|error| panic!("{error} in {text}")).position), edges);
    }
}

#[test]
fn networkx_and_nauty() {
    assert_eq!(
        listed(
            &read("0 (0, 1) {'weight': 2, 'color': 'tab:blue'}\n(0, 1) x {'color': '#ff0000'}\n")
                .unwrap()
                .position
        ),
        "0-(0, 1)b (0, 1)-xr"
    );
    assert_eq!(
        value(
            &read(
                r#"{"nodes": [{"id": "g", "ground": true}], "links": [{"source": "g", "target": [0, 1]}]}"#
            )
            .unwrap()
            .position
        ),
        "*"
    );
    assert_eq!(listed(&read("Dhc\n").unwrap().position), "0-1g 1-2g 2-3g 0-4g 3-4g");
    let mut options = ReadOptions::default();
    (options.extension, options.drop_floating) = ("s6".into(), true);
    assert_eq!(listed(&Position::read(b":Fa@x^\n", &options).unwrap().position), "0-1g 0-2g 1-2g");
}

#[test]
fn bad_files_name_the_cause() {
    let deep = format!("graph {}", "{".repeat(100_000));
    let cases = [
        ("graph {\n 0 -- 1 [color=purple] }", Some(2), "purple"),
        ("graph {\n 0 -- 1 [color=red]\n 1 -- 2 }", Some(3), "no colour"),
        ("graph { 0 -- \n}", Some(2), "expected a name"),
        ("graph { 0 -- 1 ", Some(1), "file ends"),
        ("graph { 0 -- 1 [bend=nan] }", Some(1), "nan"),
        (&deep, Some(1), "limit"),
        ("{\"edges\": [\n{\"source\": 0,]}", Some(2), "not JSON"),
        (r#"{"edges": [{"source": 0}]}"#, None, "edge 1: `target`"),
        (r#"{"edges": [{"source": 0, "target": "0"}]}"#, None, "one vertex"),
        ("0 1 {}\n1 2\n", Some(2), "NetworkX"),
        (">>graph6<<Dh", Some(1), "3 characters"),
        ("Dhc\nDhc\n", Some(2), "more than one"),
        ("<svg></svg>", None, "no position"),
        ("% hackenbush-position-1 1/2 0+1\n", None, "damaged"),
        ("0 1 b\nat: 1 2\n", Some(2), "two coordinates"),
    ];
    for (text, line, cause) in cases {
        let error = read(text).unwrap_err();
        assert!(error.line == line && error.message.contains(cause), "{error} in {text:.60}");
    }
}
