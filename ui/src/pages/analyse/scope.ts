// What a figure is of, and how far it can be trusted. Every card and saved chart says both.

import type { Finding, Metric, Puzzle, Rule } from '../../backend';
import { t } from '../../words';
import type { Subject } from './inquiry.svelte';

export type Accuracy = 'exact' | 'estimated' | 'partial';

export interface Scope {
  size: Puzzle;
  rule: Rule;
  unit: 'cubes' | 'pairs' | 'ways' | 'moves' | Metric;
}

const ACCURACIES = {
  exact: 'analyse-exact',
  estimated: 'analyse-estimated',
  partial: 'analyse-partial',
} as const;

export function scopeOf({
  method,
  puzzle = '',
  size = '3x3',
  rule = 'sides',
  metric = 'htm',
}: Subject): Scope {
  switch (method) {
    case 'exact':
    case 'sample':
    case 'tree':
      return { size, rule, unit: 'cubes' };
    case 'distribution':
      return { size, rule: 'sides', unit: 'pairs' };
    case 'puzzle_count':
    case 'population':
      return { size: puzzle, rule, unit: 'cubes' };
    case 'puzzle_distribution':
      return { size: puzzle, rule, unit: 'pairs' };
    case 'puzzle_hardness':
      return { size: puzzle, rule, unit: 'moves' };
    case 'pocket_hardness':
      return { size: '2x2', rule: 'sides', unit: metric };
    case 'diagonal_pocket_hardness':
      return { size: '2x2', rule: 'diagonals', unit: metric };
    case 'hardness':
      return { size: '3x3', rule: 'sides', unit: 'htm' };
    case 'diagonal_hardness':
      return { size: '3x3', rule: 'diagonals', unit: 'htm' };
  }
}

export function accuracyOf({ method }: Subject, isPartial = false): Accuracy {
  if (isPartial) return 'partial';
  const isSampled = ['sample', 'tree', 'population', 'hardness', 'diagonal_hardness'].includes(
    method,
  );
  return isSampled ? 'estimated' : 'exact';
}

export function scopeInWords({ size, rule, unit }: Scope): string {
  return t('analyse-scope', {
    size,
    rule: t('analyse-rule', { rule }),
    unit: t('analyse-scope-unit', { unit }),
  });
}

export function accuracyInWords(accuracy: Accuracy): string {
  return t(ACCURACIES[accuracy]);
}

/** Where a chart comes from. */
export interface ChartSource {
  finding: Pick<Finding, 'question' | 'partial'>;
  /** For the name of its file. */
  topic: string;
  /** What it counts, if that is not what its finding does. */
  unit?: Scope['unit'];
  /** What it is of, likewise. */
  size?: string;
}

/** What a chart needs in a file, away from its card: a name, and a line that says what it shows. */
export function labelsOf({ finding, topic, unit, size }: ChartSource): {
  stem: string;
  note: string;
} {
  const { question, partial } = finding;
  const scope = scopeOf(question);
  return {
    stem: `untwist-${topic}${partial ? '-partial' : ''}`,
    note: t('chart-note', {
      accuracy: accuracyInWords(accuracyOf(question, partial)),
      scope: scopeInWords({ ...scope, unit: unit ?? scope.unit, size: size ?? scope.size }),
    }),
  };
}
