//! The built-in challenger: chains of rewrites on solved pairs, shrunk to what fools the subject.

use std::collections::{BTreeMap, BTreeSet};
use std::sync::Arc;

use anyhow::Result;
use rayon::prelude::*;

use super::{Brief, Candidate, Gate, Opponent, rewrite};
use crate::corpus::{About, Language, Pair, Profile};
use crate::stage::mutate::dice::Dice;
use crate::support::{progress::Progress, text::counted};

const CHAIN_LENGTH: usize = 3;

type Scope = (Profile, Language);

/// A solved pair after some rewrites.
#[derive(Clone)]
struct Variant<'a> {
    parent: &'a Pair,
    chain: Vec<&'static str>,
    pair: Pair,
}

pub fn run(brief: &Brief, gate: &mut Gate, progress: &dyn Progress) -> Result<()> {
    let parents = solved_by_size(brief);
    if parents.is_empty() {
        progress.note("The subject solves none of the chosen pairs, so there is none to rewrite");
    }
    let mut rewrites = rewrite::matching(brief.focus);
    if rewrites.is_empty() {
        if !brief.focus.is_empty() {
            progress.note("The focus names no rewrite and no kind of rewrite, so all are tried");
        }
        rewrites = rewrite::names();
    }

    let mut causes: BTreeSet<(Scope, BTreeSet<&str>)> = BTreeSet::new();
    for round in 1..=brief.rounds {
        let dice = Dice::new(brief.seed, format!("challenge {round}"));
        let mut chains = Vec::new();
        for (scope, parents) in &parents {
            // A rewrite that fools the subject alone would hide whatever it is chained with.
            let is_open = |name: &&str| !causes.contains(&(*scope, BTreeSet::from([*name])));
            chains.extend(deal(rewrites.iter().copied().filter(is_open).collect(), parents, &dice));
        }
        if chains.is_empty() || gate.room() == 0 {
            break;
        }
        progress.note(&format!("Round {round}: {} of rewrites", counted(chains.len(), "chain")));
        let fooling = fooling(gate.opponent, chains)?;
        let mut found = shrink(gate.opponent, fooling, &parents)?;
        found.retain(|variant| causes.insert(variant.cause()));

        let mut waiting = most_varied_first(found, &dice).into_iter().peekable();
        while gate.room() > 0 && waiting.peek().is_some() {
            gate.consider(waiting.by_ref().take(gate.room()).map(Variant::candidate).collect())?;
        }
    }
    Ok(())
}

fn solved_by_size<'a>(brief: &Brief<'a>) -> BTreeMap<Scope, Vec<&'a Pair>> {
    let mut parents: BTreeMap<Scope, Vec<&Pair>> = BTreeMap::new();
    for (pair, _) in brief.table.iter().filter(|(_, trial)| trial.is_solved()) {
        let can_be_proven = pair.about.profile == Profile::Controlled || pair.proof.is_some();
        if can_be_proven && rewrite::LANGUAGES.contains(&pair.about.language) {
            parents.entry(scope(pair)).or_default().push(pair);
        }
    }
    parents.values_mut().for_each(|pairs| pairs.sort_by_cached_key(|pair| size(pair)));
    parents
}

/// Shuffles the rewrites into chains, and gives each chain a parent that most of it fits.
fn deal<'a>(mut names: Vec<&'static str>, parents: &[&'a Pair], dice: &Dice) -> Vec<Variant<'a>> {
    let scope = scope(parents[0]);
    names.sort_by_cached_key(|name| dice.roll((scope, name)));
    let on_some_parent = |chain: &[&'static str]| {
        let mut parents = parents.to_vec();
        parents.sort_by_cached_key(|parent| dice.roll((chain, parent.about.key())));
        let mut variants = parents.iter().map(|parent| Variant::of(parent, chain));
        let whole = variants.clone().find(|variant| variant.chain.len() == chain.len());
        whole.or_else(|| variants.find(|variant| !variant.chain.is_empty()))
    };
    names.par_chunks(CHAIN_LENGTH).filter_map(on_some_parent).collect()
}

fn fooling<'a>(opponent: &Opponent, variants: Vec<Variant<'a>>) -> Result<Vec<Variant<'a>>> {
    let pairs: Vec<_> = variants.iter().map(|variant| variant.pair.clone()).collect();
    let tried = variants.into_iter().zip(opponent.try_all(&pairs, false)?);
    Ok(tried.filter(|(_, trial)| !trial.missed().is_empty()).map(|(variant, _)| variant).collect())
}

