//! From pixels to evidence. The shades and the light are fitted to all stickers together, by
//! expectation-maximisation, so each colour is judged against the others.

mod light;
mod look;
mod shades;
mod sheen;

use glam::{Vec2, Vec3A};
use untwist_cube::Colour;

pub use shades::Shades;

use crate::equations::eliminate;
use crate::find::commonest;
use crate::view::{PATCHES, SeenSticker, View};
use light::{Light, Unknowns, WHOLE_SCAN, appearance};
use look::{Expected, Look};
use shades::Shade;

/// How unlikely each colour is: the negative logarithm of its likelihood, in nats.
pub(crate) type Costs = [f32; 6];

/// Amounts of glare on a patch, with the cost of each.
const GLARES: [(f32, f32); 7] =
    [(0.0, 0.0), (0.04, 1.4), (0.12, 2.1), (0.3, 2.7), (0.6, 3.1), (1.1, 3.6), (2.2, 4.4)];
const SKIN: Vec3A = Vec3A::new(190.0, 140.0, 115.0);
const SKIN_COST: f32 = 4.0;
/// The cost of a patch that nothing explains, and of one that may be a logo on white.
const STRAY_COST: f32 = 11.0;
const LOGO_COST: f32 = 4.0;
/// Errors have Student's distribution, with so many degrees of freedom.
const FREEDOM: f32 = 6.0;
/// A sticker that costs more than this in its best colour is of none of the six.
const UNEXPLAINED: f32 = 5.0;

struct Sample {
    looks: [Look; PATCHES],
    rgb: Vec3A,
    noise: f32,
    is_centre: bool,
    area: usize,
    chroma: Vec2,
    /// How much each patch counts. They add up to 1.
    weights: [f32; PATCHES],
    /// Where the unknowns of its view and its face are.
    view: usize,
    face: usize,
}

/// One explanation of the colours in some views.
#[derive(Clone)]
pub(crate) struct Fit<'a> {
    samples: &'a [Sample],
    shades: Shades,
    unknowns: Unknowns,
}

/// The stickers of some views, one after another.
pub(crate) struct Samples {
    samples: Vec<Sample>,
    unknowns: usize,
}

pub(crate) fn likeliest(costs: &Costs) -> usize {
    (0..6).min_by(|&one, &other| costs[one].total_cmp(&costs[other])).unwrap_or(0)
}

fn least(costs: &Costs) -> f32 {
    costs[likeliest(costs)]
}

impl Sample {
    fn new(sticker: &SeenSticker, view: usize, face: usize) -> Sample {
        let rgb = commonest(&sticker.patches);
        let noise = 1.5 / (rgb.max_element() + 10.0);
        let looks = sticker.patches.map(Look::of);
        // The patches with the least glare tell the most, but on a centre those may be a logo.
        let weights =
            looks.map(|look| if sticker.is_centre { 1.0 } else { look.chroma.length() + 0.1 });
        Sample {
            looks,
            chroma: Look::of(rgb).chroma,
            weights: weights.map(|weight| weight / weights.iter().sum::<f32>()),
            rgb,
            noise,
            is_centre: sticker.is_centre,
            area: sticker.area,
            view,
            face,
        }
    }
}

impl Samples {
    pub fn of(views: &[View]) -> Samples {
        let (mut samples, mut next) = (Vec::new(), WHOLE_SCAN + 1);
        for view in views {
            for (face, at) in view.faces.iter().zip(next + 1..) {
                samples.extend(face.stickers.iter().map(|sticker| Sample::new(sticker, next, at)));
            }
            next += 1 + view.faces.len();
        }
        Samples { samples, unknowns: next }
    }

    /// The best of the fits that start in light of several colours, as far as each sticker alone tells.
    pub fn fit(&self, shades: &Shades) -> Fit<'_> {
        let brightest =
            self.samples.iter().map(|sample| sample.rgb.max_element()).fold(1.0, f32::max);
        let exposure = (brightest / 235.0).ln() / 0.5;
        let started = |(warmth, red_shift): (f32, f32)| {
            let mut unknowns = vec![Vec3A::ZERO; self.unknowns];
            unknowns[WHOLE_SCAN] = Vec3A::new(exposure, warmth, 0.0);
            unknowns[Colour::Red as usize].y = red_shift;
            unknowns[Colour::Orange as usize].y = red_shift;
            Fit { samples: &self.samples, shades: *shades, unknowns }.settled()
        };
        let starts = [(0.0, 0.0), (1.6, 0.0), (-1.2, 0.0), (0.0, 1.8), (0.0, -1.5)];
        let costed = starts.map(started).map(|fit| (fit.cost(), fit));
        let [first, others @ ..] = costed;
        others.into_iter().fold(first, |best, other| if other.0 < best.0 { other } else { best }).1
    }
}

