//! Lists the page's files, for `files.rs` to build them in.

use std::path::Path;
use std::{env, fs, io};

fn list(path: &Path, name: &str, rows: &mut Vec<String>) -> io::Result<()> {
    if path.is_file() {
        rows.push(format!("({:?}, include_bytes!({:?}))", &name[1..], path.display().to_string()));
        return Ok(());
    }
    for entry in fs::read_dir(path)? {
        let entry = entry?;
        list(&entry.path(), &format!("{name}/{}", entry.file_name().display()), rows)?;
    }
    Ok(())
}

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=page");
    let mut rows = Vec::new();
    list(&env::current_dir()?.join("page"), "", &mut rows)?;
    rows.sort();
    let table = Path::new(&env::var_os("OUT_DIR").expect("Cargo sets this")).join("page.rs");
    fs::write(table, format!("const FILES: &[(&str, &[u8])] = &[{}];", rows.join(", ")))
}
