<script lang="ts">
  import { onMount, untrack } from 'svelte';

  import type { Colour, Directions, Lesson, SolveLine, Step } from '../../backend';
  import { cssColour } from '../../cube2d/colours.svelte';
  import Button from '../../widgets/Button.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import Icon from '../../widgets/Icon.svelte';
  import { say, t } from '../../words';
  import { language } from '../../words/languages';
  import { inStages } from '../shared/lesson';
  import type { Links } from '../shared/page';
  import TableOffer from '../shared/TableOffer.svelte';
  import { shownTime } from './names';
  import Penalties from './Penalties.svelte';
  import { Review } from './review.svelte';
  import type { Timer } from './timer.svelte';

  interface Props {
    page: Timer;
    links: Links;
    solve: SolveLine;
    onclose: () => void;
  }

  const { page, links, solve, onclose }: Props = $props();

  const opened = untrack(() => solve);
  const review = untrack(() => new Review(page.services.backend));
  const { ways, best } = $derived(review);
  let { comment } = $state(opened.amendable);
  let keptComment = opened.amendable.comment;

  const movesOf = (steps: Step[]): string[] => steps.map((step) => step.notation);

  /** Only what the user has typed is sent, since another window may have changed the comment. */
  function keepComment(): void {
    if (comment !== keptComment) page.amend(opened, { comment: (keptComment = comment) });
  }

  onMount(() => {
    if (page.puzzle && opened.scramble) review.start(page.puzzle, opened);
    return () => review.close();
  });
</script>

<svelte:document onvisibilitychange={keepComment} />

{#snippet way(
  title: string,
  count: string,
  steps: Step[],
  colour?: Colour | null,
  lesson?: Lesson | null,
)}
  <button
    type="button"
    disabled={steps.length === 0}
    onclick={() => links.open('play').takeSolution?.(steps, null, lesson)}
  >
    <span>
      <span class="title">
        {#if colour}<i style:background={cssColour(colour)}></i>{/if}
        <b>{title}</b>
        <span class="muted">{count}</span>
      </span>
      <span class="moves">
        {lesson ? inStages(lesson, movesOf(steps)).join('\n') : movesOf(steps).join(' ')}
      </span>
    </span>
    <Icon name="play" />
  </button>
{/snippet}

<Dialog
  title="{solve.number}. {shownTime(solve.time)}"
  --width="560px"
  onclose={() => (keepComment(), onclose())}
>
  <p>
    <span class="notation">{solve.scramble}</span>
    {#if solve.memo}<small class="muted">
        {t('timer-memo', { time: shownTime(solve.memo) })}
      </small>{/if}
    {#if solve.date}<small class="muted">
        {new Date(solve.date * 1000).toLocaleString(language(), {
          dateStyle: 'medium',
          timeStyle: 'short',
        })}
      </small>{/if}
  </p>
  <div class="row">
    <Penalties {page} {solve} />
    {#if opened.amendable.late}
      {const { late } = $derived(solve.amendable)}
      <Button
        label={t('timer-late')}
        aria-pressed={late}
        onclick={() => page.amend(solve, { late: !late })}
      />
    {/if}
    <textarea
      class="field"
      rows="1"
      bind:value={comment}
      onchange={keepComment}
      aria-label={t('timer-comment')}
      placeholder={t('timer-comment')}></textarea>
  </div>
  {#if ways}
    {const { lesson, steps = [] } = $derived<Partial<Directions>>(ways.method ?? {})}
    <div data-testid="ways">
      {#if ways.replay.length > 0}
        {@render way(
          t('timer-replay'),
          t('play-timer-moves', { count: ways.replay.filter((step) => !step.isRotation).length }),
          ways.replay,
        )}
      {/if}
      {#each ways.crosses as { title, centre, length, steps } (centre)}
        {@render way(
          say(title),
          t('play-timer-moves', { count: length }),
          steps,
          ways.colours[centre],
        )}
      {/each}
      {#if lesson}
        {@render way(
          t(ways.crosses.length > 0 ? 'timer-cfop' : 'timer-layers'),
          t('play-timer-moves', { count: lesson.turns }),
          steps,
          null,
          lesson,
        )}
      {/if}
      {#if best}
        {const count = $derived(t('play-timer-moves', { count: best.length }))}
        {@render way(
          t(best.optimal ? 'timer-shortest' : 'timer-shortest-so-far'),
          review.isProving ? t('timer-proving', { count }) : count,
          best.steps,
        )}
      {/if}
    </div>
    {#if review.isProving && ways.crosses.length > 0}<TableOffer
        table={page.services.largeTable}
      />{/if}
  {/if}
  {#if review.problem}<p role="alert">{say(review.problem)}</p>{/if}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }

  small,
  .moves {
    display: block;
  }

  textarea {
    flex-basis: 7rem;
    padding-block: var(--space-2);
    resize: vertical;
  }

  button {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--target);
    padding-block: var(--space-1);
    border-top: 1px solid var(--line);
    text-align: left;
  }

  button > :global(svg) {
    flex: none;
    color: var(--accent);
  }

  .title {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-2);
  }

  .moves {
    white-space: pre-line;
    word-spacing: 0.15em;
  }

  i {
    width: 14px;
    height: 14px;
    border-radius: 4px;
    box-shadow: 0 0 0 1px var(--muted);
  }
</style>
