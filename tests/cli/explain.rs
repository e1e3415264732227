use serde_json::json;

use crate::{run, run_with};

#[test]
fn json_steps_carry_node_link_positions() {
    let answer = run_with(&["explain", "--json", "-"], "0 top blue\ntop top red\n").json();
    let nodes =
        json!([{"id": 0, "ground": true}, {"id": "top", "ground": false}, {"id": "n2", "ground": false}]);
    let edges = json!([{"source": 0, "target": "top", "color": "blue", "number": 1}, {"source": "top", "target": "n2", "color": "red", "number": 2}]);
    let step = &answer["steps"][0];
    assert_eq!(
        (&answer["value"], &step["rule"], &step["edges"]),
        (&json!("1/2"), &json!("Loops are leaves"), &json!([2]))
    );
    assert_eq!(
        step["position"],
        json!({"directed": false, "multigraph": true, "graph": {}, "nodes": nodes, "edges": edges})
    );
}

#[test]
fn the_bridge_gives_its_edge() {
    assert_eq!(run(&["explain", "--json", "--bridge", "3,0,2,1,4,5"]).json()["edge"], 7);
    assert_eq!(run(&["explain", "--json", "--bridge", "3"]).json().get("edge"), Some(&json!(null)));
    run(&["explain", "--bridge", "99999999999,1"]).assert_refused("limit");
}

#[test]
fn markdown_keeps_values_and_names_as_text() {
    let page = run_with(&["explain", "--markdown", "-"], "0 <b> g\n<b> x g\n<b> y b\n").out;
    assert!(
        page.contains("\\*") && page.lines().all(|line| !line.contains("<b>") || line.starts_with("    ")),
        "{page}"
    );
}

#[test]
fn long_derivations_are_summarised_unless_asked() {
    let tree = "g(g;".repeat(30) + &")".repeat(30);
    let steps = |flags: &[&str]| {
        run(&[&["explain", "--json", &tree], flags].concat()).json()["steps"].as_array().unwrap().len()
    };
    assert!(steps(&[]) < 20 && steps(&["--all-steps"]) > 29);
    run(&["explain", "--all-steps", &"g".repeat(3001)]).assert_refused("3000 edges");
}
