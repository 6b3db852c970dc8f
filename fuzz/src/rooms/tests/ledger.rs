//! Accounting for every row of garbage in a log, by what each lock says of itself.

use fangkuai_engine::{Event, Input, online};
use fangkuai_room::play::board::Effects;
use fangkuai_room::play::delivery::Delivery;
use fangkuai_room::play::state::MatchState;
use fangkuai_room::wire::log::{Change, Entry};

/// The engine loses the rows beyond so many that are waiting.
const MOST_WAITING: u64 = 1000;

/// Where the rows of a whole match went.
#[derive(Debug, Default, PartialEq, Eq)]
pub struct Ledger {
    pub sent: u64,
    pub untaken: u64,
    pub crossed: u64,
    pub cancelled: u64,
    pub waiting: u64,
    pub entered: u64,
}

/// What one board's game has been given and has said, in one round.
#[derive(Clone, Default)]
struct Account {
    queued: u64,
    sent: u64,
    entered: u64,
    /// The rows of attack that were not sent.
    spent: u64,
    /// Whether a lock attacked with more rows than it can count.
    has_overflowed: bool,
}

impl Account {
    fn add(&mut self, effects: &Effects) {
        for (_, _, input) in &effects.inputs {
            if let Input::Garbage(rows) = input {
                self.queued += u64::from(*rows);
            }
        }
        for event in &effects.events {
            let Event::Locked(placed) = event else { continue };
            self.sent += online::attacks_sent(placed).map(u64::from).sum::<u64>();
            self.entered += u64::from(placed.received);
            self.spent += u64::from(placed.attack - placed.sent);
            self.has_overflowed |= placed.attack == u8::MAX;
        }
    }
}

fn rows_of(deliveries: &[Delivery]) -> u64 {
    let mut rows = 0;
    for delivery in deliveries {
        if let Delivery::Attack(attack) = delivery {
            rows += u64::from(attack.rows);
        }
    }
    rows
}

impl Ledger {
    /// Plays the log of the `host`'s match again, and panics if any round's rows do not add up.
    pub fn audit(host: &MatchState, log: &[Entry]) -> Self {
        let mut ledger = Self::default();
        let mut state = MatchState::new(host.table().clone());
        let mut accounts = Vec::new();
        for entry in log {
            if matches!(entry.change, Some(Change::Round(_))) {
                ledger.close_round(&state, &accounts);
                accounts = vec![Account::default(); host.table().players.len()];
            }
            accounts[entry.seat as usize].add(&state.apply_checked(entry).unwrap());
        }
        ledger.close_round(&state, &accounts);
        assert!(state.round() == host.round(), "the log gives other boards than the host's");
        let accounted =
            ledger.untaken + ledger.crossed + ledger.cancelled + ledger.waiting + ledger.entered;
        assert_eq!(ledger.sent, accounted, "{ledger:?}");
        ledger
    }

    fn close_round(&mut self, state: &MatchState, accounts: &[Account]) {
        let Some(round) = state.round() else { return };
        let table = state.table();
        // In the opening of some rules, a row of attack cancels two.
        let most_a_row = if table.rules.text.toml.contains("opening") { 2 } else { 1 };
        for (seat, (board, account)) in round.boards().iter().zip(accounts).enumerate() {
            let (taken, untaken) = round.inbox(seat).split_at(board.taken());
            let crossed = board.rows_taken().crossed;
            assert_eq!(rows_of(taken), crossed + account.queued);
            assert_eq!(board.rows_taken().queued, account.queued);
            assert_eq!(board.figures().received, account.entered);

            let waiting = board.game().well().stack().incoming() as u64;
            let cancelled = account.queued.checked_sub(waiting + account.entered).unwrap();
            if !account.has_overflowed && account.queued <= MOST_WAITING {
                let bounds = account.spent..=account.spent * most_a_row;
                assert!(bounds.contains(&cancelled), "{cancelled} cancelled, not {bounds:?}");
            }
            if !table.is_race {
                assert_eq!(board.figures().sent, account.sent);
                self.sent += account.sent;
            }
            self.untaken += rows_of(untaken);
            self.crossed += crossed;
            self.cancelled += cancelled;
            self.waiting += waiting;
            self.entered += account.entered;
        }
    }
}
