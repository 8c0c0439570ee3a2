<!-- Today's task, and the chapters with what is done. -->
<script lang="ts">
  import type { CoursePath } from '../../../backend';
  import LessonPicture from '../../../cube2d/LessonPicture.svelte';
  import Button from '../../../widgets/Button.svelte';
  import Icon from '../../../widgets/Icon.svelte';
  import { say, t } from '../../../words';
  import type { CourseState } from './course.svelte';

  const { course, path }: { course: CourseState; path: CoursePath } = $props();

  const next = $derived(path.chapters[path.next]);
  const isBegun = $derived(next && !next.isDone && course.sittingIn(next.code));
</script>

{#if next}
  <section class="card stack" aria-label={t('course-today')} data-testid="today">
    <div class="today">
      <LessonPicture picture={next.picture} />
      <div>
        <small>{t('course-today')}</small>
        <h2>{say(path.heading)}</h2>
        <p class="muted">{path.words.map((words) => say(words)).join(' ')}</p>
      </div>
    </div>
    <Button
      label={t(path.isResting ? 'course-more-today' : isBegun ? 'control-go-on' : 'course-start')}
      look={path.isResting ? 'plain' : 'primary'}
      large
      onclick={() => course.start(next.code)}
    />
  </section>
{/if}
<section class="card stack" aria-label={t('course-chapters')}>
  <ol>
    {#each path.chapters as chapter, at (chapter.code)}
      <li class={{ done: chapter.isDone }}>
        <button
          type="button"
          data-chapter={chapter.code}
          aria-current={chapter === next && !chapter.isDone && 'step'}
          onclick={() => course.start(chapter.code)}
        >
          <span class="stop">
            {#if chapter.isDone}<Icon name="done" />{:else}{at + 1}{/if}
          </span>
          <b>{say(chapter.title)}</b>
          {#if chapter.isDone}<span class="unseen">{t('course-done')}</span>{/if}
          <LessonPicture picture={chapter.picture} />
        </button>
      </li>
    {/each}
  </ol>
  <Button label={t('course-method')} icon="page" onclick={() => course.showMethod('showsMethod')} />
</section>

<style>
  .today {
    display: grid;
    grid-template-columns: clamp(72px, 26%, 128px) minmax(0, 1fr);
    align-items: center;
    gap: var(--space-3);
    line-height: 1.2;
  }

  small {
    color: var(--accent);
    font-weight: 600;
  }

  h2 {
    font-size: var(--text-xl);
  }

  ol {
    padding: 0;
    list-style: none;
  }

  /* The line that joins the stops. */
  li {
    --trail: var(--line);
    background: linear-gradient(var(--trail), var(--trail)) calc(var(--space-1) + 1rem - 2px) 50% /
      4px 100% no-repeat;
  }

  li:first-child {
    background-position-y: 100%;
    background-size: 4px 50%;
  }

  li:last-child {
    background-position-y: 0;
    background-size: 4px 50%;
  }

  .done {
    --trail: var(--second);
  }

  button {
    position: relative;
    display: grid;
    grid-template-columns: 2rem 1fr 48px;
    align-items: center;
    gap: var(--space-3);
    width: 100%;
    padding: var(--space-1);
    border-radius: var(--radius-control);
    text-align: left;
  }

  .stop {
    display: grid;
    place-content: center;
    height: 2rem;
    border-radius: 50%;
    background: var(--raised);
    font-weight: 600;
  }

  .done .stop {
    background: var(--second);
    color: var(--card);
  }

  [aria-current='step'] .stop {
    background: var(--accent);
    color: var(--on-accent);
  }
</style>
