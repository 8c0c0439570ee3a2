//! The current and best averages of a session. A further solve costs the same, however many there are.

use crate::Outcome;
use crate::time::resolution_at;

/// The single, the mean of 3, and the averages.
const LENGTHS: [usize; 6] = [1, 3, 5, 12, 50, 100];

/// One row of a session's figures.
#[derive(Clone, Debug)]
pub struct Figure {
    /// How many solves in a row it is of.
    pub solves: usize,
    /// That of the latest, once there are enough.
    pub current: Option<Outcome>,
    /// The best so far.
    pub best: Option<Outcome>,
    /// Whether the latest has beaten an earlier time.
    pub is_record: bool,
    /// The latest solves, best first.
    window: Vec<Outcome>,
    /// The sum of their times.
    total: u64,
}

/// The outcomes of a session, and its figures.
#[derive(Clone, Debug)]
pub struct Statistics {
    outcomes: Vec<Outcome>,
    figures: [Figure; LENGTHS.len()],
}

impl Statistics {
    /// Adds the next solve.
    pub fn push(&mut self, outcome: Outcome) {
        for figure in &mut self.figures {
            let leaving = self.outcomes.len().checked_sub(figure.solves);
            figure.slide(leaving.map(|at| self.outcomes[at]), outcome);
        }
        self.outcomes.push(outcome);
    }

    /// Every solve, oldest first.
    pub fn outcomes(&self) -> &[Outcome] {
        &self.outcomes
    }

    /// Those of 1, 3, 5, 12, 50 and 100 solves.
    pub fn figures(&self) -> &[Figure; LENGTHS.len()] {
        &self.figures
    }
}

impl FromIterator<Outcome> for Statistics {
    fn from_iter<I: IntoIterator<Item = Outcome>>(outcomes: I) -> Statistics {
        let mut all = Statistics { outcomes: Vec::new(), figures: LENGTHS.map(Figure::new) };
        outcomes.into_iter().for_each(|outcome| all.push(outcome));
        all
    }
}

impl Figure {
    fn new(solves: usize) -> Figure {
        Figure { solves, current: None, best: None, is_record: false, window: Vec::new(), total: 0 }
    }

    fn slide(&mut self, leaving: Option<Outcome>, entering: Outcome) {
        if let Some(leaving) = leaving {
            self.window.remove(self.window.partition_point(|&other| other < leaving));
            self.total -= sum(&[leaving]);
        }
        self.window.insert(self.window.partition_point(|&other| other < entering), entering);
        self.total += sum(&[entering]);
        if self.window.len() == self.solves {
            let current = self.average();
            self.is_record = self.best.is_some_and(|best| best != Outcome::Dnf && current < best);
            self.best = Some(self.best.map_or(current, |best| best.min(current)));
            self.current = Some(current);
        }
    }

    /// From five solves up, 5% are dropped at each end, rounded up. The rest are averaged to
    /// the nearest hundredth or second, and a half rounds up.
    fn average(&self) -> Outcome {
        let dropped = if self.solves < 5 { 0 } else { self.solves.div_ceil(20) };
        let (fastest, rest) = self.window.split_at(dropped);
        let (counting, slowest) = rest.split_at(rest.len() - dropped);
        if counting.last() == Some(&Outcome::Dnf) {
            return Outcome::Dnf;
        }
        let (total, count) = (self.total - sum(fastest) - sum(slowest), counting.len() as u64);
        let step = u64::from(resolution_at(total / count));
        Outcome::Timed(((total + step * count / 2) / (step * count) * step) as u32)
    }
}

fn sum(outcomes: &[Outcome]) -> u64 {
    outcomes.iter().filter_map(|outcome| outcome.milliseconds()).map(u64::from).sum()
}
