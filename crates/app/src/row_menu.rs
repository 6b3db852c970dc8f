//! A page that is a list of rows, most of which are buttons.

use fangkuai_engine::Key;

use crate::choice::{ByTouch, Choice};
use crate::command::Command;
use crate::controls::control::Press;
use crate::form_keys::{edit_for, focus_after};
use crate::view::form::{Edit, Form, FormView, Row};
use crate::view::frame::View;

/// The rows may come and go, so every method is told how many there are.
pub struct RowMenu {
    pub focus: usize,
    /// These make the screen's own commands.
    set_focus: fn(usize) -> Command,
    edit: fn(Edit) -> Command,
}

impl RowMenu {
    pub fn new(set_focus: fn(usize) -> Command, edit: fn(Edit) -> Command) -> Self {
        Self { focus: 0, set_focus, edit }
    }

    /// There must be at least one item.
    pub fn focused<Item>(&self, mut items: Vec<Item>) -> Item {
        items.swap_remove(self.focus.min(items.len() - 1))
    }

    /// Moves the focus to where its item now is, if that is still there. A row that comes or goes must not
    /// slide another under the player's finger.
    pub fn keep_focus_on<Item>(&mut self, items: &[Item], is_it: impl Fn(&Item) -> bool) {
        if let Some(row) = items.iter().position(is_it) {
            self.focus = row;
        }
    }

    pub fn key(&self, press: Press, rows: usize) -> Option<Command> {
        match focus_after(press.key(), self.focus.min(rows - 1), rows) {
            Some(row) => Some((self.set_focus)(row)),
            None => edit_for(press.key()).map(self.edit),
        }
    }

    pub fn choose(&self) -> Choice {
        Choice::new((self.edit)(Edit::Enter), Key::Enter, "choose").by_touch(ByTouch::OnThePage)
    }

    /// `note` explains the row that has the focus.
    pub fn view<'a>(&self, rows: Vec<Row>, note: String) -> View<'a> {
        View::Form(self.form_view(rows, note))
    }

    pub fn form_view<'a>(&self, rows: Vec<Row>, note: String) -> FormView<'a> {
        let focus = Some(self.focus.min(rows.len() - 1));
        let form = Form { focus, rows, set_focus: self.set_focus, edit: self.edit };
        FormView { pages: None, form, note, test_board: None, spotlight: None }
    }
}
