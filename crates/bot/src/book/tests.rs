//! Proves that every diagram of the book can be built, with the move generator and the engine.

use std::collections::HashSet;

use fangkuai_engine::{Board, RuleSet, Rules, Spin, Stack};

use super::diagram::{Diagram, Done};
use super::entries::BOOK;
use super::shape::Shape;
use crate::moves::listing::placements;

/// Whether some order of a diagram's pieces builds it, with each row cleared by a spin unless it
/// ends in a perfect clear.
fn can_build(rules: &Rules, diagram: &Diagram, done: Done, tried: &mut HashSet<Done>) -> bool {
    if done == diagram.all_done() {
        return true;
    }
    if !tried.insert(done) {
        return false;
    }
    let mut board = Board::new(rules);
    for cell in diagram.stack(done).cells() {
        board.set(cell, Some('O'));
    }
    for (index, spot) in diagram.next_spots(done) {
        let all = placements(rules, &board, rules.spawn(spot.letter, 0).unwrap());
        for placement in
            all.into_iter().filter(|way| Shape::of(way.piece.cells()) == Some(spot.cells))
        {
            let mut stack = Stack::new(board.clone());
            let placed = stack.place(rules, placement.piece, placement.spin);
            let done = done | 1 << index;
            let left = Shape::of(stack.board().cells().map(|(cell, _)| cell));
            assert_eq!(left, Some(diagram.stack(done)));
            let is_spoilt = placed.lines() > 0 && placed.spin == Spin::None;
            if (!is_spoilt || diagram.ends_in_perfect_clear())
                && can_build(rules, diagram, done, tried)
            {
                return true;
            }
        }
    }
    false
}

fn is_buildable(diagram: &Diagram) -> bool {
    let is_under = |name| {
        let rule_set = RuleSet::built_in(name).unwrap();
        can_build(rule_set.rules(), diagram, 0, &mut HashSet::new())
    };
    is_under("versus") && is_under("league")
}

#[test]
fn every_diagram_and_its_mirror_can_be_built() {
    assert!(BOOK.len() >= 20);
    let mut faulty = Vec::new();
    for entry in BOOK.iter() {
        for (index, diagram) in entry.diagrams.iter().enumerate() {
            if !is_buildable(diagram) {
                faulty.push((entry.opener.name(), index));
            }
        }
    }
    assert_eq!(faulty, []);
}

#[test]
fn every_diagram_follows_from_an_empty_field_with_pieces_that_the_bags_deal() {
    for entry in BOOK.iter() {
        let name = entry.opener.name();
        assert!(entry.diagrams.iter().any(|diagram| diagram.bag > 1), "{name} has no continuation");
        let mut reached = vec![(Shape::EMPTY, String::new())];
        let mut waiting: Vec<&Diagram> = entry.diagrams.iter().collect();
        let mut next = 0;
        while let Some((stack, used_before)) = reached.get(next).cloned() {
            let mut leads_on = |diagram: &Diagram| {
                let mut used = used_before.clone();
                used.extend(diagram.spots.iter().map(|spot| spot.letter));
                let follows = diagram.base == stack && could_be_dealt(&used);
                if follows {
                    reached.push((diagram.stack(diagram.all_done()), used));
                }
                follows
            };
            waiting.retain(|diagram| !leads_on(diagram));
            next += 1;
        }
        assert_eq!(waiting.len(), 0, "{name}");
    }
}

/// With one more piece in hold, the pieces used must be whole bags and part of another.
fn could_be_dealt(used: &str) -> bool {
    "IJLOSTZ".chars().any(|held| {
        let count = |letter| used.matches(letter).count() + usize::from(letter == held);
        let counts: Vec<usize> = "IJLOSTZ".chars().map(count).collect();
        counts.iter().max().unwrap() - counts.iter().min().unwrap() <= 1
    })
}

#[test]
fn a_slot_with_no_way_in_is_found_out() {
    let closed = "######....\n###TTT####\n####T#####";
    let open = "####......\n###TTT####\n####T#####";
    let buildable = [closed, open].map(|text| is_buildable(&Diagram::read_all(text, 2)[0]));
    assert_eq!(buildable, [false, true]);
}
