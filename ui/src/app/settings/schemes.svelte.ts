import { dequal } from 'dequal/lite';

import type { Settings } from '../../backend';
import { SCHEMES, settings } from '../../state/settings.svelte';

export type Scheme = Settings['scheme'];

const copyOf = (scheme: Scheme): Scheme => structuredClone($state.snapshot(scheme));
const isSame = (one: Scheme, other: Scheme): boolean => dequal(copyOf(one), copyOf(other));

/** Choosing among the ready-made schemes and the user's own, which no change to another replaces. */
export class Schemes {
  /** The settings before the latest choice, if that dropped some colours. */
  #before: Pick<Settings, 'scheme' | 'ownScheme'> | null = $state.raw(null);

  get own(): Scheme | null {
    return settings.ownScheme ?? (this.#preset ? null : settings.scheme);
  }

  /** Which of them is in use. None is, once a ready-made one has been changed beside an own one. */
  get chosen(): Scheme | null {
    const { own } = this;
    return this.#preset ?? (own && isSame(own, settings.scheme) ? own : null);
  }

  get canUndo(): boolean {
    return this.#before !== null;
  }

  /** The own scheme is put by while another is in use. */
  choose(scheme: Scheme): void {
    const { own, chosen } = this;
    if (!chosen) this.#remember();
    settings.ownScheme = own && own !== scheme ? copyOf(own) : null;
    settings.scheme = copyOf(scheme);
  }

  /** The colours in use become the own scheme. */
  replaceOwn(): void {
    this.#remember();
    settings.ownScheme = null;
  }

  undo(): void {
    Object.assign(settings, this.#before);
    this.#before = null;
  }

  /** Before a colour or a name is changed. An undo would then lose that change. */
  willEdit(): void {
    if (this.chosen === this.own) settings.ownScheme = null;
    this.#before = null;
  }

  get #preset(): Scheme | undefined {
    return Object.values(SCHEMES).find((preset) => isSame(preset, settings.scheme));
  }

  #remember(): void {
    const { scheme, ownScheme } = settings;
    this.#before = $state.snapshot({ scheme, ownScheme });
  }
}
