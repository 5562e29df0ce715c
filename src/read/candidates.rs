//! The second stage: every rule set's parse of every way to cut the text.

use super::{Choice, FULL_VOCABULARY, VOCABULARY, ranking};
use crate::boards::Rules;
use crate::error::{ErrorDetail, InputError};
use crate::solve::Input;
use crate::text::cases::{Division, divisions};
use crate::text::code::Occurrence;
use crate::text::sheet::{Comments, Sheet, cut_array, cut_lines};
use crate::text::table::{OutputIs, tables, tables_above_output};
use crate::text::{Cases, Fallible, Fault, Faults, Fit, Table, Vocabulary};
use std::rc::Rc;

/// One way to read the text: a rule set, and a table for each case.
pub struct Candidate<'a> {
    pub rules: Rules,
    pub tables: Vec<Table<'a>>,
    /// That of the first case, with the faults and the doubts of them all.
    pub fit: Fit<'a>,
    /// Which cut of the text it reads. A later cut takes more of the text for comments or output.
    pub cut: usize,
    /// Its faults may come from a row that the cut took for an output, and explain nothing.
    pub may_lack_a_row: bool,
    /// The case that holds the first fault, where the input is one of several cases.
    faulty_case: Option<usize>,
}

#[derive(Default)]
pub struct Candidates<'a> {
    pub list: Vec<Candidate<'a>>,
    /// The sheets of lines that were tried.
    pub sheets: Vec<Rc<Sheet<'a>>>,
    cuts: usize,
    /// The general rule sets have had their cuts.
    is_for_last_resorts: bool,
}

