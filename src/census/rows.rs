//! Rows as lines of text. Each starts with its id.

use hackenbush_census::Row;

#[derive(Clone, Copy, PartialEq)]
pub(super) enum RowFormat {
    JsonLines,
    Csv,
}

impl RowFormat {
    pub(super) fn header(self) -> &'static str {
        match self {
            RowFormat::JsonLines => "",
            RowFormat::Csv => "id,graph,inline,edges,vertices,value,number,outcome,stopped,lower,upper\n",
        }
    }

    pub(super) fn lines(self, rows: &[Row]) -> Vec<u8> {
        let mut bytes = Vec::new();
        let written = match self {
            RowFormat::JsonLines => rows.iter().try_for_each(|row| crate::output::json(&mut bytes, row)),
            RowFormat::Csv => {
                let mut writer = csv::WriterBuilder::new().has_headers(false).from_writer(&mut bytes);
                rows.iter().try_for_each(|row| Ok(writer.serialize(row)?))
            }
        };
        written.expect("memory takes any row");
        bytes
    }

    pub(super) fn id(self, line: &str) -> Option<u64> {
        let line = if self == RowFormat::Csv { line } else { line.strip_prefix("{\"id\":")? };
        line.split_once(',')?.0.parse().ok()
    }
}
