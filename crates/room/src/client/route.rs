//! Which node of a server to try next. A room on a home network has only the one address.

use crate::link::Address;

/// A server can name no more than this, or it could have a guest knock at every door in a network.
const MOST_OTHER_NODES: usize = 4;

pub struct Route {
    /// The address that the player gave, which may lead to any node.
    home: Address,
    current: Address,
    other_nodes: Vec<Address>,
    /// How many times the route has moved on by itself.
    turns: usize,
}

impl Route {
    pub fn new(home: Address) -> Self {
        Self { current: home.clone(), home, other_nodes: Vec::new(), turns: 0 }
    }

    pub fn current(&self) -> &Address {
        &self.current
    }

    pub fn nodes(&self) -> Vec<String> {
        [&self.current].into_iter().chain(&self.other_nodes).map(Address::to_string).collect()
    }

    pub fn learn(&mut self, other_nodes: &[String]) {
        let allowed = other_nodes.iter().filter_map(|node| self.allowed(node));
        self.other_nodes = allowed.take(MOST_OTHER_NODES).collect();
    }

    /// Says whether the node is one that may be tried.
    pub fn go_to(&mut self, node: &str) -> bool {
        let Some(node) = self.allowed(node) else { return false };
        self.current = node;
        true
    }

    /// Moves on to another address, if there is one.
    pub fn move_on(&mut self) {
        let known = Vec::from_iter(self.other_nodes.iter().chain([&self.home]));
        for _ in 0..known.len() {
            let next = known[self.turns % known.len()];
            self.turns += 1;
            if *next != self.current {
                self.current = next.clone();
                return;
            }
        }
    }

    /// A secret that was meant to be sent encrypted is never sent in the clear.
    fn allowed(&self, node: &str) -> Option<Address> {
        Address::read(node).ok().filter(|node| node.is_secure() || !self.home.is_secure())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn tries_every_other_node_and_none_in_the_clear() {
        let mut route = Route::new(Address::read("https://a").unwrap());
        route.learn(&["https://b".into(), "http://c".into(), "https://d".into()]);
        let mut tried = std::collections::BTreeSet::new();
        for _ in 0..6 {
            route.move_on();
            tried.insert(route.current().short().to_owned());
        }
        assert_eq!(Vec::from_iter(tried), ["a", "b", "d"]);
        assert!(!route.go_to("http://b"));
    }
}
