//! What is known of the pieces that follow a move, each by the number of its plan.

#[derive(Clone)]
pub struct Upcoming {
    /// The known pieces, the next first.
    pub queue: Vec<u8>,
    /// What the piece after those may be, each as often as it is likely.
    pub bag: Vec<u8>,
    /// The number of plans, if pieces come from a bag.
    pub bag_size: Option<usize>,
}

impl Upcoming {
    pub fn take_next(&mut self) -> Option<u8> {
        (!self.queue.is_empty()).then(|| self.queue.remove(0))
    }

    /// What would be known if the queue showed no more than so many. The rest go back into the bag.
    /// This takes a bag to have one of each piece, as those of the networks do.
    pub fn showing(mut self, known: usize) -> Self {
        while self.queue.len() > known {
            let last = self.queue.pop();
            if let Some(size) = self.bag_size {
                if self.bag.len() == size {
                    self.bag.clear();
                }
                self.bag.extend(last);
            }
        }
        self
    }

    /// What follows a piece that has come out of the bag.
    pub fn after_drawing(mut self, plan: u8) -> Self {
        if let Some(size) = self.bag_size {
            self.bag.retain(|&left| left != plan);
            if self.bag.is_empty() {
                self.bag.extend(0..size as u8);
            }
        }
        self
    }
}
