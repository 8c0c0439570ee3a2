//! What the types that are written as JSON share.

/// Any finite number, as the interface sees it. Specta refuses 64-bit integers, and lets floats be null.
#[cfg(feature = "specta")]
pub type Number = u32;

/// Declares types that are written as JSON, and described to the interface where there is one.
macro_rules! json_types {
    ($($item:item)*) => {$(
        #[derive(Clone, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
        #[cfg_attr(feature = "specta", derive(specta::Type))]
        $item
    )*};
}
pub(crate) use json_types;

/// For a field that is left out while it has nothing to say.
pub(crate) fn is_default<T: Default + PartialEq>(value: &T) -> bool {
    *value == T::default()
}

/// A number as a decimal string, which JavaScript cannot round.
pub mod decimal {
    use serde::{Deserialize, Deserializer, Serializer, de};

    pub fn serialize<S: Serializer>(number: &u64, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_str(number)
    }

    pub fn deserialize<'de, D: Deserializer<'de>>(deserializer: D) -> Result<u64, D::Error> {
        String::deserialize(deserializer)?.parse().map_err(de::Error::custom)
    }
}
