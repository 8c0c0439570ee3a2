//! The normal equations of a least-squares fit.

/// Solves rows that each end with their right-hand side, and leaves the solution there.
///
/// This is Gauss-Jordan elimination. The matrix is positive definite, so it needs no pivoting.
#[inline]
pub(crate) fn eliminate(equations: &mut [f32], unknowns: usize) {
    for at in 0..unknowns {
        let (before, rest) = equations.split_at_mut(at * (unknowns + 1));
        let (pivot, after) = rest.split_at_mut(unknowns + 1);
        let scale = pivot[at].recip();
        pivot.iter_mut().for_each(|term| *term *= scale);
        for row in before.chunks_exact_mut(unknowns + 1).chain(after.chunks_exact_mut(unknowns + 1))
        {
            let factor = row[at];
            row.iter_mut().zip(&*pivot).for_each(|(term, other)| *term -= factor * other);
        }
    }
}
