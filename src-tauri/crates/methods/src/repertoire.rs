//! A speedcuber's own algorithms.

use untwist_cube::Move;

use crate::algorithms::Algorithm;
use crate::{Case, Family};

/// At most one algorithm for each case.
#[derive(Clone, Default)]
pub struct Repertoire(Vec<(Family, Algorithm)>);

impl Repertoire {
    /// Takes moves for a case, unless [`Case::check`] refuses them.
    pub fn learn(&mut self, case: Case, moves: &[Move]) {
        let Algorithm { code, name, .. } = case.usual;
        let own = case.check(moves).map(|moves| Algorithm::new(code.clone(), name.clone(), moves));
        self.0.extend(own.map(|own| (case.family, own)));
    }

    /// The learner's moves for a case, if they have any.
    pub fn moves_for(&self, case: Case) -> Option<&[Move]> {
        self.in_place_of(case.usual).map(|own| &own.moves[..])
    }

    /// For each of some usual algorithms, the one to make.
    pub(crate) fn for_each_of<'a>(
        &'a self,
        usual: impl IntoIterator<Item = &'a Algorithm, IntoIter: Clone>,
    ) -> impl Iterator<Item = &'a Algorithm> + Clone {
        usual.into_iter().map(|usual| self.in_place_of(usual).unwrap_or(usual))
    }

    pub(crate) fn pairs(&self) -> impl Iterator<Item = &Algorithm> {
        self.0.iter().filter(|(family, _)| *family == Family::F2l).map(|(_, own)| own)
    }

    fn in_place_of(&self, usual: &Algorithm) -> Option<&Algorithm> {
        self.0.iter().map(|(_, own)| own).find(|own| own.code == usual.code)
    }
}
