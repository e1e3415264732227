//! Output files, which are written whole or not at all.

use std::fs::File;
use std::hash::{BuildHasher, RandomState};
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
    // Jobs on several machines may share a folder and a process number.
    let draft = target.with_file_name(format!(".hackenbush-{:x}.part", RandomState::new().hash_one(&target)));
    // A device or a pipe cannot be replaced.
    let written = match target.metadata() {
        Ok(metadata) if !metadata.is_file() => std::fs::write(&target, bytes),
        _ => File::create(&draft)
            .and_then(|mut file| file.write_all(bytes).and_then(|()| file.sync_data()))
            .and_then(|()| std::fs::rename(&draft, &target))
            .inspect_err(|_| drop(std::fs::remove_file(&draft))),
    };
    written.map_err(|error| unwritable(file, &error))
}

pub(crate) fn unwritable(file: &Path, error: &std::io::Error) -> Failure {
    Failure::new(format!("cannot write {}: {error}", file.display()), None)
}
