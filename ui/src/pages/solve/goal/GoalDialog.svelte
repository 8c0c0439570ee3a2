<script lang="ts">
  import type { Colour, GoalTarget, Layout, MessageKey, Part } from '../../../backend';
  import { COLOURS } from '../../../cube2d/colours.svelte';
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import { puzzles } from '../../../state/puzzles';
  import Dialog from '../../../widgets/Dialog.svelte';
  import Select from '../../../widgets/Select.svelte';
  import { nameOf, say, t } from '../../../words';
  import { capitalised } from '../../../words/languages';
  import type { Links } from '../../shared/page';
  import GoalOptions from './GoalOptions.svelte';
  import type { Goals } from './goals.svelte';
  import TargetPainter from './TargetPainter.svelte';
  import Ways from './Ways.svelte';

  const { goals, layout, links }: { goals: Goals; layout: Layout; links: Links } = $props();

  const PARTS: Record<Part, [name: MessageKey, about: MessageKey]> = {
    cross: ['goal-cross', 'goal-about-cross'],
    xcross: ['goal-xcross', 'goal-about-xcross'],
    f2l: ['goal-f2l', 'goal-about-f2l'],
    eo: ['goal-eo', 'goal-about-eo'],
    eoline: ['goal-eoline', 'goal-about-eoline'],
    fb: ['goal-fb', 'goal-about-fb'],
    dr: ['goal-dr', 'goal-about-dr'],
    htr: ['goal-htr', 'goal-about-htr'],
  };

  const { target } = $derived(goals);
  const targets: [GoalTarget, string, string?][] = $derived([
    [{ kind: 'solved' }, t('goal-solved')],
    [{ kind: 'painted' }, t('goal-painted')],
    ...goals.patterns.map(({ notation, name }): [GoalTarget, string, string] => [
      { kind: 'pattern', notation },
      say(name),
      t('play-patterns'),
    ]),
    ...(puzzles.can(layout.puzzle, 'namedGoals') ? (Object.keys(PARTS) as Part[]) : []).map(
      (part): [GoalTarget, string, string] => [
        { kind: 'part', part },
        t(PARTS[part][0]),
        t('goal-parts'),
      ],
    ),
  ]);
  const sides: [Colour | null, string][] = $derived([
    [null, t('goal-best-side')],
    ...COLOURS.map((colour): [Colour, string] => [colour, capitalised(nameOf(colour))]),
  ]);
</script>

<Dialog title={t('goal-title')} onclose={() => goals.show(false)}>
  <div class="target">
    <Select
      label={t('goal-target')}
      options={targets}
      value={target}
      onchange={(target) => goals.choose(target)}
    />
    {#if target.kind === 'part'}
      <Select
        label={t('goal-side')}
        options={sides}
        value={goals.goal.side}
        onchange={(side) => goals.change({ side })}
      />
    {:else if target.kind !== 'painted'}
      <span><CubePicture colours={goals.picture} /></span>
    {/if}
  </div>
  {#if target.kind === 'part'}
    <p class="muted">{t(PARTS[target.part][1])}</p>
  {:else if target.kind === 'painted'}
    <TargetPainter {goals} {layout} />
  {/if}
  <GoalOptions {goals} {layout} />
  <Ways {goals} {links} />
</Dialog>

<style>
  .target {
    display: flex;
    flex-wrap: wrap;
    align-items: end;
    gap: var(--space-2) var(--space-3);
  }

  span {
    width: 72px;
  }
</style>
