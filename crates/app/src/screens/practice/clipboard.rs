//! A practice as a fumen.

use crate::fumen::{FumenCopy, Refusal};
use crate::screens::practice::history::{Cause, History};
use crate::screens::practice::pages::FumenPage;

/// The present position, with the piece and the words of the page that it was pasted as.
pub fn position(history: &History) -> Result<FumenCopy, Refusal> {
    let page = history.page().filter(|_| history.before_hold().cause == Cause::Pasted);
    let mut pages = FumenCopy::default();
    pages.add(
        history.well(),
        page.and_then(FumenPage::piece),
        page.map_or("", FumenPage::words),
    )?;
    Ok(pages)
}

/// Every position up to the present. A fumen that has not been played on is given back whole.
pub fn game(history: &History) -> Result<FumenCopy, Refusal> {
    match history.page() {
        Some(page) if history.present().cause == Cause::Pasted => {
            Ok(FumenCopy::as_pasted(&page.all))
        }
        _ => FumenCopy::of_positions(history.positions()),
    }
}
