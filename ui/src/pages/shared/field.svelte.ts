import { problemOf, type Message } from '../../backend';

/** A text field, and what is wrong with its text until that changes. */
export class Field {
  text = $state('');
  #refused: { text: string; message: Message } | null = $state.raw(null);

  get error(): Message | null {
    return this.#refused?.text === this.text ? this.#refused.message : null;
  }

  /** Tries out some text that was in the field. A problem with text that has gone is thrown on. */
  async submit(text: string, read: () => Promise<void>): Promise<void> {
    this.#refused = null;
    try {
      await read();
    } catch (error) {
      if (text !== this.text) throw error;
      this.#refused = { text, message: problemOf(error).message };
    }
  }
}
