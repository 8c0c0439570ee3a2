//! Names and labels, whatever their case and the signs in them.

/// Whether a word is in a list that has spaces between its words.
pub(crate) fn has_word(list: &str, word: &str) -> bool {
    list.split_ascii_whitespace().any(|it| it == word)
}

/// `Raw_Time` has `raw` and `time`.
pub(crate) fn words(text: &str) -> impl DoubleEndedIterator<Item = String> {
    text.split(is_sign).filter(|word| !word.is_empty()).map(str::to_lowercase)
}

/// `Raw_Time` is `rawtime`.
pub(crate) fn plain(text: &str) -> String {
    words(text).collect()
}

/// `#` is a word, since it heads a column of numbers.
fn is_sign(character: char) -> bool {
    !character.is_alphanumeric() && character != '#'
}
