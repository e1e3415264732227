//! The page's files, built into the program.

include!(concat!(env!("OUT_DIR"), "/page.rs"));

const MEDIA_TYPES: [(&str, &str); 5] = [
    (".html", "text/html; charset=utf-8"),
    (".js", "text/javascript; charset=utf-8"),
    (".css", "text/css; charset=utf-8"),
    (".json", "application/json"),
    (".svg", "image/svg+xml"),
];

/// The media type and the content of the page's file at this path, such as `index.html`.
pub fn file(path: &str) -> Option<(&'static str, &'static [u8])> {
    let (_, media_type) = MEDIA_TYPES.iter().find(|(extension, _)| path.ends_with(extension))?;
    FILES.iter().find(|(name, _)| *name == path).map(|(_, content)| (*media_type, *content))
}
