//! Summaries of times. Noise makes some times far too long, so all of these go by rank.

use std::time::Instant;

use crate::Result;

/// The calls that are timed, after one that is not.
const TIMED_CALLS: usize = 5;

/// The median time of a long `call`.
pub fn median_seconds(mut call: impl FnMut() -> Result<()>) -> Result<f64> {
    call()?;
    let timed = |start: Instant| call().map(|()| start.elapsed().as_secs_f64());
    Ok(quantile(std::iter::repeat_with(Instant::now).take(TIMED_CALLS).map(timed).collect::<Result<_>>()?, 0.5))
}

/// The value below which that `share` of them lie, between the two nearest. There must be at least one.
pub fn quantile(mut values: Vec<f64>, share: f64) -> f64 {
    values.sort_unstable_by(f64::total_cmp);
    let place = share * (values.len() - 1) as f64;
    let (below, above) = (values[place.floor() as usize], values[place.ceil() as usize]);
    below + (above - below) * place.fract()
}

/// A ratio, and the interval that holds the true one.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Estimate {
    pub ratio: f64,
    pub interval: [f64; 2],
}

impl Estimate {
    /// From ratios of paired times, with a `risk` that the interval is wrong. This is the Hodges-Lehmann estimate of
    /// their logarithms, with the exact interval of Wilcoxon's signed-rank test. It assumes only that noise is as likely
    /// to strike either of a pair. With too few pairs for that risk, the interval is from 0 to infinity.
    pub fn new(ratios: &[f64], risk: f64) -> Self {
        let with_later = |(k, a): (usize, &f64)| ratios[k..].iter().map(move |b| (a * b).sqrt()).collect::<Vec<_>>();
        let mut means: Vec<f64> = ratios.iter().enumerate().flat_map(with_later).collect();
        means.sort_unstable_by(f64::total_cmp);
        let interval = match outside(ratios.len(), risk / 2.0) {
            Some(count) => [means[count], means[means.len() - 1 - count]],
            None => [0.0, f64::INFINITY],
        };
        Self { ratio: quantile(means, 0.5), interval }
    }
}

/// The largest sum such that, if a coin picks among the numbers from 1 to `count`, theirs is at most that with no more
/// than the given `chance`.
fn outside(count: usize, chance: f64) -> Option<usize> {
    let mut chances = vec![0.0; count * (count + 1) / 2 + 1];
    chances[0] = 1.0;
    for rank in 1..=count {
        for sum in (0..chances.len()).rev() {
            chances[sum] = (chances[sum] + sum.checked_sub(rank).map_or(0.0, |without| chances[without])) / 2.0;
        }
    }
    let so_far = chances.iter().scan(0.0, |total, one| Some(*total + one).inspect(|sum| *total = *sum));
    so_far.take_while(|&total| total <= chance).count().checked_sub(1)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_median_is_the_middle_time_or_the_mean_of_the_middle_two() {
        assert_eq!(quantile(vec![90.0, 1.0, 3.0], 0.5), 3.0);
        assert_eq!(quantile(vec![90.0, 1.0, 3.0, 4.0], 0.5), 3.5);
        assert_eq!([0.0, 0.25, 1.0].map(|share| quantile(vec![5.0, 1.0, 9.0], share)), [1.0, 3.0, 9.0]);
    }

    #[test]
    fn the_critical_sums_are_those_of_the_signed_rank_tables() {
        assert_eq!(
            [5, 6, 10, 20, 30].map(|count| outside(count, 0.025)),
            [None, Some(0), Some(8), Some(52), Some(137)]
        );
        assert_eq!([7, 8, 16].map(|count| outside(count, 0.005)), [None, Some(0), Some(19)]);
    }

    #[test]
    fn one_wild_pair_does_not_move_the_estimate() {
        let mut ratios = [2.0; 12];
        ratios[3] = 50.0;
        assert_eq!(Estimate::new(&ratios, 0.05), Estimate { ratio: 2.0, interval: [2.0, 2.0] });
    }
}