impl<'a> Fit<'a> {
    /// For each sticker, how much less likely each colour is than its likeliest.
    pub fn evidence(&self) -> Vec<Costs> {
        self.costs(1.0).iter().map(|costs| costs.map(|cost| cost - least(costs))).collect()
    }

    /// The fit for stickers whose colours are known.
    pub fn given(&self, colours: &[usize]) -> Fit<'a> {
        let shares: Vec<Costs> = colours
            .iter()
            .map(|&own| std::array::from_fn(|colour| f32::from(colour == own)))
            .collect();
        let mut fit = self.clone();
        [2.0, 1.4, 1.0].into_iter().for_each(|blur| fit.improve(&shares, blur));
        fit
    }

    /// A better fit with a colour that was not expected, in place of the least used, if there is one.
    pub fn with_another_shade(&self) -> Option<Fit<'a>> {
        let in_white_light = |sample: &Sample| {
            sample.rgb * 215.0 / self.light(sample).shows(Vec3A::splat(215.0), 0.0)
        };
        let costs = self.costs(1.0);
        let is_odd = |(_, costs): &(&Sample, &Costs)| least(costs) > UNEXPLAINED / 2.0;
        let odd: Vec<Vec3A> = self
            .samples
            .iter()
            .zip(&costs)
            .filter(is_odd)
            .map(|(sample, _)| in_white_light(sample))
            .collect();
        let company = |rgb: &Vec3A| odd.iter().filter(|other| other.distance(*rgb) < 45.0).count();
        let rgb = *odd.iter().max_by_key(|rgb| company(rgb)).filter(|rgb| company(rgb) >= 3)?;
        let replacing = |colour: usize| {
            let mut fit = self.clone();
            (fit.shades.0[colour], fit.unknowns[colour]) = (Shade::unusual(rgb), Vec3A::ZERO);
            fit.unknowns[..WHOLE_SCAN].fill(Vec3A::ZERO);
            let fit = fit.settled();
            (fit.cost(), fit)
        };
        let (cost, fit) = (0..6).map(replacing).min_by(|one, other| one.0.total_cmp(&other.0))?;
        (cost < self.cost() - 8.0).then_some(fit)
    }

    fn settled(mut self) -> Fit<'a> {
        // Wide errors at first let the colours find their stickers from afar.
        for blur in [3.0, 2.2, 1.6, 1.2, 1.0, 1.0] {
            let share = |costs: &Costs| {
                let odds = costs.map(|cost| (least(costs) - cost).exp());
                odds.map(|own| own / odds.iter().sum::<f32>())
            };
            self.improve(&Vec::from_iter(self.costs(blur).iter().map(share)), blur);
        }
        self
    }

    fn cost(&self) -> f32 {
        let belief: f32 = self.unknowns.iter().map(|three| three.length_squared() / 2.0).sum();
        belief + self.costs(1.0).iter().map(least).sum::<f32>()
    }

    fn light(&self, sample: &Sample) -> Light {
        Light::new(
            self.unknowns[WHOLE_SCAN],
            self.unknowns[sample.view],
            self.unknowns[sample.face],
        )
    }

    fn costs(&self, blur: f32) -> Vec<Costs> {
        let of_face = |samples: &[Sample]| {
            let light = self.light(&samples[0]);
            let shades: [_; 6] =
                std::array::from_fn(|colour| self.shades.0[colour].rgb(self.unknowns[colour]));
            let expected =
                shades.map(|rgb| GLARES.map(|(glare, _)| Expected::new(light.shows(rgb, glare))));
            let skin = Expected::new(light.shows(SKIN, 0.0));
            // The cost is a logarithm, so the cheapest explanation is found without taking any.
            let power = (FREEDOM + 3.0) / 2.0;
            let factor = |cost: f32| (cost / power).exp();
            let glares = GLARES.map(|(_, cost)| factor(cost));
            let of_sticker = |sample: &Sample| -> Costs {
                let spread = |expected: &Expected, look, blur: f32| {
                    1.0 + expected.misfit(look, sample.noise).length_squared()
                        / (FREEDOM * blur * blur)
                };
                let covered =
                    sample.looks.map(|look| spread(&skin, look, 2.0 * blur) * factor(SKIN_COST));
                std::array::from_fn(|colour| {
                    let may_have_logo = sample.is_centre && colour == Colour::White as usize;
                    let stray = factor(if may_have_logo { LOGO_COST * 2.0 } else { STRAY_COST });
                    let of_patch = |(&look, covered): (&Look, f32)| {
                        let glaring = expected[colour].iter().zip(glares);
                        glaring
                            .map(|(expected, cost)| spread(expected, look, blur) * cost)
                            .fold(stray.min(covered), f32::min)
                    };
                    let patches = sample.looks.iter().zip(covered).map(of_patch);
                    power
                        * patches
                            .zip(sample.weights)
                            .map(|(odds, weight)| weight * odds.ln())
                            .sum::<f32>()
                })
            };
            let mut costs = Vec::from_iter(samples.iter().map(of_sticker));
            sheen::see_through(samples, &mut costs);
            costs
        };
        self.samples.chunk_by(|one, other| one.face == other.face).flat_map(of_face).collect()
    }

    /// One Gauss-Newton step, given each sticker's share in each colour.
    fn improve(&mut self, shares: &[Costs], blur: f32) {
        const STEP: f32 = 0.05;
        let count = 3 * self.unknowns.len();
        let mut equations = vec![0.0; count * (count + 1)];
        for (at, row) in equations.chunks_exact_mut(count + 1).enumerate() {
            (row[at], row[count]) = (1.0, -self.unknowns[at / 3][at % 3]);
        }
        for (sample, shares) in self.samples.iter().zip(shares) {
            for colour in (0..6).filter(|&colour| shares[colour] > 0.05) {
                let threes = [colour, WHOLE_SCAN, sample.view, sample.face];
                let values = threes.map(|at| self.unknowns[at]);
                let expected = Expected::new(appearance(&self.shades, colour, values));
                let misfits = sample.looks.map(|look| expected.misfit(look, sample.noise) / blur);
                let weights =
                    misfits.map(|misfit| (1.0 + misfit.length_squared() / FREEDOM).recip());
                let pull = misfits
                    .iter()
                    .zip(weights)
                    .map(|(&misfit, weight)| misfit * weight)
                    .sum::<Vec3A>();
                let (share, weight) =
                    (1.5 * shares[colour] / PATCHES as f32, weights.iter().sum::<f32>());
                let slopes: [(usize, Vec3A); 12] = std::array::from_fn(|at| {
                    let mut nudged = values;
                    nudged[at / 3][at % 3] += STEP;
                    let moved = expected.moved_to(appearance(&self.shades, colour, nudged));
                    let [before, after] = [expected, moved]
                        .map(|expected| expected.misfit(Look::default(), sample.noise));
                    (3 * threes[at / 3] + at % 3, (before - after) / (STEP * blur))
                });
                for (row, slope) in slopes {
                    let row = &mut equations[row * (count + 1)..][..=count];
                    slopes
                        .iter()
                        .for_each(|&(at, other)| row[at] += share * weight * slope.dot(other));
                    row[count] += share * slope.dot(pull);
                }
            }
        }
        eliminate(&mut equations, count);
        for (at, row) in equations.chunks_exact(count + 1).enumerate() {
            self.unknowns[at / 3][at % 3] += row[count].clamp(-1.5, 1.5);
        }
    }
}

impl View {
    /// The likeliest of the usual colours for each sticker of each face, from this view alone.
    pub fn colours(&self) -> Vec<Vec<Colour>> {
        let evidence = Samples::of(std::slice::from_ref(self)).fit(&Shades::default()).evidence();
        let named =
            |face: &[Costs]| face.iter().map(|costs| Colour::ALL[likeliest(costs)]).collect();
        evidence.chunks(self.faces[0].stickers.len()).map(named).collect()
    }
}
