import type { SolveScreen } from '../../backend';

const ORDER: readonly SolveScreen[] = ['choose', 'enter', 'answer', 'follow'];

/** The screen that is shown, and those that Back goes through. */
export class Trail {
  screens: SolveScreen[] = $state.raw(['choose']);
  /** Whether the screen that is shown lies before the one that it replaced. */
  hasGoneBack = $state(false);
  /** Whether the other ways to enter a cube are open. */
  showsMore = $state(false);

  get shown(): SolveScreen {
    return this.screens.at(-1) ?? 'choose';
  }

  /** Screens that lie beyond it are forgotten. */
  open(screen: SolveScreen): void {
    const isEarlier = (other: SolveScreen): boolean => ORDER.indexOf(other) < ORDER.indexOf(screen);
    this.showsMore = false;
    if (screen === this.shown) return;
    this.hasGoneBack = !isEarlier(this.shown);
    this.screens = [...this.screens.filter(isEarlier), screen];
  }

  back(): void {
    this.open(this.screens.at(-2) ?? 'choose');
  }
}
