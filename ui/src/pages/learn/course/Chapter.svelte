<!-- One screen of a chapter. -->
<script lang="ts">
  import type { Action, Message, Slide } from '../../../backend';
  import LessonPicture from '../../../cube2d/LessonPicture.svelte';
  import { settings } from '../../../state/settings.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Dialog from '../../../widgets/Dialog.svelte';
  import { say, t } from '../../../words';
  import Said from '../../../words/Said.svelte';
  import Celebration from '../../shared/Celebration.svelte';
  import type { Links } from '../../shared/page';
  import ScanDialog from '../../shared/scan/ScanDialog.svelte';
  import ScreenBar from '../../shared/ScreenBar.svelte';
  import Track from '../../shared/Track.svelte';
  import { speak } from '../../shared/voice.svelte';
  import { keepScreenAwake } from '../../shared/wakeLock';
  import Answers from '../Answers.svelte';
  import Sheet from '../Sheet.svelte';
  import Chunks from './Chunks.svelte';
  import type { CourseState } from './course.svelte';
  import Rules from './Rules.svelte';
  import SlideCube from './SlideCube.svelte';

  const { course, slide, links }: { course: CourseState; slide: Slide; links: Links } = $props();

  const { scanner } = $derived(course.services);
  const { heading, words, remark, hold, picture, cube, moves, primary, others, aside } =
    $derived(slide);
  const ownRules = $derived(course.method.filter(({ code }) => code === course.open));
  const take = (action: Action): void => course.take(action, links);
  let celebrated: Slide | null = $state.raw(null);
  let replays = $state(0);

  $effect(keepScreenAwake);
  $effect(() => {
    const spoken = [remark, ...words, heading].flatMap((it) => (it ? [say(it)] : []));
    return settings.speaks ? speak(spoken.join(' ')) : undefined;
  });
</script>

{#snippet offer({ label, action }: { label: Message; action: Action }, isPrimary = false)}
  <!-- A button that gets another meaning is a new one, so that a double tap misses it. -->
  {#key label.key}
    <Button
      label={say(label)}
      icon={action === 'scan' ? 'camera' : undefined}
      look={isPrimary ? 'primary' : 'plain'}
      large={isPrimary}
      onclick={() => take(action)}
    />
  {/key}
{/snippet}

<Sheet>
  {#snippet bar()}
    <ScreenBar
      {links}
      back={{ label: t('course-to-path'), icon: 'close', go: () => course.close() }}
    >
      <span data-testid="part">{say(slide.title)}</span>
      {#snippet actions()}
        <Button
          label={t('course-rules')}
          icon="page"
          iconOnly
          look="quiet"
          onclick={() => course.showMethod('showsRules')}
        />
      {/snippet}
    </ScreenBar>
  {/snippet}
  {#snippet stage()}
    {#if cube}
      <SlideCube {course} {cube} {replays} />
    {:else if picture}
      <div class="picture"><LessonPicture {picture} /></div>
      {#if picture.view === 'below'}<small>{t('course-from-below')}</small>{/if}
    {/if}
    <div class="corner">
      {#if cube?.isExample && cube.turns.length > 0}
        <Button label={t('course-replay')} icon="reset" onclick={() => replays++} />
      {/if}
      {#if aside}{@render offer(aside)}{/if}
    </div>
    {#if slide.celebrates && celebrated !== slide}
      <Celebration onend={() => (celebrated = slide)} />
    {/if}
  {/snippet}
  <Track share={slide.progress / 100} />
  <div class="told" aria-live="polite" data-testid="told">
    {#if remark}<p class="remark"><Said message={remark} /></p>{/if}
    {#each words as message, at (at)}<p><Said {message} /></p>{/each}
    <h2><Said message={heading} /></h2>
    {#if hold}<p class="muted"><Said message={hold} /></p>{/if}
  </div>
  {#if moves}<Chunks {...moves} />{/if}
  {#key JSON.stringify(heading)}
    <Answers
      answers={slide.answers.map(({ label, isWrong }) => ({ label: say(label), isWrong }))}
      onanswer={(answer) => take({ answer })}
    />
  {/key}
  <div class={['offers', { stacked: others.length > 1 }]}>
    {#each others as other, at (at)}{@render offer(other)}{/each}
    {#if primary}{@render offer(primary, true)}{/if}
  </div>
</Sheet>
{#if scanner.request}
  <ScanDialog {scanner} ontap={() => take('tap')} />
{:else if course.showsRules}
  <Dialog title={t('course-rules')} onclose={() => (course.showsRules = false)}>
    <Rules stages={ownRules.length > 0 ? ownRules : course.method} />
  </Dialog>
{/if}

<style>
  .picture {
    width: min(70cqw, 100cqh - 1rem, 420px);
  }

  small {
    position: absolute;
    inset: var(--space-1) auto auto var(--space-3);
    max-width: 5em;
    line-height: 1.1;
  }

  .corner {
    position: absolute;
    inset: auto var(--space-2) var(--space-2) auto;
    display: grid;
    justify-items: end;
    gap: var(--space-1);
    max-width: max(30%, 6rem);
    font-size: var(--text-s);
  }

  .told {
    display: grid;
    flex: 1 0 auto;
    align-content: center;
    gap: var(--space-1);
    min-height: var(--told);
    padding-inline: var(--space-2);
    font-size: var(--words);
    line-height: 1.2;
    text-align: center;
    text-wrap: balance;
  }

  h2 {
    font-size: calc(1.2 * var(--words));
    font-weight: 500;
    line-height: 1.15;
  }

  .remark {
    color: var(--accent);
    font-weight: 600;
  }

  .offers {
    display: grid;
    grid-auto-columns: minmax(0, 1fr);
    grid-auto-flow: column;
    gap: var(--space-2);
  }

  .offers:empty {
    display: none;
  }

  .stacked > :global(.primary) {
    grid-area: 2 / 1 / auto / span 2;
  }
</style>
