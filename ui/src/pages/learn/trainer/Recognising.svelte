<!-- The top and two sides of a case, and names to choose from. -->
<script lang="ts">
  import type { Colours } from '../../../backend';
  import CubePicture from '../../../cube2d/CubePicture.svelte';
  import { faceInWords } from '../../../cube2d/net';
  import { puzzles } from '../../../state/puzzles';
  import Button from '../../../widgets/Button.svelte';
  import { say, t } from '../../../words';
  import { clockTime } from '../../../words/format';
  import type { Links } from '../../shared/page';
  import Answers from '../Answers.svelte';
  import Sheet from '../Sheet.svelte';
  import CaseRow from './CaseRow.svelte';
  import type { Trainer } from './trainer.svelte';
  import TrainerBar from './TrainerBar.svelte';

  const { trainer, links }: { trainer: Trainer; links: Links } = $props();

  const { asked, last } = $derived(trainer);
  const lastCase = $derived(trainer.named(last?.code));
  const isWrong = $derived(asked?.offered.length === 0);
  const names = $derived(asked?.offered.flatMap((code) => trainer.named(code) ?? []) ?? []);

  function inWords(colours: Colours): string {
    const seen = puzzles
      .layout(puzzles.of(colours))
      .faces.filter(({ letter }) => 'UFR'.includes(letter));
    return seen.map((face) => faceInWords(face, colours)).join(' ');
  }
</script>

<Sheet>
  {#snippet bar()}<TrainerBar {trainer} {links} />{/snippet}
  {#snippet stage()}
    {#if asked}
      <div class="cube" role="img" aria-label={inWords(asked.colours)}>
        <CubePicture colours={asked.colours} />
      </div>
    {/if}
  {/snippet}
  <h2>{t('trainer-which')}</h2>
  <p role="status" class={{ wrong: isWrong }} data-testid="verdict">
    {#if last && lastCase && (isWrong || !last.time[2])}
      {t(isWrong ? 'trainer-was-wrong' : 'trainer-was-right', {
        title: lastCase.title,
        time: clockTime(last.time[1], 1),
      })}
    {/if}
  </p>
  <div class="names">
    {#if isWrong && lastCase}
      <CaseRow {trainer} shown={lastCase} />
      <Button label={t('play-next')} look="primary" large onclick={() => trainer.next()} />
    {:else}
      <Answers
        answers={names.map(({ title }) => ({ label: say(title) }))}
        onanswer={(at) => trainer.answer(asked?.offered[at] ?? '')}
      />
    {/if}
  </div>
</Sheet>

<style>
  .cube {
    width: min(80cqw, 94cqh);
  }

  h2,
  p {
    text-align: center;
  }

  p {
    min-height: 1.4em;
    color: var(--second);
  }

  .wrong {
    color: var(--danger);
  }

  /* Room for three rows of names, so that the cube stays put. */
  .names {
    display: grid;
    flex: 1 0 auto;
    align-content: end;
    gap: var(--space-1);
    min-height: calc(3 * var(--target) + 2 * var(--space-1));
  }
</style>
