//! Output files, which are written whole or not at all.

use std::io::Write;
use std::path::Path;

use crate::failure::Failure;

/// Which of these extensions the file has.
pub(crate) fn extension(file: &Path, known: &[&'static str]) -> Result<&'static str, Failure> {
    let found = known
        .iter()
        .find(|known| file.extension().is_some_and(|extension| extension.eq_ignore_ascii_case(known)));
    let hint = format!("end its name with .{}", known.join(", ."));
    found.copied().ok_or_else(|| {
        Failure::new(format!("the name `{}` does not say which format to write", file.display()), Some(&hint))
    })
}

/// With no file, or `-`, writes to standard output.
pub(crate) fn write(file: Option<&Path>, bytes: &[u8]) -> Result<(), Failure> {
    let Some(file) = file.filter(|file| *file != Path::new("-")) else {
        return Ok(std::io::stdout().write_all(bytes)?);
    };
    let target = file.canonicalize().unwrap_or_else(|_| file.into());
    let draft = target.with_file_name(format!(".hackenbush-{}.part", std::process::id()));
    // A device or a pipe cannot be replaced.
    let written = match target.metadata() {
        Ok(metadata) if !metadata.is_file() => std::fs::write(&target, bytes),
        _ => std::fs::write(&draft, bytes)
            .and_then(|()| std::fs::rename(&draft, &target))
            .inspect_err(|_| drop(std::fs::remove_file(&draft))),
    };
    written.map_err(|error| Failure::new(format!("cannot write {}: {error}", file.display()), None))
}
