import { settings } from '../../state/settings.svelte';

/** A drill is learnt once it has been finished so often in a row without help. */
export const STREAK_TO_LEARN = 3;

/** The first learner's drills have no id before their codes. */
const prefix = (): string => (settings.learner ? `${settings.learner}:` : '');

export function streakOf(code: string): number {
  return settings.streaks?.[prefix() + code] ?? 0;
}

export function isLearnt(code: string): boolean {
  return streakOf(code) >= STREAK_TO_LEARN;
}

export function setStreak(code: string, streak: number): void {
  settings.streaks = { ...settings.streaks, [prefix() + code]: Math.min(streak, STREAK_TO_LEARN) };
}

/** The codes of all that the learner has tried. */
export function triedDrills(): string[] {
  const own = Object.keys(settings.streaks ?? {}).filter((key) => key.startsWith(prefix()));
  return own.map((key) => key.slice(prefix().length)).filter((code) => !code.includes(':'));
}
