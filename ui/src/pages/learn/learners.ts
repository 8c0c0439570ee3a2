import type { CoursePath } from '../../backend';
import { t } from '../../words';

/** Each learner's id, and what to call them. */
export function learnerNames(path: CoursePath | null): [id: number, name: string][] {
  return (path?.learners ?? []).map(([id, name], at) => [
    id,
    name || t('course-unnamed', { number: at + 1 }),
  ]);
}
