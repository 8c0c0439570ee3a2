//! A puzzle is data: a solid, the planes that cut it, and the letters of its moves.
//!
//! A [`Definition`] says that much. The [`Model`] derives all else from it, once. A [`Puzzle`] is a
//! row of the registry, which has both and says what Untwist can do with it.

mod assemblies;
mod cubes;
mod definition;
mod laws;
mod megaminx;
mod model;
mod orbits;
mod polygon;
mod pyraminx;
mod registry;
mod shuffling;
mod skewb;
mod surface;
mod turning;

pub use assemblies::{Assemblies, Assembly};
pub use definition::{Anchor, Axis, Definition, Letter, Side, Stop};
pub use glam::{Vec2, Vec3};
pub(crate) use laws::{Law, Tally};
pub use model::Model;
pub(crate) use model::Rotated;
pub use orbits::Orbit;
pub(crate) use orbits::Placed;
pub use registry::{Ability, Puzzle};
pub(crate) use registry::{MOST_FACES, MOST_STICKERS};
pub use surface::{Facet, Piece, Sticker};
pub use turning::Motion;
