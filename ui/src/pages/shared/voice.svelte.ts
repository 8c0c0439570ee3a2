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

let isAllowed = false;

/** iOS speaks only once a page has spoken during a touch. Call this from one, ahead of any words. */
export function allowSpeech(): void {
  if (isAllowed || !speech || !navigator.userActivation?.isActive) return;
  isAllowed = true;
  speech.speak(new SpeechSynthesisUtterance(''));
}

/** Gives the way to stop. */
export function speak(words: string): () => void {
  const chosen = voice();
  isAllowed ||= Boolean(chosen && navigator.userActivation?.isActive);
  if (chosen)
    speech?.speak(
      Object.assign(new SpeechSynthesisUtterance(words), { voice: chosen, lang: chosen.lang }),
    );
  return () => speech?.cancel();
}

export function isSpeaking(): boolean {
  return speech?.speaking ?? false;
}
