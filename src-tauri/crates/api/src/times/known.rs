//! Knows a solve again after its way through other timers' files, whatever its penalty or comment has become.

use std::collections::{BTreeSet, HashMap};

use untwist_times::PLUS_TWO;

use super::{Session, Solve};

/// A CSV has local times, and every zone is a multiple of this from UTC.
const ZONE_SECONDS: u32 = 900;
/// Less than a day, since some files date their solves by the day alone.
const MOST_SECONDS_APART: u32 = 23 * 3600;
/// Times that have neither scramble nor date are known by so many in a row.
const RUN: usize = 5;

/// Solves that another may turn out to be, each of them once.
pub(super) struct Known<'a> {
    sessions: Vec<&'a Session>,
    /// Hundredths, scramble and date, and then the solve's place in `sessions`.
    unmatched: BTreeSet<(u32, &'a str, u32, [usize; 2])>,
}

impl<'a> Known<'a> {
    pub fn among(
        sessions: impl Iterator<Item = &'a Session>,
        is_open: impl Fn(&Solve) -> bool,
    ) -> Known<'a> {
        let mut known = Known { sessions: sessions.collect(), unmatched: BTreeSet::new() };
        for (place, session) in known.sessions.iter().enumerate() {
            for (at, solve) in session.all.iter().enumerate().filter(|(_, solve)| is_open(solve)) {
                known.unmatched.insert((
                    hundredths(solve),
                    solve.scramble.trim(),
                    solve.date,
                    [place, at],
                ));
            }
        }
        known
    }

    /// For each of some solves of a session with this name, the one that it is.
    pub fn twins(&mut self, solves: &[&'a Solve], name: &str) -> Vec<Option<&'a Solve>> {
        let mut twins = vec![None; solves.len()];
        // No solve may lose its exact twin to one that is only near it.
        for is_exact in [true, false] {
            for (twin, solve) in twins.iter_mut().zip(solves).filter(|(_, solve)| !is_bare(solve)) {
                *twin = twin.or_else(|| self.take_twin(solve, is_exact));
            }
        }
        if solves.iter().any(|solve| is_bare(solve)) {
            for session in &self.sessions {
                let is_namesake = session.info.name == name;
                for others in [Vec::from_iter(session.solves()), session.with_deleted().collect()] {
                    match_runs(solves, &others, is_namesake, &mut twins);
                }
            }
        }
        twins
    }

    /// csTimer rounds Twisty Timer's dates, and takes a time that has its +2 for one without.
    fn take_twin(&mut self, solve: &'a Solve, is_exact: bool) -> Option<&'a Solve> {
        let (own, date, scramble) = (hundredths(solve), solve.date, solve.scramble.trim());
        let near = (
            date.saturating_sub(MOST_SECONDS_APART).max(1),
            date.saturating_add(MOST_SECONDS_APART),
        );
        let places: &[_] = match date {
            _ if is_exact => &[(own, (date, date))],
            0 => &[(own, (0, u32::MAX))],
            _ => &[
                (own, near),
                (own + PLUS_TWO / 10, near),
                (own.wrapping_sub(PLUS_TWO / 10), near),
                (own, (0, 0)),
            ],
        };
        let solve_at = |[place, at]: [usize; 2]| &self.sessions[place].all[at];
        let is_twin = |other: &Solve| match other.date.min(date) {
            0 => !scramble.is_empty(),
            _ => {
                (other.date.abs_diff(date) + 1) % ZONE_SECONDS <= 2
                    && (hundredths(other) == own || other.penalty.max(solve.penalty) > 0)
            }
        };
        let found = *places.iter().find_map(|&(time, (from, to))| {
            let range = (time, scramble, from, [0; 2])..=(time, scramble, to, [usize::MAX; 2]);
            self.unmatched.range(range).find(|key| is_twin(solve_at(key.3)))
        })?;
        let twin = solve_at(found.3);
        self.unmatched.remove(&found);
        Some(twin)
    }
}

/// One or two equal times mean nothing, unless their sessions have the same name.
fn match_runs<'a>(
    solves: &[&Solve],
    others: &[&'a Solve],
    is_namesake: bool,
    twins: &mut [Option<&'a Solve>],
) {
    let length = RUN.min(solves.len()).min(others.len());
    if length < if is_namesake { 1 } else { 3 } {
        return;
    }
    // A DNF's time is often left out.
    let times =
        |run: &[&Solve]| Vec::from_iter(run.iter().map(|it| (!it.dnf).then(|| hundredths(it))));
    let runs = HashMap::<_, _>::from_iter(others.windows(length).map(|run| (times(run), run)));
    for (start, run) in solves.windows(length).enumerate() {
        for (at, &other) in (start..).zip(runs.get(&times(run)).copied().unwrap_or_default()) {
            twins[at] = twins[at].or(is_bare(solves[at]).then_some(other));
        }
    }
}

fn is_bare(solve: &Solve) -> bool {
    solve.date == 0 && solve.scramble.trim().is_empty()
}

fn hundredths(solve: &Solve) -> u32 {
    solve.milliseconds / 10
}
