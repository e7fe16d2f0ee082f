//! Intervals and exact tests. docs/statistics.md says why these.

use std::collections::BTreeMap;

use serde::Serialize;
use statrs::distribution::{Binomial, ContinuousCDF, Discrete, Hypergeometric, Normal};

/// The level of every test. Intervals are at 95% to match.
pub const ALPHA: f64 = 0.05;
const POWER: f64 = 0.8;
/// A smaller p-value is given as this one.
const MIN_P: f64 = 1e-30;
/// Chances too small to show in a p-value. Dropping them keeps the exact test linear.
const NEGLIGIBLE: f64 = 1e-45;
/// A score of 1 has this many steps, which is exact for means of up to 6, or of 10 or 20, repeats.
const STEPS: f64 = 60.0;

#[derive(Debug, Clone, Copy, PartialEq, Serialize)]
pub struct Interval {
    pub low: f64,
    pub high: f64,
}

fn z(quantile: f64) -> f64 {
    Normal::standard().inverse_cdf(quantile)
}

pub fn wilson(count: f64, of: f64) -> Interval {
    let (z, rate) = (z(1.0 - ALPHA / 2.0), count / of);
    let centre = (count + z * z / 2.0) / (of + z * z);
    let reach = z * (count * (1.0 - rate) + z * z / 4.0).sqrt() / (of + z * z);
    Interval {
        low: if count <= 0.0 { 0.0 } else { centre - reach },
        high: if count >= of { 1.0 } else { centre + reach },
    }
}

/// The chance of a sum at least this high if each score's sign were the toss of a coin.
/// On scores of -1, 0 and 1 this is the exact sign test, which is also McNemar's.
pub fn sign_flip(scores: &[f64]) -> f64 {
    let largest = scores.iter().fold(2.0, |largest: f64, score| largest.max(score.abs()));
    let mut sizes: BTreeMap<usize, u64> = BTreeMap::new();
    let mut observed = 0;
    for score in scores.iter().filter(|score| score.abs() > 1e-9) {
        let size = ((score.abs() * STEPS * 2.0 / largest).round() as usize).max(1);
        *sizes.entry(size).or_default() += 1;
        observed += if *score > 0.0 { size } else { 0 };
    }
    let unit = sizes.keys().copied().reduce(gcd).unwrap_or(1);

    // The distribution of the sum of those sizes that come up positive.
    let mut sums = Chances { first: 0, chances: vec![1.0] };
    for (size, count) in sizes {
        let tosses = Binomial::new(0.5, count).expect("a half is a probability");
        let heads = Chances::trimmed(0, (0..=count).map(|heads| tosses.pmf(heads)).collect());
        sums = sums.plus(&heads, size / unit);
    }
    let tail = sums.chances.iter().skip((observed / unit).saturating_sub(sums.first));
    tail.sum::<f64>().clamp(MIN_P, 1.0)
}

fn gcd(a: usize, b: usize) -> usize {
    if b == 0 { a } else { gcd(b, a % b) }
}

/// A distribution over the whole numbers from `first` on.
struct Chances {
    first: usize,
    chances: Vec<f64>,
}

impl Chances {
    fn trimmed(first: usize, chances: Vec<f64>) -> Self {
        let start = chances.iter().position(|chance| *chance > NEGLIGIBLE).unwrap_or(0);
        let end = chances.iter().rposition(|chance| *chance > NEGLIGIBLE).unwrap_or(0);
        Self { first: first + start, chances: chances[start..=end].to_vec() }
    }

    /// The distribution of `self + factor * other`.
    fn plus(&self, other: &Self, factor: usize) -> Self {
        let mut sums = vec![0.0; self.chances.len() + factor * (other.chances.len() - 1)];
        for (value, weight) in other.chances.iter().enumerate() {
            for (sum, chance) in sums[value * factor..].iter_mut().zip(&self.chances) {
                *sum += weight * chance;
            }
        }
        Self::trimmed(self.first + factor * other.first, sums)
    }
}

/// Fisher's exact test, one-sided, that positives are flagged more often than negatives.
pub fn fisher(
    flagged_positives: u64,
    positives: u64,
    flagged_negatives: u64,
    negatives: u64,
) -> f64 {
    let flagged = flagged_positives + flagged_negatives;
    let draws = Hypergeometric::new(positives + negatives, positives, flagged);
    let draws = draws.expect("no more cases are flagged than there are");
    let tail = (flagged_positives..=flagged.min(positives)).map(|hits| draws.ln_pmf(hits).exp());
    tail.sum::<f64>().clamp(MIN_P, 1.0)
}

/// Holm's correction. The result is in the order of the input.
pub fn holm(p_values: &[f64]) -> Vec<f64> {
    let mut order: Vec<usize> = (0..p_values.len()).collect();
    order.sort_by(|a, b| p_values[*a].total_cmp(&p_values[*b]));
    let (mut adjusted, mut highest) = (vec![1.0; p_values.len()], 0.0f64);
    for (rank, index) in order.into_iter().enumerate() {
        highest = highest.max(p_values[index] * (p_values.len() - rank) as f64);
        adjusted[index] = highest.min(1.0);
    }
    adjusted
}

/// The count, mean and mean square of `differences` with a +1 and a -1 added, so that a small
/// sample in which all agree does not pass for certainty.
fn adjusted_moments(differences: &[f64]) -> (f64, f64, f64) {
    let count = differences.len() as f64 + 2.0;
    let squares = differences.iter().map(|difference| difference * difference).sum::<f64>() + 2.0;
    (count, differences.iter().sum::<f64>() / count, squares / count)
}

