//! Tables in aligned columns.

/// A cell that is wider than this does not widen its column.
const WIDEST: usize = 40;

/// The rows as lines. The columns listed in `right` are aligned to the right.
pub(crate) fn lines(rows: &[Vec<String>], right: &[usize]) -> Vec<String> {
    let columns = rows.iter().map(Vec::len).max().unwrap_or(0);
    let width = |column: usize| {
        let widths = rows.iter().filter_map(|row| Some(row.get(column)?.chars().count()));
        widths.filter(|&width| width <= WIDEST || right.contains(&column)).max().unwrap_or(0)
    };
    let widths: Vec<usize> = (0..columns).map(width).collect();
    let cell = |(column, text): (usize, &String)| {
        let padding = " ".repeat(widths[column].saturating_sub(text.chars().count()));
        if right.contains(&column) { padding + text } else { text.clone() + &padding }
    };
    rows.iter()
        .map(|row| row.iter().enumerate().map(cell).collect::<Vec<_>>().join("  ").trim_end().into())
        .collect()
}

pub(crate) fn text(rows: &[Vec<String>], right: &[usize]) -> String {
    lines(rows, right).join("\n") + "\n"
}

/// A row from cells of any printable types.
macro_rules! row {
    ($($cell:expr),* $(,)?) => { vec![$($cell.to_string()),*] };
}
pub(crate) use row;
