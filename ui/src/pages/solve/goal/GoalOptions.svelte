<script lang="ts">
  import { untrack } from 'svelte';

  import type { GoalMetric, Layout } from '../../../backend';
  import Choice from '../../../widgets/Choice.svelte';
  import Select from '../../../widgets/Select.svelte';
  import TextEntry from '../../../widgets/TextEntry.svelte';
  import { digits, t } from '../../../words';
  import type { Goals } from './goals.svelte';

  const { goals, layout }: { goals: Goals; layout: Layout } = $props();

  const COUNTS = [1, 5, 20, 100, 500];

  const { moves, metric, count } = $derived(goals.goal);
  const hasSlices = $derived(layout.moves.some(({ notation }) => notation === 'M'));
  const sets = $derived(['R U', 'R U F', ...(hasSlices ? ['M U', 'r U R'] : [])]);
  const metrics: [GoalMetric, string][] = $derived([
    ['htm', t('goal-htm')],
    ['qtm', t('goal-qtm')],
    ['stm', t('goal-stm')],
  ]);
  /** A limit from an earlier visit is not left hidden. */
  const open = untrack(() => moves !== '' || metric !== 'htm');
</script>

<details {open}>
  <summary>{t('goal-options')}</summary>
  <div class="stack">
    <Choice
      label={t('goal-moves')}
      options={[
        ['', t('goal-all-moves')],
        ...sets.map((set) => [set, set.replaceAll(' ', ',')] as const),
      ]}
      value={moves}
      onchange={(moves) => goals.change({ moves })}
    />
    <TextEntry
      bind:text={() => moves, (text) => goals.type(text)}
      label={t('goal-moves')}
      placeholder={t('goal-moves-placeholder')}
      action={t('goal-use-moves')}
      onsubmit={() => goals.find()}
    />
    <div class="row">
      <Select
        label={t('goal-metric')}
        options={metrics}
        value={metric}
        onchange={(metric) => goals.change({ metric })}
      />
      <Select
        label={t('goal-how-many')}
        options={COUNTS.map((each) => [each, digits(String(each))] as const)}
        value={count}
        onchange={(count) => goals.change({ count })}
      />
    </div>
  </div>
</details>
