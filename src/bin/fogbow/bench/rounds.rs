//! Decides from runs in pairs whether one side is slower than the other.
//!
//! A machine's speed drifts by more than the margin, so only the two runs of a round are held against each other, and
//! the sides take turns to go first. A quiet machine needs few rounds and a noisy one many, so the result is looked at
//! each time that their count has doubled. Every look is a chance to be wrong, and the looks share the risk.

use serde::Serialize;

use super::statistics::{Estimate, quantile};
use crate::Result;

/// The chance that an interval misses the true ratio, wherever the rounds end.
const RISK: f64 = 0.05;
/// With fewer rounds than this, a look's share of the risk gives no interval.
const FIRST_LOOK: usize = 8;

#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[serde(rename_all = "snake_case")]
pub enum Verdict {
    /// Surely by more than the margin.
    Slower,
    /// Surely by more than the margin.
    Faster,
    /// Surely not slower by more than the margin.
    Same,
    /// The interval holds the margin.
    Unsure,
}

impl Verdict {
    fn of([low, high]: [f64; 2], margin_percent: f64) -> Self {
        match 1.0 + margin_percent / 100.0 {
            most if low > most => Self::Slower,
            most if high < 1.0 / most => Self::Faster,
            most if high <= most => Self::Same,
            _ => Self::Unsure,
        }
    }
}

#[derive(Serialize)]
pub struct Outcome {
    pub rounds: usize,
    pub median_ms: f64,
    pub other_median_ms: f64,
    /// The first side's time over the other's.
    pub ratio: f64,
    pub interval: [f64; 2],
    pub verdict: Verdict,
}

/// `round` gives both sides' times, beginning with side 0 or 1. There are at least 6 rounds at `most`.
pub fn play(most: usize, margin_percent: f64, mut round: impl FnMut(usize) -> Result<[f64; 2]>) -> Result<Outcome> {
    let mut looks = Vec::from_iter((0..).map(|doublings| FIRST_LOOK << doublings).take_while(|&count| count < most));
    looks.push(most);
    let mut rounds: Vec<[f64; 2]> = Vec::new();
    loop {
        rounds.push(round(rounds.len() % 2)?);
        if !looks.contains(&rounds.len()) {
            continue;
        }
        let ratios = Vec::from_iter(rounds.iter().map(|[ours, theirs]| ours / theirs));
        let Estimate { ratio, interval } = Estimate::new(&ratios, RISK / looks.len() as f64);
        let verdict = Verdict::of(interval, margin_percent);
        // What looks faster is given the rounds to show it.
        let may_be_faster = verdict == Verdict::Same && Verdict::of([ratio; 2], margin_percent) == Verdict::Faster;
        if (verdict != Verdict::Unsure && !may_be_faster) || rounds.len() == most {
            let median = |side: usize| quantile(rounds.iter().map(|round| round[side]).collect(), 0.5);
            let [median_ms, other_median_ms] = [0, 1].map(median);
            return Ok(Outcome { rounds: rounds.len(), median_ms, other_median_ms, ratio, interval, verdict });
        }
    }
}

#[cfg(test)]
mod tests {
    use twox_hash::XxHash64;

    use super::*;

    /// On a machine that slows steadily, with noise of up to a fifth, and one run in ten up to three times as long.
    fn simulate(seed: u64, ratio: f64) -> Outcome {
        let mut runs = 0_u32;
        let mut time = |side: usize| {
            runs += 1;
            let unit = |k: u32| XxHash64::oneshot(seed, &(2 * runs + k).to_le_bytes()) as f64 / u64::MAX as f64;
            let noise = 1.0 + unit(0) * if unit(1) < 0.1 { 2.0 } else { 0.2 };
            [ratio, 1.0][side] * noise * (1.0 + 0.01 * f64::from(runs))
        };
        let round = |first: usize| {
            let times = [time(first), time(1 - first)];
            Ok([times[first], times[1 - first]])
        };
        play(128, 5.0, round).unwrap()
    }

    #[test]
    fn under_noise_and_drift_the_interval_holds_the_true_ratio_and_the_verdict_is_right() {
        for (ratio, verdict) in [(1.0, Verdict::Same), (1.15, Verdict::Slower), (0.7, Verdict::Faster)] {
            let outcomes = Vec::from_iter((0..100).map(|seed| simulate(seed, ratio)));
            let count = |holds: &dyn Fn(&Outcome) -> bool| outcomes.iter().filter(|outcome| holds(outcome)).count();
            assert!(count(&|outcome| (outcome.interval[0]..outcome.interval[1]).contains(&ratio)) >= 95, "{ratio}");
            assert!(count(&|outcome| outcome.verdict == verdict) >= 95, "{ratio}");
        }
    }

    #[test]
    fn the_sides_take_turns_and_a_clear_result_ends_at_the_first_look() {
        let mut order = Vec::new();
        let outcome = play(128, 5.0, |first| Ok([3.0, 2.0]).inspect(|_| order.push(first))).unwrap();
        assert_eq!((outcome.rounds, outcome.ratio, outcome.verdict), (8, 1.5, Verdict::Slower));
        assert_eq!(order, [0, 1].repeat(4));
    }

    #[test]
    fn a_ratio_on_the_margin_is_unsure_and_takes_every_round() {
        let outcome = simulate(0, 1.05);
        assert_eq!((outcome.rounds, outcome.verdict), (128, Verdict::Unsure));
    }
}