impl<'a> Candidates<'a> {
    /// Cuts the text in ever bolder ways, until one gives a reading that no later cut could beat.
    pub fn parse(text: &'a str, choice: Choice) -> Fallible<'a, Self> {
        let mut candidates = Self::default();
        let vocabularies: &[&Vocabulary] = match choice {
            Choice::Exactly(rules) if rules.form().is_last_resort => &[&FULL_VOCABULARY],
            Choice::Exactly(_) => &[&VOCABULARY],
            _ => &[&VOCABULARY, &FULL_VOCABULARY],
        };
        if let Some(array) = cut_array(text, vocabularies[0])? {
            candidates.add_whole(&Rc::new(array), choice)?;
            return Ok(candidates);
        }
        for &vocabulary in vocabularies {
            // `#` and `*` are cells too, so they count as comment marks only where nothing else fits.
            for comments in [Comments::AreCells, Comments::AreMarks] {
                match cut_lines(text, vocabulary, comments) {
                    Err(fault) if candidates.sheets.is_empty() => return Err(fault),
                    Ok(sheet) if !candidates.sheets.iter().any(|it| it.has_same_rows(&sheet)) => {
                        candidates.add_lines(Rc::new(sheet), choice)?;
                    }
                    _ => {}
                }
                if ranking::is_settled(&candidates, choice) {
                    return Ok(candidates);
                }
            }
            candidates.is_for_last_resorts = true;
        }
        Ok(candidates)
    }

    /// Those of some tables alone.
    pub fn of_tables(tables: &[Table<'a>], choice: Choice) -> Self {
        let mut candidates = Self::default();
        candidates.add_cut(tables, choice, false);
        candidates
    }

    fn add_lines(&mut self, sheet: Rc<Sheet<'a>>, choice: Choice) -> Fallible<'a, ()> {
        self.add_whole(&sheet, choice)?;
        if !ranking::is_settled(self, choice)
            && let Some((tables, output)) = tables_above_output(&sheet, &VOCABULARY)?
        {
            let was_for_last_resorts = self.is_for_last_resorts;
            self.is_for_last_resorts |= output == OutputIs::TwoNumbers;
            self.add_cut(&tables, choice, output == OutputIs::LikeARow);
            self.is_for_last_resorts = was_for_last_resorts;
        }
        self.sheets.push(sheet);
        Ok(())
    }

    fn add_whole(&mut self, sheet: &Rc<Sheet<'a>>, choice: Choice) -> Fallible<'a, ()> {
        for rules in self.considered(choice) {
            let divisions = divisions(sheet, rules.form());
            self.list
                .extend(divisions.into_iter().map(|it| Candidate::of_cases(rules, it, self.cuts)));
        }
        self.add_cut(&tables(sheet, 0..sheet.rows.len(), &VOCABULARY)?, choice, false);
        Ok(())
    }

    fn add_cut(&mut self, tables: &[Table<'a>], choice: Choice, may_lack_a_row: bool) {
        for rules in self.considered(choice).filter(|rules| rules.form().layout.is_table()) {
            for table in tables {
                let is_whole = rules.form().cases == Cases::One;
                let division = Division {
                    tables: vec![table.clone()],
                    faults: Faults::default(),
                    is_whole,
                    is_refolded: false,
                };
                let candidate = Candidate::of_cases(rules, division, self.cuts);
                self.list.push(Candidate { may_lack_a_row, ..candidate });
            }
        }
        self.cuts += 1;
    }

    /// Under chosen rules all others are parsed too, for the alternatives.
    fn considered(&self, choice: Choice) -> impl Iterator<Item = Rules> + use<> {
        let is_for_last_resorts = self.is_for_last_resorts;
        Rules::all().filter(move |&rules| match choice {
            _ if rules.is_described() || is_for_last_resorts && !rules.form().is_last_resort => {
                false
            }
            Choice::Kind(kind) => rules.kind() == kind,
            Choice::Detect | Choice::Prefer(_) | Choice::Exactly(_) => true,
        })
    }
}

impl<'a> Candidate<'a> {
    fn of_cases(rules: Rules, division: Division<'a>, cut: usize) -> Self {
        let Division { tables, faults, is_whole, is_refolded } = division;
        let mut fit = match tables[0].has_header() || faults.is_empty() {
            true => rules.parse(&tables[0]),
            // The first header is damaged, and there is nothing to parse.
            false => Fit { is_own_form: true, ..Fit::default() },
        };
        let mut faulty_case = (!fit.faults.is_empty()).then_some(0);
        for (case, table) in tables.iter().enumerate().skip(1) {
            let next = rules.parse(table);
            faulty_case = faulty_case.or((!next.faults.is_empty()).then_some(case));
            fit.faults.append(next.faults);
            fit.is_implausible |= next.is_implausible;
        }
        fit.faults.append(faults);
        // Without its count or its zeros, only its letters show whose input it is.
        let is_letter = |it: &Occurrence| {
            !it.code.is_ascii_digit() && rules.characters().contains(char::from(it.code))
        };
        let has_letters = rules.form().layout.is_table() && tables[0].census.iter().any(is_letter);
        fit.is_own_form &= is_whole || has_letters && rules.form().cases != Cases::One;
        fit.is_own_form &=
            !is_refolded || rules.form().cases != Cases::One && fit.faults.is_empty();
        Self { rules, tables, fit, cut, may_lack_a_row: false, faulty_case }
    }

    pub fn is_flawless(&self) -> bool {
        self.fit.faults.is_empty()
    }

    pub fn has_header(&self) -> bool {
        self.tables[0].has_header()
    }

    /// Whether its judge could have given this very text.
    pub fn is_judges_own(&self) -> bool {
        let fit = &self.fit;
        self.is_flawless() && fit.is_own_form && !fit.is_implausible && !fit.is_far_fetched
    }

    /// Its first fault, which names the case where the rules have several.
    pub fn fault(&self) -> Option<Fault<'a>> {
        let fault = self.fit.faults.first.clone()?;
        let Some(case) = self.faulty_case else { return Some(fault) };
        let table = &self.tables[case];
        let fault = table.trace(fault);
        if self.rules.form().cases == Cases::One {
            return Some(fault);
        }
        let detail = ErrorDetail::InCase { case: case + 1, detail: fault.detail.into() };
        Some(Fault::new(detail, fault.place.or(table.header.place())))
    }

    pub fn build(&self) -> Result<Input, InputError> {
        Input::new(self.tables.iter().map(|it| self.rules.build(it)).collect::<Result<_, _>>()?)
    }
}
