//! Who is to play whom.

use crate::database::tickets::OpenTicket;

const FIRST_RANGE: f64 = 100.0;
const WIDER_A_SECOND: f64 = 25.0;

/// How far from a ticket's rating an opponent's may be. It widens for as long as the ticket waits.
pub fn range(ticket: &OpenTicket) -> f64 {
    FIRST_RANGE + WIDER_A_SECOND * (ticket.waited_ms / 1000) as f64
}

/// Whoever has waited longest gets the nearest opponent, if each is in the other's range. `tickets` has
/// the oldest first.
pub fn pairs(tickets: &[OpenTicket]) -> Vec<[OpenTicket; 2]> {
    let mut pairs = Vec::new();
    let mut left = Vec::from(tickets);
    while !left.is_empty() {
        let oldest = left.remove(0);
        let gap = |other: &OpenTicket| (other.rating - oldest.rating).abs();
        let in_range = left
            .iter()
            .enumerate()
            .filter(|(_, other)| gap(other) <= range(&oldest).min(range(other)));
        if let Some((place, _)) =
            in_range.min_by(|(_, one), (_, other)| gap(one).total_cmp(&gap(other)))
        {
            pairs.push([oldest, left.remove(place)]);
        }
    }
    pairs
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Takes each ticket's rating and the seconds that it has waited, and gives the ratings of each pair.
    fn paired(queue: &[(u64, i64)]) -> Vec<[u64; 2]> {
        let ticket = |&(rating, seconds): &(u64, i64)| OpenTicket {
            id: 0,
            player: rating,
            rating: rating as f64,
            waited_ms: seconds * 1000,
        };
        let pairs = pairs(&Vec::from_iter(queue.iter().map(ticket)));
        pairs.iter().map(|pair| pair.map(|ticket| ticket.player)).collect()
    }

    #[test]
    fn the_oldest_gets_the_nearest() {
        assert_eq!(
            paired(&[(1500, 3), (1590, 2), (1480, 1), (1600, 0)]),
            [[1500, 1480], [1590, 1600]]
        );
    }

    #[test]
    fn a_wide_gap_waits_until_both_ranges_have_widened() {
        assert!(paired(&[(1500, 60), (2000, 15)]).is_empty());
        assert_eq!(paired(&[(1500, 60), (2000, 16)]), [[1500, 2000]]);
    }
}