/// Bonett and Price's adjusted Wald interval on the mean of paired differences.
pub fn paired_interval(differences: &[f64]) -> Interval {
    let (count, mean, square) = adjusted_moments(differences);
    let reach = z(1.0 - ALPHA / 2.0) * ((square - mean * mean) / count).sqrt();
    Interval { low: (mean - reach).max(-2.0), high: (mean + reach).min(2.0) }
}

/// The true gap that a two-sided test, one of `tests`, would find four times in five.
/// `None` if these are too few for any result to be significant.
pub fn detectable_gap(differences: &[f64], tests: usize) -> Option<f64> {
    let (count, level) = (differences.len() as f64, ALPHA / tests as f64);
    let reach = z(1.0 - level / 2.0) + z(POWER);
    let (_, _, square) = adjusted_moments(differences);
    // A gap needs pairs that differ, so the mean square is at least the gap itself.
    let gap = (reach * (square / count).sqrt()).max(reach * reach / count);
    (2.0 * 0.5f64.powf(count) < level).then_some(gap.min(2.0))
}

/// The expected values are those of SciPy 1.17.1 and statsmodels 0.15.0.
#[cfg(test)]
mod tests {
    use super::*;

    #[track_caller]
    fn assert_close(ours: f64, theirs: f64) {
        assert!((ours - theirs).abs() <= theirs.abs() * 1e-8, "{ours} is not {theirs}");
    }

    fn scores(counts: &[(f64, usize)]) -> Vec<f64> {
        counts.iter().flat_map(|(score, count)| vec![*score; *count]).collect()
    }

    /// `proportion_confint(count, of, method="wilson")`
    #[test]
    fn wilson_matches_statsmodels() {
        for (count, of, low, high) in [
            (4.0, 6.0, 0.29999331513839184, 0.9032285888942195),
            (6.0, 6.0, 0.6096657120978346, 1.0),
            (0.0, 6.0, 0.0, 0.39033428790216546),
            (114.0, 457.0, 0.21198096248244888, 0.2911019402884581),
            (2.5, 7.0, 0.11808301126155246, 0.6974399701860725),
        ] {
            assert_close(wilson(count, of).low, low);
            assert_close(wilson(count, of).high, high);
        }
    }

    /// `binomtest(solved, solved + reversed, alternative="greater")`
    #[test]
    fn on_single_samples_the_paired_test_is_the_sign_test() {
        for (solved, reversed, p) in [
            (0, 0, 1.0),
            (2, 0, 0.25),
            (9, 3, 0.072998046875),
            (30, 45, 0.9680250417664665),
            (5100, 4900, 0.023292763852473225),
        ] {
            assert_close(sign_flip(&scores(&[(1.0, solved), (0.0, 4), (-1.0, reversed)])), p);
        }
        assert_eq!(sign_flip(&[1.0; 10_000]), MIN_P);
        assert_close(sign_flip(&[-1.0; 10_000]), 1.0);
    }

    /// `permutation_test((scores,), np.sum, permutation_type="samples", alternative="greater")`
    #[test]
    fn on_larger_and_averaged_scores_it_is_the_full_permutation_test() {
        let whole = scores(&[(2.0, 4), (1.0, 6), (0.0, 1), (-1.0, 2), (-2.0, 1)]);
        assert_close(sign_flip(&whole), 0.043701171875);
        let third = 1.0 / 3.0;
        let means = [third, 2.0 * third, 1.0, -third, 0.2, 0.4, -0.6, 5.0 * third, 1.0, 0.5, -0.25];
        assert_close(sign_flip(&means), 0.03173828125);
    }

    /// `fisher_exact(table, alternative="greater")`
    #[test]
    fn fisher_matches_scipy() {
        assert_close(fisher(114, 457, 47, 786), 4.509620448151755e-21);
        assert_close(fisher(3, 5, 1, 7), 0.15151515151515152);
        assert_close(fisher(900, 9000, 1000, 11000), 0.015580671296553009);
        assert_close(fisher(0, 5, 0, 7), 1.0);
        assert_close(fisher(5, 5, 7, 7), 1.0);
    }

    /// `multipletests(p, method="holm")`
    #[test]
    fn holm_matches_statsmodels() {
        let adjusted = holm(&[0.01, 0.04, 0.03, 0.005, 0.6]);
        for (ours, theirs) in adjusted.into_iter().zip([0.04, 0.09, 0.09, 0.025, 0.6]) {
            assert_close(ours, theirs);
        }
    }

    /// Neither library has these two, so the values are their formulas over `norm.ppf`.
    #[test]
    fn the_interval_and_the_detectable_gap_follow_their_formulas() {
        let differences = scores(&[(1.0, 14), (-1.0, 3), (0.0, 13)]);
        assert_close(paired_interval(&differences).low, 0.1048106905896748);
        assert_close(paired_interval(&differences).high, 0.5826893094103252);
        assert_close(detectable_gap(&differences, 3).unwrap(), 0.4551936022388229);
        assert_eq!(detectable_gap(&[0.0; 5], 1), None);
    }

    #[test]
    fn the_detectable_gap_is_found_about_four_times_in_five() {
        let mut dice = fastrand::Rng::with_seed(7);
        let gap = detectable_gap(&scores(&[(1.0, 30), (-1.0, 30), (0.0, 140)]), 1).unwrap();
        let mut is_found = || {
            let draw = |_| match dice.f64() {
                roll if roll < 0.15 + gap / 2.0 => 1.0,
                roll if roll < 0.3 => -1.0,
                _ => 0.0,
            };
            2.0 * sign_flip(&Vec::from_iter((0..200).map(draw))) < ALPHA
        };
        let found = (0..500).filter(|_| is_found()).count();
        assert!((365..=435).contains(&found), "{found} of 500");
    }
}
