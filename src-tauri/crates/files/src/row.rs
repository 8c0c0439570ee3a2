//! One row of a file, whichever form that has, with its cells under known headings.

use crate::columns::{ANY_TIMER, Column, Field, Timer};
use crate::lines::Line;
use crate::{Refusal, puzzle};

#[derive(Clone)]
pub(crate) struct Row {
    /// The line on which it starts.
    pub line: usize,
    /// As it is written.
    pub text: String,
    /// A line outside a table has none.
    pub cells: Vec<(Column, String)>,
    pub timer: &'static Timer,
}

impl Row {
    pub fn of(Line { number, text }: Line) -> Row {
        Row { line: number, text, cells: Vec::new(), timer: &ANY_TIMER }
    }

    /// With this as the field's only cell.
    pub fn with(mut self, field: Field, cell: impl Into<String>) -> Row {
        self.cells.retain(|(column, _)| column.field != field);
        self.cells.push((Column::of(field), cell.into()));
        self
    }

    pub fn all(&self, field: Field) -> impl Iterator<Item = &(Column, String)> {
        self.cells.iter().filter(move |(column, _)| column.field == field)
    }

    /// Whether it is an object of JSON, which has no text beside its cells.
    pub fn is_json(&self) -> bool {
        self.text.is_empty()
    }

    pub fn has(&self, field: Field) -> bool {
        self.all(field).next().is_some()
    }

    /// The field's cell under the surest heading, unless all its cells are empty.
    pub fn best(&self, field: Field) -> Option<&(Column, String)> {
        self.all(field).filter(|(_, cell)| !cell.is_empty()).min_by_key(|(column, _)| column.rank)
    }

    pub fn cell(&self, field: Field) -> &str {
        self.best(field).map_or("", |(_, cell)| cell)
    }

    pub fn puzzle(&self) -> &str {
        let category = self.best(Field::Category).map(|(_, cell)| cell.trim());
        match self.cell(Field::Puzzle).trim() {
            "" => category.filter(|name| puzzle::named(name).is_some()).unwrap_or(""),
            name => name,
        }
    }
}

pub(crate) enum Found {
    Row(Row),
    /// A whole value, with its first line.
    Json(Line),
    /// What is wrong, and on which line.
    Fault(usize, Refusal),
}
