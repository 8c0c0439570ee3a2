<script lang="ts">
  import type { Colour, Course, Puzzle } from '../../backend';
  import { COLOURS } from '../../cube2d/colours.svelte';
  import { puzzles } from '../../state/puzzles';
  import Choice from '../../widgets/Choice.svelte';
  import { nameOf, t } from '../../words';
  import { capitalised } from '../../words/languages';
  import { chosenCourse } from './lesson';

  const { puzzle, onchange }: { puzzle: Puzzle; onchange: (course: Course) => void } = $props();

  const course = $derived(chosenCourse());
  const colours: [Colour | null, string][] = $derived([
    ...COLOURS.map((colour): [Colour, string] => [colour, capitalised(nameOf(colour))]),
    [null, t('learn-any-colour')],
  ]);
</script>

<details>
  <summary>{t('learn-options')}</summary>
  <div class="stack">
    <div class="row spread">
      {t('learn-first-colour')}
      <Choice
        label={t('learn-first-colour')}
        options={colours}
        value={course.first}
        onchange={(first) => onchange({ ...course, first })}
      />
    </div>
    {#if course.method === 'cfop' && puzzles.can(puzzle, 'cfop')}
      <div class="row spread">
        {t('learn-last-layer')}
        <Choice
          label={t('learn-last-layer')}
          options={[
            [false, t('learn-one-look')],
            [true, t('learn-two-look')],
          ]}
          value={course.twoLook}
          onchange={(twoLook) => onchange({ ...course, twoLook })}
        />
      </div>
    {/if}
  </div>
</details>
