import { settings } from '../../state/settings.svelte';

/** A drill is learnt once it has been finished so often in a row without help. */
export const STREAK_TO_LEARN = 3;

export function streakOf(code: string): number {
  return settings.streaks?.[code] ?? 0;
}

export function isLearnt(code: string): boolean {
  return streakOf(code) >= STREAK_TO_LEARN;
}

export function setStreak(code: string, streak: number): void {
  settings.streaks = { ...settings.streaks, [code]: Math.min(streak, STREAK_TO_LEARN) };
}
