import type { Metric, Question, Rule, Size } from '../backend';

/** The parts of a question that name its topic. A topic has one job at a time. */
export interface Topic {
  method: Question['method'];
  size?: Size;
  rule?: Rule;
  metric?: Metric;
}

const SIZES: Size[] = ['2x2', '3x3'];
export const RULE_NAMES: Record<Rule, string> = {
  sides: 'Sides touch',
  diagonals: 'Diagonals too',
};
export const METRIC_NAMES: Record<Metric, string> = { htm: 'Half turns', qtm: 'Quarters' };

export const TOPICS: Topic[] = [
  { method: 'hardness' },
  ...(['htm', 'qtm'] as const).map((metric): Topic => ({ method: 'pocket_hardness', metric })),
  ...(['exact', 'sample', 'tree'] as const).flatMap((method) =>
    SIZES.flatMap((size) =>
      (['sides', 'diagonals'] as const).map((rule) => ({ method, size, rule })),
    ),
  ),
];

export function keyOf({ method, size, rule, metric }: Topic): string {
  return [method, size, rule, metric].join();
}

/** The choices on the page that lead to a topic. */
export function choicesOf({ size, rule, metric }: Topic): string {
  return [size, rule && RULE_NAMES[rule], metric && METRIC_NAMES[metric]]
    .filter(Boolean)
    .join(', ');
}
