//! A room's history as the positions that are kept of it, and back.

use fangkuai_engine::{Board, Button, Piece, Well};
use fangkuai_library::practice::{Origin, SavedPosition};

use crate::fumen::{LONGEST_QUEUE, pieces_to_play};
use crate::screens::practice::history::{Cause, History, State, Step};
use crate::screens::practice::pages::FumenPage;

/// A longer fumen would crowd out all else, so only its position is kept.
const LONGEST_FUMEN: usize = 64 * 1024;

/// The positions that are worth coming back to: each that the player finished setting up, even if it
/// has been undone, then the one that play began from, and then the present.
pub fn positions(room: &str, history: &History) -> Vec<SavedPosition> {
    let steps = Vec::from_iter(history.past().iter().chain(history.future()));
    let mut kept: Vec<&Step> = Vec::new();
    for (index, step) in steps.iter().enumerate() {
        let is_edited_next = steps.get(index + 1).is_some_and(|next| next.cause == Cause::Edited);
        if matches!(step.cause, Cause::Edited | Cause::Pasted) && !is_edited_next {
            keep(step, &mut kept);
        }
    }
    keep(history.start(), &mut kept);
    keep(history.present(), &mut kept);
    kept.into_iter().map(|step| to_saved(room, step)).collect()
}

/// One page of a pasted fumen is enough, since the others can be turned to from it.
fn keep<'a>(step: &'a Step, kept: &mut Vec<&'a Step>) {
    kept.retain(|earlier| {
        let are_pasted = earlier.cause == Cause::Pasted && step.cause == Cause::Pasted;
        earlier.state != step.state && !(are_pasted && is_same_fumen(earlier, step))
    });
    kept.push(step);
}

fn is_same_fumen(one: &Step, other: &Step) -> bool {
    let pages = |step: &Step| step.state.page.as_ref().map(|page| page.all.clone());
    pages(one) == pages(other)
}

fn to_saved(room: &str, step: &Step) -> SavedPosition {
    let well = &step.state.well;
    let fumen = step.state.page.as_ref().and_then(|page| {
        let fumen = fangkuai_fumen::encode(&page.all).ok()?;
        (fumen.len() <= LONGEST_FUMEN).then_some((fumen, page.place))
    });
    SavedPosition {
        room: room.to_owned(),
        origin: match step.cause {
            Cause::Pasted => Origin::Pasted,
            Cause::Edited => Origin::Edited,
            Cause::Dealt | Cause::Wiped => Origin::Dealt,
            Cause::Held | Cause::Placed(_) => Origin::Played,
        },
        field: well.board().to_rows(),
        hold: well.held().map(Piece::letter),
        hold_used: well.held().is_some() && !well.can_hold(),
        queue: pieces_to_play(well).map(Piece::letter).collect(),
        bag: well.bag().into_iter().map(Piece::letter).collect(),
        fumen,
    }
}

/// Makes each position a step of the history. One that no longer suits the rules is passed over.
pub fn restore(positions: &[SavedPosition], history: &mut History) {
    let fresh = history.well().clone();
    for position in positions {
        let Some(well) = to_well(position, fresh.clone()) else { continue };
        let page = to_page(position);
        let cause = match position.origin {
            Origin::Pasted if page.is_some() => Cause::Pasted,
            Origin::Pasted | Origin::Edited => Cause::Edited,
            Origin::Dealt => Cause::Dealt,
            Origin::Played => Cause::Placed(None),
        };
        history.push(State { well, page }, cause);
    }
}

fn to_well(position: &SavedPosition, mut well: Well) -> Option<Well> {
    let rules = well.rules().clone();
    well.set_board(Board::from_rows(&rules, &position.field).ok()?);
    let letters = position.queue.chars().take(LONGEST_QUEUE);
    let mut queue = letters.map(|letter| rules.spawn(letter, 0)).collect::<Option<Vec<Piece>>>()?;
    let held =
        position.hold.and_then(|letter| rules.spawn(letter, 0)).filter(|_| rules.has(Button::Hold));
    match (held, queue.first_mut()) {
        // Only using hold makes it used, so the two pieces are set the other way round and swapped.
        (Some(held), Some(falling)) if position.hold_used => {
            let falling = std::mem::replace(falling, held);
            well.set_pieces(&queue, Some(falling));
            well.hold();
        }
        _ => well.set_pieces(&queue, held),
    }
    well.set_bag(&Vec::from_iter(position.bag.chars().filter_map(|letter| rules.spawn(letter, 0))));
    Some(well)
}

fn to_page(position: &SavedPosition) -> Option<FumenPage> {
    let (fumen, place) = position.fumen.as_ref()?;
    let all = fangkuai_fumen::decode(fumen).ok()?;
    (*place < all.len()).then(|| FumenPage { all: all.into(), place: *place })
}
