//! A number line from its one line of numbers.

use super::{Lift, Line, LineRules};
use crate::error::InputError;
use crate::text::{Field, Fit, Table};

impl LineRules {
    pub fn parse<'a>(&'static self, table: &Table<'a>) -> Fit<'a> {
        let mut fit = Fit::of_header(table, &self.form, self.id);
        if let Err(error) = self.build(table) {
            fit.faults.add(error.detail, table.header.place());
        }
        fit
    }

    pub fn build(&'static self, table: &Table) -> Result<Line, InputError> {
        let stated = |field| table.header.get(self.form.header, field).map(|it| it as u32);
        let given = |field| stated(field).unwrap_or(0);
        let lift = stated(Field::Floors).map(|floors| Lift {
            floors,
            up: given(Field::Up),
            down: given(Field::Down),
        });
        Line::new(self, given(Field::Start), given(Field::Goal), lift)
    }
}
