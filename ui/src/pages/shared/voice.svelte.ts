import { createSubscriber } from 'svelte/reactivity';
import { on } from 'svelte/events';

import { language } from '../../words/languages';

const speech = globalThis.speechSynthesis as SpeechSynthesis | undefined;
const followVoices = createSubscriber((update) => speech && on(speech, 'voiceschanged', update));

/** A voice for the user's language. One that is not on the device would send the words away. */
export function voice(): SpeechSynthesisVoice | undefined {
  followVoices();
  const voices = speech
    ?.getVoices()
    .filter(({ lang, localService }) => localService && lang.startsWith(language()));
  return voices?.find((each) => each.default) ?? voices?.[0];
}

/** Gives the way to stop. */
export function speak(words: string): () => void {
  const chosen = voice();
  if (chosen)
    speech?.speak(
      Object.assign(new SpeechSynthesisUtterance(words), { voice: chosen, lang: chosen.lang }),
    );
  return () => speech?.cancel();
}

export function isSpeaking(): boolean {
  return speech?.speaking ?? false;
}
