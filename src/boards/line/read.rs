//! A number line from its one line of numbers.

use super::{Lift, Line, LineRules};
use crate::error::InputError;
use crate::text::{Fault, Field, Fit, Sheet, Table};

impl LineRules {
    pub fn parse<'a>(&'static self, sheet: &Sheet<'a>, table: &Table<'a>) -> Fit<'a> {
        let mut fit = Fit::of_header(&self.form);
        if let Err(error) = self.build(sheet, table) {
            fit.faults.add(Fault::new(error.detail, table.place()));
        }
        fit
    }

    pub fn build(&'static self, _: &Sheet, table: &Table) -> Result<Line, InputError> {
        let stated = |field| table.header.get(self.form.header, field).map(|it| it.0 as u32);
        let given = |field| stated(field).unwrap_or(0);
        let lift = stated(Field::Floors).map(|floors| Lift {
            floors,
            up: given(Field::Up),
            down: given(Field::Down),
        });
        Line::new(self, given(Field::Start), given(Field::Goal), lift)
    }
}
