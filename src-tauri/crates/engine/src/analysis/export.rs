//! Findings as files for other programs.

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value, json};

use super::{Answer, Finding};

const EXPORT_VERSION: u32 = 1;

/// A kind of file.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "specta", derive(specta::Type))]
#[serde(rename_all = "lowercase")]
pub enum Format {
    /// A table, with the question repeated on each row.
    Csv,
    /// The whole finding.
    Json,
}

impl Format {
    /// The end of such a file's name.
    pub fn extension(self) -> &'static str {
        match self {
            Format::Csv => "csv",
            Format::Json => "json",
        }
    }
}

impl Finding {
    /// A name for its file, without an extension.
    pub fn file_name(&self) -> String {
        format!("untwist-{}{}", self.question.topic(), if self.partial { "-partial" } else { "" })
    }

    /// The contents of a file.
    pub fn export(&self, format: Format) -> String {
        match format {
            Format::Json => format!(
                "{:#}\n",
                Value::from(merged([json!({ "version": EXPORT_VERSION }), json!(self)]))
            ),
            Format::Csv => self.csv(),
        }
    }

    fn csv(&self) -> String {
        let rows: Vec<Value> = match &self.answer {
            Answer::Count(count) => {
                let sum = json!({ "count": count.count, "total": count.total });
                let row = |class| merged([json!(class), sum.clone()]).into();
                if count.classes.is_empty() { vec![sum] } else { count.classes.iter().map(row).collect() }
            }
            Answer::Estimate(estimate) => {
                let name = |pieces| format!("nodes_with_{pieces}_pieces");
                let mut rows: Vec<_> = estimate.trace.iter().map(|reading| merged([json!(reading)])).collect();
                // The levels belong to the last reading.
                if let Some(last) = rows.last_mut() {
                    last.extend(estimate.levels.iter().map(|level| (name(level.pieces), json!(level.nodes))));
                }
                rows.into_iter().map(Value::from).collect()
            }
            Answer::Distances(distances) => (distances.all.iter().zip(&distances.no_equal_neighbours).enumerate())
                .map(|(distance, (all, allowed))| json!({ "distance": distance, "all": all, "no_equal_neighbours": allowed }))
                .collect(),
            Answer::Distribution(distribution) => (distribution.pairs.iter().enumerate())
                .map(|(pairs, cubes)| json!({ "pairs": pairs, "cubes": cubes }))
                .collect(),
        };
        let mark = if self.partial { json!({ "partial": true }) } else { json!({}) };
        let rows: Vec<_> =
            rows.into_iter().map(|row| merged([json!(self.question), row, mark.clone()])).collect();
        let columns: Vec<&str> =
            rows.last().into_iter().flat_map(Map::keys).map(String::as_str).collect();
        let cell = |value: Option<&Value>| match value {
            Some(Value::String(text)) => text.clone(),
            number => number.map(Value::to_string).unwrap_or_default(),
        };
        let write = || {
            let mut csv =
                csv::WriterBuilder::new().terminator(csv::Terminator::CRLF).from_writer(Vec::new());
            csv.write_record(&columns).ok()?;
            for row in &rows {
                csv.write_record(columns.iter().map(|&column| cell(row.get(column)))).ok()?;
            }
            String::from_utf8(csv.into_inner().ok()?).ok()
        };
        write().expect("rows of one length can be written to memory")
    }
}

fn merged<const N: usize>(objects: [Value; N]) -> Map<String, Value> {
    objects.iter().filter_map(Value::as_object).flat_map(Map::clone).collect()
}
