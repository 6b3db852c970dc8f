//! The laws of spins, combos, back-to-back, points, attack and garbage.
//!
//! They are a second statement of "Score and attack" in `docs/rules.md`. They read their numbers
//! from the rule file's own keys, and call none of the engine's scoring. Each lock is checked
//! against the totals before it, and the totals after it against the lock, so a whole game is
//! covered one step at a time.

use std::sync::Arc;

use fangkuai_engine::{Board, Cell, Event, Piece, Placed, Record, Rules, Spin};
use toml::Value;

use crate::cells;
use crate::rule_keys::RuleKeys;
use crate::transition::{Locks, Transition};

/// The most rows of garbage that can wait.
const MOST_WAITING: usize = 1000;
/// The most rows in one attack.
const MOST_ATTACK: usize = 255;

pub struct ScoringLaws {
    rules: Arc<Rules>,
    keys: RuleKeys,
}

impl ScoringLaws {
    pub fn of(record: &Record) -> Self {
        Self { rules: record.rule_set().rules().clone(), keys: RuleKeys::of(record) }
    }

    /// Returns how many rows of waiting garbage the transition cancelled.
    pub fn check(&self, transition: &Transition<'_>) -> usize {
        match transition.locks() {
            Locks::None => {
                self.check_without_lock(transition);
                0
            }
            Locks::One(placed) => {
                self.check_spin_at_lock(transition.before.board(), &placed);
                self.check_chains(transition, &placed);
                check_counts(transition, &placed);
                self.check_points(transition, &placed);
                self.check_score(transition, &placed);
                self.check_attack_and_garbage(transition, &placed)
            }
            Locks::Unfollowable => 0,
        }
    }

    fn check_without_lock(&self, transition: &Transition<'_>) {
        let before = transition.before.tally();
        let after = transition.after.tally();
        assert_eq!(after.lines, before.lines, "lines were counted with no lock");
        assert_eq!(after.sent, before.sent, "an attack was counted with no lock");
        assert_eq!(after.streak, before.streak, "the combo changed with no lock");
        assert_eq!(after.difficult, before.difficult, "back-to-back changed with no lock");
        let waiting = add_arrivals(transition.before.incoming(), transition.events.iter());
        assert_eq!(transition.after.incoming(), waiting, "garbage was made or lost");
        for event in transition.events {
            if let Event::Turned(piece, spin) = *event {
                let allowed = self.spins_after_turn(transition.before.board(), piece);
                assert!(allowed.contains(&spin), "a wrong spin: {spin:?} for {allowed:?}");
            }
        }
    }

    /// A lock need not follow a turn, so it may always have no spin.
    fn check_spin_at_lock(&self, board: &Board, placed: &Placed) {
        let allowed = self.spins_after_turn(board, placed.piece);
        let spin = placed.spin;
        assert!(spin == Spin::None || allowed.contains(&spin), "a wrong spin: {spin:?}");
    }