/// The shortest parts of each chain that still fool the subject, each on the smallest parent
/// first. One batch tries all the parts of one length.
fn shrink<'a>(
    opponent: &Opponent,
    mut open: Vec<Variant<'a>>,
    parents: &BTreeMap<Scope, Vec<&'a Pair>>,
) -> Result<Vec<Variant<'a>>> {
    let mut shrunk = Vec::new();
    for length in 1..=CHAIN_LENGTH {
        let mut parts = Vec::new();
        for variant in &open {
            let mut hosts = vec![parents[&scope(variant.parent)][0], variant.parent];
            hosts.dedup_by_key(|host| host.about.key());
            for chain in subsequences(&variant.chain, length) {
                let variants = hosts.iter().map(|host| Variant::of(host, &chain));
                parts.extend(variants.filter(|part| part.chain == chain));
            }
        }
        let found = fooling(opponent, parts)?;
        let explains = |part: &Variant, whole: &Variant| {
            scope(part.parent) == scope(whole.parent) && whole.chain.contains(&part.chain[0])
        };
        open.retain(|whole| !found.iter().any(|part| explains(part, whole)));
        shrunk.extend(found);
    }
    Ok(shrunk)
}

fn subsequences(chain: &[&'static str], length: usize) -> Vec<Vec<&'static str>> {
    let masks = (0..1_u32 << chain.len()).filter(|mask| mask.count_ones() as usize == length);
    let pick = |mask: u32| (0..chain.len()).filter(move |at| mask >> at & 1 == 1);
    masks.map(|mask| pick(mask).map(|at| chain[at]).collect()).collect()
}

/// A rewrite comes up in a second language only after every other has come up in one.
fn most_varied_first<'a>(mut found: Vec<Variant<'a>>, dice: &Dice) -> Vec<Variant<'a>> {
    found.sort_by_cached_key(|variant| (variant.chain.len(), dice.roll(variant.cause())));
    let mut seen: BTreeMap<BTreeSet<&str>, usize> = BTreeMap::new();
    let mut ranked: Vec<_> = (found.into_iter())
        .map(|variant| {
            (*seen.entry(variant.cause().1).and_modify(|n| *n += 1).or_default(), variant)
        })
        .collect();
    ranked.sort_by_key(|(times, _)| *times);
    ranked.into_iter().map(|(_, variant)| variant).collect()
}

impl<'a> Variant<'a> {
    /// Leaves out the rewrites that do not fit.
    fn of(parent: &'a Pair, chain: &[&'static str]) -> Self {
        let mut variant = Self { parent, chain: Vec::new(), pair: parent.clone() };
        for name in chain {
            if let Some(pair) = rewrite::apply(name, &variant.pair) {
                variant.pair = pair;
                variant.chain.push(name);
            }
        }
        let name = Vec::from_iter(variant.cause().1).join("-and-");
        let changes: Vec<_> = variant.chain.iter().map(|name| rewrite::summary(name)).collect();
        variant.pair.dir.clone_from(&name);
        variant.pair.about = Arc::new(About {
            template: name.clone(),
            name,
            category: None,
            summary: format!("Like `{}`, but {}.", parent.about.name, changes.join(", and ")),
            ..About::clone(&parent.about)
        });
        variant
    }

    /// Blind spots are distinct if their rewrites are, whatever their parents.
    fn cause(&self) -> (Scope, BTreeSet<&'static str>) {
        (scope(self.parent), self.chain.iter().copied().collect())
    }

    fn candidate(self) -> Candidate {
        let made = format!("{} on {}", self.chain.join(" + "), self.parent.about.name);
        Candidate { pair: self.pair, made }
    }
}

fn scope(pair: &Pair) -> Scope {
    (pair.about.profile, pair.about.language)
}

/// Declared endpoints count most: they are more to read than the code shows.
fn size(pair: &Pair) -> (bool, usize) {
    let declares = pair.endpoints.as_ref().is_some_and(|own| *own != Default::default());
    let texts = pair.halves.iter().flat_map(|half| half.files.values());
    (declares, texts.map(|text| crate::support::text::words(text).count()).sum())
}
