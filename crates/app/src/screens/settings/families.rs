//! Games that share their keys are a family. The keys of one family are in view at a time.

use fangkuai_engine::RuleSet;
use fangkuai_library::catalogue::title;

use crate::controls::keymap::family;
use crate::form_keys::stepped;
use crate::stores::catalogue::Catalogue;
use crate::text::Text;
use crate::view::form::Edit;

/// A row has room for the titles of so many of a family's games.
const TITLES_NAMED: usize = 2;

pub struct Families {
    /// Never empty, and nor is any family.
    all: Vec<Vec<RuleSet>>,
    chosen: usize,
}

impl Families {
    /// The family of `wanted` is chosen, or else the first that is for one player.
    pub fn new(catalogue: &Catalogue, wanted: Option<&RuleSet>) -> Self {
        let mut all: Vec<Vec<RuleSet>> = Vec::new();
        for rule_set in catalogue.games().map(|game| &game.rule_set).chain(wanted) {
            match all.iter_mut().find(|members| family(&members[0]) == family(rule_set)) {
                Some(members) if members.iter().any(|member| member.name() == rule_set.name()) => {}
                Some(members) => members.push(rule_set.clone()),
                None => all.push(vec![rule_set.clone()]),
            }
        }
        let of_wanted =
            all.iter().position(|members| Some(family(&members[0])) == wanted.map(family));
        let for_one = all.iter().position(|members| members[0].rules().players() == 1);
        Self { chosen: of_wanted.or(for_one).unwrap_or(0), all }
    }

    /// One game of the chosen family, which stands for them all.
    pub fn rule_set(&self) -> &RuleSet {
        &self.all[self.chosen][0]
    }

    pub fn step(&mut self, edit: Edit) {
        self.chosen = stepped(edit, self.chosen, self.all.len());
    }

    pub fn title(&self, text: &Text) -> String {
        let members = &self.all[self.chosen];
        let named = members.iter().take(TITLES_NAMED);
        let titles: Vec<String> = named.map(|member| title(member, text.language())).collect();
        let more = if members.len() > TITLES_NAMED { " …" } else { "" };
        titles.join(" · ") + more
    }
}
