//! The few SIMD instructions that the search asks for by name. All of the crate's `unsafe` is
//! here, and tests hold each path to the portable one.

#![allow(unsafe_code, reason = "instructions that are chosen at run time have no safe form")]

/// Sixteen bytes that fit one vector register.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[repr(align(16))]
pub(crate) struct Bytes(pub [u8; 16]);

/// Which instructions to use. All give the same results.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Instructions {
    /// AVX2 or NEON where the processor has them.
    #[default]
    Fastest,
    /// No vector instructions.
    Portable,
}

/// A set of instructions. A value of the type is the proof that the processor has them.
pub(crate) trait Simd: Copy + Send + Sync {
    /// `names[bytes[sources[i]] + added[i]]` for each `i`. A sum from 128 up gives 0; every other
    /// index has to be below 16.
    fn rearrange(self, bytes: Bytes, sources: Bytes, added: Bytes, names: Bytes) -> Bytes;

    /// Runs code that is compiled for these instructions, as far as it is inlined.
    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        work()
    }
}

/// Evaluates an expression with `$simd` bound to the chosen instructions.
macro_rules! with_simd {
    ($instructions:expr, |$simd:ident| $work:expr) => {
        match $crate::simd::Native::detect($instructions) {
            Some($simd) => $work,
            None => {
                let $simd = $crate::simd::Portable;
                $work
            }
        }
    };
}
pub(crate) use with_simd;

#[derive(Clone, Copy)]
pub(crate) struct Portable;

impl Simd for Portable {
    #[inline(always)]
    fn rearrange(self, bytes: Bytes, sources: Bytes, added: Bytes, names: Bytes) -> Bytes {
        let name = |index: u8| if index < 128 { names.0[usize::from(index % 16)] } else { 0 };
        Bytes(std::array::from_fn(|at| {
            name(bytes.0[usize::from(sources.0[at] % 16)].wrapping_add(added.0[at]))
        }))
    }
}

/// AVX2 with BMI, NEON, or WebAssembly's SIMD.
#[derive(Clone, Copy)]
pub(crate) struct Native(());

impl Native {
    pub fn detect(wanted: Instructions) -> Option<Native> {
        #[cfg(target_arch = "x86_64")]
        let is_there = is_x86_feature_detected!("avx2")
            && is_x86_feature_detected!("bmi1")
            && is_x86_feature_detected!("bmi2");
        #[cfg(target_arch = "aarch64")]
        let is_there = std::arch::is_aarch64_feature_detected!("neon");
        #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64")))]
        let is_there = cfg!(target_feature = "simd128");
        (is_there && wanted == Instructions::Fastest).then_some(Native(()))
    }
}

impl Simd for Native {
    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn rearrange(self, bytes: Bytes, sources: Bytes, added: Bytes, names: Bytes) -> Bytes {
        use std::arch::x86_64::{__m128i, _mm_add_epi8, _mm_shuffle_epi8};
        let vector = |Bytes(bytes): Bytes| -> __m128i { zerocopy::transmute!(bytes) };
        // SAFETY: `self` proves that the processor has AVX2, which includes these instructions.
        let result = unsafe {
            let moved = _mm_shuffle_epi8(vector(bytes), vector(sources));
            _mm_shuffle_epi8(vector(names), _mm_add_epi8(moved, vector(added)))
        };
        Bytes(zerocopy::transmute!(result))
    }

    #[cfg(target_arch = "x86_64")]
    #[inline(always)]
    fn enabled<R>(self, work: impl FnOnce() -> R) -> R {
        #[target_feature(enable = "avx2,bmi1,bmi2")]
        fn run<R>(work: impl FnOnce() -> R) -> R {
            work()
        }
        // SAFETY: `self` proves that the processor has these features.
        unsafe { run(work) }
    }

    #[cfg(target_arch = "aarch64")]
    #[inline(always)]
    fn rearrange(self, bytes: Bytes, sources: Bytes, added: Bytes, names: Bytes) -> Bytes {
        use std::arch::aarch64::{uint8x16_t, vaddq_u8, vqtbl1q_u8};
        let vector = |Bytes(bytes): Bytes| -> uint8x16_t { zerocopy::transmute!(bytes) };
        // SAFETY: `self` proves that the processor has NEON.
        let result = unsafe {
            let moved = vqtbl1q_u8(vector(bytes), vector(sources));
            vqtbl1q_u8(vector(names), vaddq_u8(moved, vector(added)))
        };
        Bytes(zerocopy::transmute!(result))
    }

    #[cfg(target_feature = "simd128")]
    #[inline(always)]
    fn rearrange(self, bytes: Bytes, sources: Bytes, added: Bytes, names: Bytes) -> Bytes {
        use std::arch::wasm32::{u8x16_add, u8x16_swizzle, v128};
        let vector = |Bytes(bytes): Bytes| -> v128 { zerocopy::transmute!(bytes) };
        let moved = u8x16_swizzle(vector(bytes), vector(sources));
        Bytes(zerocopy::transmute!(u8x16_swizzle(vector(names), u8x16_add(moved, vector(added)))))
    }

    #[cfg(not(any(target_arch = "x86_64", target_arch = "aarch64", target_feature = "simd128")))]
    fn rearrange(self, bytes: Bytes, sources: Bytes, added: Bytes, names: Bytes) -> Bytes {
        Portable.rearrange(bytes, sources, added, names)
    }
}

/// WebAssembly has none.
pub(crate) const HAS_PREFETCH: bool = cfg!(any(target_arch = "x86_64", target_arch = "aarch64"));

/// Brings words into the cache without a prefetch: the processor fetches ahead of reads in order.
pub(crate) fn read_through(words: &[u64]) {
    const WORDS_IN_LINE: usize = 8;
    std::hint::black_box(words.iter().step_by(WORDS_IN_LINE).fold(0, |all, word| all ^ word));
}

/// Starts to bring a value into the cache, and does not wait for it.
#[inline(always)]
pub(crate) fn prefetch<T>(value: &T) {
    prefetch_address(value);
}

/// The same for any address. One that leads nowhere does no harm.
#[inline(always)]
pub(crate) fn prefetch_address<T>(address: *const T) {
    #[cfg(target_arch = "x86_64")]
    // SAFETY: every x86-64 has SSE, and a prefetch changes nothing that a program can see.
    unsafe {
        std::arch::x86_64::_mm_prefetch::<{ std::arch::x86_64::_MM_HINT_T0 }>(address.cast());
    }
    #[cfg(target_arch = "aarch64")]
    // SAFETY: every AArch64 has this instruction, which changes nothing that a program can see.
    unsafe {
        std::arch::asm!("prfm pldl1keep, [{}]", in(reg) address, options(nostack, readonly, preserves_flags));
    }
    let _ = address;
}

#[cfg(test)]
mod tests {
    use rand::{RngExt, SeedableRng};

    use super::*;

    #[test]
    fn the_fastest_instructions_rearrange_as_the_portable_ones_do() {
        let mut rng = rand_chacha::ChaCha8Rng::seed_from_u64(1);
        for _ in 0..1000 {
            let mut bytes = |below: u8| Bytes(std::array::from_fn(|_| rng.random_range(0..below)));
            let (values, sources, names) = (bytes(8), bytes(16), bytes(255));
            let added = Bytes(bytes(9).0.map(|added| if added == 8 { 128 } else { added }));
            let fastest = with_simd!(Instructions::Fastest, |simd| simd
                .rearrange(values, sources, added, names));
            assert_eq!(fastest, Portable.rearrange(values, sources, added, names));
        }
    }
}
