use crate::{run, run_with};

#[test]
fn figures_open_again_and_keep_names_as_text() {
    let folder = tempfile::tempdir().unwrap();
    let text = "0 </svg>& blue\n</svg>& \\input{x}% red\n";
    for (name, start, escaped) in [
        ("a.svg", "<svg", "&lt;/svg&gt;&amp;"),
        ("a.tex", "%", "\\%"),
        ("a.png", "\u{fffd}PNG", ""),
        ("a.pdf", "%PDF", ""),
    ] {
        let file = folder.path().join(name).display().to_string();
        assert_eq!(
            run_with(&["draw", "-", "--names", "--values", "--moves", "--winning-moves", "-o", &file], text)
                .status,
            0
        );
        let content = String::from_utf8_lossy(&std::fs::read(&file).unwrap()).into_owned();
        assert!(
            content.starts_with(start)
                && content.contains(escaped)
                && !(name == "a.tex" && content.contains("\\input")),
            "{name}"
        );
        if !escaped.is_empty() {
            assert_eq!(
                run(&["convert", &file, "--to", "json"]).out,
                run_with(&["convert", "-", "--to", "json"], text).out
            );
        }
    }
    assert_eq!(std::fs::read_dir(&folder).unwrap().count(), 4);
    run(&["draw", "b", "-o", "a.gif"]).assert_refused(".svg");
    run(&["draw", "b", "-o", &folder.path().join("missing/a.svg").display().to_string()])
        .assert_refused("cannot write");
}

#[test]
fn the_gallery_works_by_name() {
    let listing = run(&["gallery"]).out;
    let names: Vec<&str> = listing.lines().skip(2).map(|line| line.split(' ').next().unwrap()).collect();
    assert!(names.len() >= 12 && names.iter().all(|name| run(&["solve", name]).status == 0));
    assert_eq!(run(&["draw", "dog", "--values", "--winning-moves"]).out, include_str!("../../docs/dog.svg"));
}

#[test]
fn worksheets_follow_their_seed_and_come_with_a_key() {
    let sheet = |seed| {
        run(&["worksheet", "--topic", "green-trees", "--count", "20", "--seed", seed, "--json"]).json()
    };
    assert!(sheet("1") == sheet("1") && sheet("1") != sheet("2"));
    let problem = &sheet("1")["problems"][19];
    assert_eq!(
        run_with(&["solve", "--json", "-"], problem["position"].to_string()).json()["value"],
        problem["value"]
    );
    let folder = tempfile::tempdir().unwrap();
    run(&["worksheet", "--topic", "flowers", "-o", &folder.path().join("w.pdf").display().to_string()]);
    assert!(folder.path().join("w.pdf").exists() && folder.path().join("w-key.pdf").exists());
    run(&["worksheet", "--topic", "red-blue-stalks", "--size", "2", "--count", "5"])
        .assert_refused("only 4 different");
}

#[test]
fn a_derivation_has_a_figure_for_each_step() {
    let folder = tempfile::tempdir().unwrap();
    let file = folder.path().join("a.html").display().to_string();
    run(&["explain", "--bridge", "3,0,2,1,4,5", "-o", &file]);
    let page = std::fs::read_to_string(&file).unwrap();
    assert_eq!(page.matches("<figure><svg").count(), 6);
    assert!(page.contains("class=\"highlight\""));
}
