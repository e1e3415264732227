//! Pictures to play, built in.

macro_rules! pictures {
    ($($name:literal)*) => { [$(($name, include_str!(concat!("../gallery/", $name, ".hb")))),*] };
}

const PICTURES: [(&str, &str); 13] = pictures!("bed" "boat" "bridge" "cat" "cherries" "dancer" "dog" "garden" "house" "kite" "ladder" "oak" "windmill");

/// The edge list of the gallery's picture with this name. Its first line is a comment that describes it.
pub fn gallery(name: &str) -> Option<&'static str> {
    PICTURES.iter().find(|picture| picture.0.eq_ignore_ascii_case(name)).map(|picture| picture.1)
}

/// The names of the gallery's pictures.
pub fn gallery_names() -> impl Iterator<Item = &'static str> {
    PICTURES.iter().map(|picture| picture.0)
}
