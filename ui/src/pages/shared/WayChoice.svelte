<!-- A short solution, or a method. -->
<script lang="ts">
  import type { Course, Method, Puzzle } from '../../backend';
  import { puzzles } from '../../state/puzzles';
  import Choice from '../../widgets/Choice.svelte';
  import { t } from '../../words';
  import { chosenCourse } from './lesson';

  interface Props {
    puzzle: Puzzle;
    teaches: boolean;
    onchange: (course: Course | null) => void;
    /** Whether only the methods are on offer. */
    isForLessons?: boolean;
  }

  const { puzzle, teaches, onchange, isForLessons = false }: Props = $props();

  const hasCfop = $derived(puzzles.can(puzzle, 'cfop'));
  const options: [Method | null, string][] = $derived([
    [null, t('learn-short-way')],
    ['beginner', t('learn-beginner')],
    ...(hasCfop ? [['cfop', t('learn-cfop')] satisfies [Method, string]] : []),
  ]);
</script>

<Choice
  label={t('learn-way')}
  options={options.slice(Number(isForLessons))}
  fills
  value={teaches ? (hasCfop ? chosenCourse().method : 'beginner') : null}
  onchange={(method) => onchange(method && { ...chosenCourse(), method })}
/>