    /// The spins that a turn into this place can give.
    fn spins_after_turn(&self, board: &Board, piece: Piece) -> &'static [Spin] {
        let by_corners = self.spins_by_corners(board, piece);
        let steps = [(-1, 0), (1, 0), (0, -1), (0, 1)];
        let can_move = steps.iter().any(|&(right, up)| board.fits(piece.moved(right, up)));
        if by_corners == [Spin::None] && self.keys.is_set("spins", "immobile") && !can_move {
            return &[Spin::Mini];
        }
        by_corners
    }

    /// No event says which kick a turn took, so under rules with a `full_kick` any mini may be a
    /// full spin instead.
    fn spins_by_corners(&self, board: &Board, piece: Piece) -> &'static [Spin] {
        let letter = Value::from(piece.letter().to_string());
        if !self.keys.list("spins", "pieces").contains(&letter) {
            return &[Spin::None];
        }
        let Cell { x: left, y: top } = piece.corner();
        let right = left + i32::from(piece.shape().width()) - 1;
        let bottom = top - i32::from(piece.shape().height()) + 1;
        let top_left = board.is_solid(Cell { x: left, y: top });
        let top_right = board.is_solid(Cell { x: right, y: top });
        let bottom_left = board.is_solid(Cell { x: left, y: bottom });
        let bottom_right = board.is_solid(Cell { x: right, y: bottom });
        // The four states point up, right, down and left.
        let (front, back) = match piece.state() {
            0 => ([top_left, top_right], [bottom_left, bottom_right]),
            1 => ([top_right, bottom_right], [top_left, bottom_left]),
            2 => ([bottom_left, bottom_right], [top_left, top_right]),
            _ => ([top_left, bottom_left], [top_right, bottom_right]),
        };
        if front == [true, true] && back.contains(&true) {
            &[Spin::Full]
        } else if back != [true, true] || !front.contains(&true) {
            &[Spin::None]
        } else if self.keys.value("spins", "full_kick").is_some() {
            &[Spin::Mini, Spin::Full]
        } else {
            &[Spin::Mini]
        }
    }

    /// Checks the combo and back-to-back, in the lock and in the totals that carry them on.
    fn check_chains(&self, transition: &Transition<'_>, placed: &Placed) {
        let before = transition.before.tally();
        let after = transition.after.tally();
        assert_eq!(
            after.lines,
            before.lines + placed.lines() + u32::from(placed.chain_lines),
            "a wrong count of lines"
        );
        if placed.lines() == 0 {
            assert_eq!((placed.combo, after.streak), (0, 0), "a wrong combo");
            assert!(!placed.back_to_back, "a wrong back-to-back");
            assert_eq!(after.difficult, before.difficult, "a wrong back-to-back");
            return;
        }
        assert_eq!(placed.combo, before.streak, "a wrong combo");
        assert_eq!(after.streak, before.streak + 1, "a wrong combo");
        let is_difficult = match self.keys.number("back_to_back", "rows") {
            Some(rows) => {
                u128::from(placed.lines()) >= rows
                    || placed.spin != Spin::None
                    || (placed.perfect && self.keys.is_set("back_to_back", "perfect"))
            }
            None => false,
        };
        assert_eq!(placed.back_to_back, is_difficult && before.difficult, "a wrong back-to-back");
        assert_eq!(after.difficult, is_difficult, "a wrong back-to-back");
        let chain = if placed.back_to_back { before.back_to_backs + 1 } else { 0 };
        assert_eq!(after.back_to_backs, chain, "a wrong chain of back-to-backs");
    }

    /// A drop or a spawn in the same transition may have raised the level too. The points then lie
    /// between those at the first level and those at the last. Otherwise they are exact.
    fn check_points(&self, transition: &Transition<'_>, placed: &Placed) {
        let mut lowest_level = transition.before.level(&self.rules);
        let mut highest_level = transition.after.level(&self.rules);
        if self.keys.word("levels", "by") == Some("lines") {
            if self.keys.is_set("score", "level_after_clear") {
                lowest_level = highest_level;
            } else {
                highest_level = lowest_level;
            }
        }
        let for_cascade = self.for_cascade("score", transition, placed);
        let least = self.listed_points(placed, for_cascade, lowest_level);
        let most = self.listed_points(placed, for_cascade, highest_level);
        // These extras go by counts that the engine keeps to itself, and only ever add points.
        let pays_for_pushes =
            self.keys.has_table("frames") && self.keys.amount("score", "last_push") > 0;
        let has_extras =
            pays_for_pushes || (self.keys.is_set("score", "arcade") && placed.lines() > 0);
        let points = placed.points;
        assert!(points >= least, "wrong points: {points} is less than {least}");
        assert!(has_extras || points <= most, "wrong points: {points} is more than {most}");
    }

    fn listed_points(&self, placed: &Placed, for_cascade: u128, level: u32) -> u64 {
        let mut points = self.for_clear("score", placed);
        if placed.back_to_back {
            points =
                points * self.keys.number("score", "back_to_back_percent").unwrap_or(100) / 100;
        }
        points += for_cascade;
        points += self.keys.amount("score", "combo") * u128::from(placed.combo);
        if placed.perfect {
            let has_own_list = !self.keys.list("score", "perfect_back_to_back").is_empty();
            let is_chained = placed.back_to_back && has_own_list;
            let key = if is_chained { "perfect_back_to_back" } else { "perfect" };
            points += self.keys.entry("score", key, placed.lines());
        }
        if self.keys.is_set("score", "times_level") {
            points *= u128::from(level) + self.keys.amount("score", "level_plus");
        }
        u64::try_from(points).unwrap_or(u64::MAX)
    }

    /// The score gains the lock's points and the hard drop's, up to its cap. No event counts the
    /// rows of a soft drop, so where those pay, it may gain more.
    fn check_score(&self, transition: &Transition<'_>, placed: &Placed) {
        let mut expected = u128::from(transition.before.tally().score) + u128::from(placed.points);
        for event in transition.events {
            if let Event::HardDropped(_, rows) = *event {
                expected += self.keys.amount("score", "hard_drop") * u128::from(rows);
            }
        }
        let cap = self.keys.number("score", "most").unwrap_or(i64::MAX as u128);
        let expected = expected.min(cap);
        let score = u128::from(transition.after.tally().score);
        assert!((expected..=cap).contains(&score), "a wrong score: {score} for {expected}");
        if self.keys.amount("score", "soft_drop") == 0 {
            assert_eq!(score, expected, "a wrong score");
        }
    }

    /// Returns how many waiting rows the attack cancelled.
    fn check_attack_and_garbage(&self, transition: &Transition<'_>, placed: &Placed) -> usize {
        let waiting_before =
            add_arrivals(transition.before.incoming(), transition.events_before_lock());
        let attacks = self.attacks(transition, placed);
        let attack = attacks.iter().sum::<usize>().min(MOST_ATTACK);
        // No event tells the time, so all that is known of a margin is that it never takes away.
        // An attack that is counted as the most may have grown too, unseen.
        let may_have_grown = usize::from(placed.attack) > attack || placed.attack == u8::MAX;
        if self.keys.value("margin", "attack").is_some() && may_have_grown {
            return 0;
        }
        assert_eq!(usize::from(placed.attack), attack, "a wrong attack");

        let waiting = self.check_cancelling(transition, placed, waiting_before, attacks);
        let cancelled = waiting_before - waiting;
        self.check_entry(transition, placed, waiting, cancelled);
        let later_events = transition.events.iter().skip(transition.events_before_lock().count());
        let waiting = add_arrivals(waiting - usize::from(placed.received), later_events);
        assert_eq!(transition.after.incoming(), waiting, "garbage was made or lost");
        cancelled
    }

    /// Returns how many rows are still waiting.
    fn check_cancelling(
        &self,
        transition: &Transition<'_>,
        placed: &Placed,
        mut waiting: usize,
        attacks: [usize; 5],
    ) -> usize {
        let is_opening =
            u128::from(transition.after.tally().pieces) <= self.keys.amount("garbage", "opening");
        let sent_before = transition.before.tally().sent as usize;
        let mut sent = 0;
        for attack in attacks {
            let power = if self.keys.is_set("garbage", "cancel") { attack } else { 0 };
            let times = if is_opening && waiting >= sent_before + sent { 2 } else { 1 };
            sent += attack - power.min(waiting);
            waiting = waiting.saturating_sub(times * power);
        }
        assert_eq!(usize::from(placed.sent), sent.min(MOST_ATTACK), "a wrong attack");
        assert_eq!(
            transition.after.tally().sent as usize,
            sent_before + sent,
            "a wrong total of attack"
        );
        waiting
    }

    /// Rows that were on their way before the transition may or may not have arrived by its lock.
    fn check_entry(
        &self,
        transition: &Transition<'_>,
        placed: &Placed,
        waiting: usize,
        cancelled: usize,
    ) {
        let enters = self.keys.word("garbage", "enters");
        let is_kept_out = enters == Some("lock-without-clear") && placed.lines() > 0;
        let most = self.keys.number("garbage", "most").unwrap_or(u8::MAX.into()) as usize;
        let most = if is_kept_out { 0 } else { most };
        let surely_arrived = match self.keys.value("garbage", "travel") {
            Some(_) => transition.before.arrived().saturating_sub(cancelled),
            None => waiting,
        };
        let allowed = surely_arrived.min(most)..=waiting.min(most);
        assert!(allowed.contains(&placed.received.into()), "the wrong garbage entered");
    }

    /// The three parts of a surge, the clear's own attack, and the bonus for a perfect clear.
    fn attacks(&self, transition: &Transition<'_>, placed: &Placed) -> [usize; 5] {
        if placed.lines() == 0 || !self.keys.has_table("attack") {
            return [0; 5];
        }
        let chain = u128::from(transition.before.tally().back_to_backs);
        let is_charged =
            self.keys.number("back_to_back", "surge").is_some_and(|fewest| chain >= fewest);
        let surge = if is_charged && !placed.back_to_back { chain } else { 0 };
        let third = (surge + 1) / 3;
        let is_big = placed.lines() >= 4 || placed.spin != Spin::None;
        let digging =
            if is_big && placed.dug > 0 { self.keys.amount("attack", "digging") } else { 0 };
        let clear = self.attack_of_clear(transition, placed) + digging;
        let bonus = if placed.perfect { self.keys.amount("attack", "perfect_bonus") } else { 0 };
        [third, third, surge - 2 * third, clear, bonus].map(|rows| (rows as usize).min(MOST_ATTACK))
    }

    fn attack_of_clear(&self, transition: &Transition<'_>, placed: &Placed) -> u128 {
        if placed.perfect
            && let Some(rows) = self.keys.number("attack", "perfect")
        {
            return rows;
        }
        let mut rows =
            self.for_clear("attack", placed) + self.keys.entry("attack", "combo", placed.combo);
        if placed.back_to_back {
            rows += self.keys.amount("attack", "back_to_back");
        }
        rows += self.for_cascade("attack", transition, placed);
        rows += rows * self.keys.amount("attack", "combo_percent") * u128::from(placed.combo) / 100;
        rows.max(self.keys.entry("attack", "combo_least", placed.combo) / 1000)
    }

    /// What a cascade's further clears are worth: each as a plain clear, and a bonus by its place.
    fn for_cascade(&self, table: &str, transition: &Transition<'_>, placed: &Placed) -> u128 {
        let clears = cells::after_lock(&self.rules, &self.keys, transition, placed).clears;
        let mut worth = 0;
        for (step, rows) in (0..).zip(clears.iter().skip(1)) {
            worth += self.keys.entry(table, "clear", rows.len() as u32);
            worth += self.keys.amount(table, "per_row") * rows.len() as u128;
            worth += self.keys.entry(table, "chain", step);
        }
        worth
    }

    /// What the rows and the spin alone are worth. `[score]` and `[attack]` have the same keys for it.
    fn for_clear(&self, table: &str, placed: &Placed) -> u128 {
        let mut key = match placed.spin {
            Spin::None => "clear",
            Spin::Mini => "mini",
            Spin::Full => "spin",
        };
        if self.keys.list(table, key).is_empty() {
            key = "clear";
        }
        let by_row = self.keys.amount(table, "per_row") * u128::from(placed.lines());
        self.keys.entry(table, key, placed.lines()) + by_row
    }
}

/// Checks the totals that goals are counted by.
fn check_counts(transition: &Transition<'_>, placed: &Placed) {
    let before = transition.before.tally();
    let after = transition.after.tally();
    let is_spin = placed.lines() > 0 && placed.spin != Spin::None;
    assert_eq!(after.spins, before.spins + u32::from(is_spin), "a wrong spin was counted");
    assert_eq!(
        after.attack,
        before.attack + u32::from(placed.attack),
        "a wrong attack was counted"
    );
    assert_eq!(after.longest_combo, before.longest_combo.max(placed.combo), "a wrong combo");
    let perfect_clears = before.perfect_clears + u32::from(placed.perfect);
    assert_eq!(after.perfect_clears, perfect_clears, "a wrong count of perfect clears");
}

/// The rows that wait after the garbage of some events has arrived.
fn add_arrivals<'a>(mut waiting: usize, events: impl Iterator<Item = &'a Event>) -> usize {
    for event in events {
        if let Event::Incoming(rows) = *event {
            waiting = MOST_WAITING.min(waiting + usize::from(rows));
        }
    }
    waiting
}
