// The judge's calls during an inspection.

import { allowSpeech, speak, voice } from '../voice.svelte';

const BEEP = { hertz: 880, seconds: 0.12, volume: 0.15 };

let audio: AudioContext | undefined;

/** iOS stays silent unless sound is started by a touch, such as the one that starts an inspection. */
export function allowCalls(): void {
  allowSpeech();
  if (!voice() && 'AudioContext' in globalThis)
    (audio ??= new AudioContext()).resume().catch(() => {});
}

/** In words where the device has a voice, and otherwise as so many beeps. */
export function call(words: string, beeps: number): void {
  if (voice()) return void speak(words);
  if (!audio) return;
  for (let beep = 0; beep < beeps; beep++) {
    const tone = new OscillatorNode(audio, { frequency: BEEP.hertz });
    const start = audio.currentTime + 2 * beep * BEEP.seconds;
    tone.connect(new GainNode(audio, { gain: BEEP.volume })).connect(audio.destination);
    tone.start(start);
    tone.stop(start + BEEP.seconds);
  }
}
