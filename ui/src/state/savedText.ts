/** As long as the longest cube that Rust reads. */
const MOST_CHARACTERS = 100_000;

/** What is in a text field, without the halves of characters that JSON cannot carry. */
export function savedText(text: string): string {
  return text.slice(0, MOST_CHARACTERS).replace(/\p{Surrogate}/gu, '\uFFFD');
}
