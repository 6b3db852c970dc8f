//! Who plays each side, and how a record says so.

use fangkuai_library::seat::{Seat, Seats};

fn words(words: &[&str]) -> Vec<String> {
    words.iter().map(|&word| word.to_owned()).collect()
}

#[test]
fn seats_are_written_in_the_words_of_the_first_release_and_read_back() {
    let seats = Seats::new([Seat::Computer(10), Seat::ExternalBot]);
    let written = words(&["computer-10", "outsider", "person"]);
    assert_eq!(seats.to_words(3), written);
    assert_eq!(Seats::from_words(&written), seats);
}

#[test]
fn people_alone_are_the_default_and_are_not_written() {
    let people = Seats::new([Seat::Person; 3]);
    assert_eq!(people, Seats::default());
    assert!(!people.has_bot());
    assert!(people.to_words(3).is_empty());
    assert_eq!(people.first_bot(), None);
}

#[test]
fn a_word_from_a_later_release_is_a_person() {
    assert_eq!(
        Seats::from_words(&words(&["guest", "computer-11", "computer-0"])),
        Seats::default()
    );
}

#[test]
fn people_and_bots_may_sit_in_any_order() {
    let seats = Seats::new([Seat::Person, Seat::Computer(2), Seat::Person, Seat::ExternalBot]);
    assert_eq!(Vec::from_iter(seats.people(5)), [0, 2, 4]);
    assert_eq!(seats.first_bot(), Some(Seat::Computer(2)));
    assert_eq!(Seat::computers().count(), 10);
}
