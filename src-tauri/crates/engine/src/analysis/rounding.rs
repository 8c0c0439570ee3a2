//! Estimates for people, with no more digits than their intervals justify.

/// An interval has to span this many steps of its last digit: 0.153 to 0.259 is shown in hundredths.
const FEWEST_STEPS: f64 = 5.0;
/// For an interval with no width.
const FINEST_PLACE: i32 = -4;

/// The last digit that is worth showing of an estimate and its interval.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Precision {
    /// That digit's power of ten.
    place: i32,
}

impl Precision {
    /// The precision for an interval of this width.
    pub fn of_width(width: f64) -> Precision {
        Precision { place: ((width / FEWEST_STEPS).log10().floor() as i32).max(FINEST_PLACE) }
    }

    /// The same for a count, which has no fractions.
    pub fn of_count(width: f64) -> Precision {
        Precision { place: Precision::of_width(width).place.max(0) }
    }

    /// The interval, rounded outwards.
    pub fn interval(self, low: f64, high: f64) -> [f64; 2] {
        [self.round(low, f64::floor), self.round(high, f64::ceil)]
    }

    /// The estimate, rounded to the nearest. It keeps one figure however wide its interval is.
    pub fn estimate(self, estimate: f64) -> f64 {
        self.for_estimate(estimate).round(estimate, f64::round)
    }

    /// A mean and its margin. The margin grows to cover what rounding the mean has moved.
    pub(crate) fn mean_and_margin(self, mean: f64, margin: f64) -> [f64; 2] {
        let rounded = self.round(mean, f64::round);
        [rounded, self.round(margin + (mean - rounded).abs(), f64::ceil)]
    }

    /// How many figures of a number come before the cut, and at least one.
    pub fn figures(self, number: f64) -> usize {
        (first_place(number) - self.for_estimate(number).place + 1) as usize
    }

    /// How many digits come after the point.
    pub fn decimals(self) -> usize {
        (-self.place).max(0) as usize
    }

    fn for_estimate(self, estimate: f64) -> Precision {
        Precision { place: self.place.min(first_place(estimate)) }
    }

    fn round(self, number: f64, to_whole: fn(f64) -> f64) -> f64 {
        // Only positive powers of ten are exact.
        let power = 10f64.powi(self.place.abs());
        if self.place < 0 {
            to_whole(number * power) / power
        } else {
            to_whole(number / power) * power
        }
    }
}

fn first_place(number: f64) -> i32 {
    if number == 0.0 { 0 } else { number.abs().log10().floor() as i32 }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn an_interval_is_rounded_outwards_to_the_digits_that_its_width_earns() {
        let rounded = |low: f64, estimate, high: f64| {
            let precision = Precision::of_count(high - low);
            (precision.interval(low, high), precision.estimate(estimate))
        };
        assert_eq!(rounded(155_363.0, 155_396.0, 155_428.0), ([155_360.0, 155_430.0], 155_400.0));
        assert_eq!(rounded(102_425.1, 143_292.2, 194_476.7), ([100_000.0, 200_000.0], 140_000.0));
        assert_eq!(rounded(17_003.8, 17_004.1, 17_004.3), ([17_003.0, 17_005.0], 17_004.0));
        assert_eq!(rounded(0.0, 2.8e9, 1.61e17), ([0.0, 1.7e17], 3e9));
        assert_eq!(Precision::of_width(0.076).mean_and_margin(17.684, 0.038), [17.68, 0.05]);
        assert_eq!(Precision::of_width(0.076).mean_and_margin(17.681, 0.038), [17.68, 0.04]);
        assert_eq!(Precision::of_width(0.52).mean_and_margin(17.73, 0.26), [17.7, 0.3]);
        assert_eq!(rounded(2.8067e9, 2.8101e9, 2.8134e9), ([2.806e9, 2.814e9], 2.81e9));
    }

    #[test]
    fn what_is_shown_holds_the_true_interval_and_is_not_much_wider() {
        for width in (0..38).map(|step| 7.0 * 1.37f64.powi(step)) {
            let (low, high) = (1_234_567.0 - width / 3.0, 1_234_567.0 + 2.0 * width / 3.0);
            let [from, to] = Precision::of_count(width).interval(low, high);
            assert!(from <= low && high <= to && to - from <= 1.4 * width, "{width}");
        }
    }
}
