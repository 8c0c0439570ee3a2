<!-- The rules of some stages. On paper, they fit one page. -->
<script lang="ts">
  import type { MethodStage } from '../../../backend';
  import LessonPicture from '../../../cube2d/LessonPicture.svelte';
  import { say, t } from '../../../words';
  import Rich from '../../../words/Rich.svelte';
  import Chunks from './Chunks.svelte';

  const { stages }: { stages: MethodStage[] } = $props();
</script>

<div class="rules" data-testid="rules">
  {#each stages as { code, title, goal, approach, rules }, at (code)}
    <section>
      <div class="stage">
        <LessonPicture picture={goal} />
        <div>
          <h3>{stages.length > 1 ? t('learn-stage', { number: at + 1, title }) : say(title)}</h3>
          <p>{say(approach)}</p>
        </div>
      </div>
      <ul>
        {#each rules as { words, picture, algorithm, chunks }, rule (rule)}
          <li>
            <LessonPicture {picture} />
            <p>{say(words)}</p>
            <div class="moves"><Chunks {algorithm} {chunks} /></div>
          </li>
        {/each}
      </ul>
    </section>
  {/each}
  <p class="muted"><Rich key="course-legend" /></p>
  <p class="muted">{t('course-diagrams')}</p>
</div>

<style>
  .rules {
    --moves-lie: start;
    display: grid;
    gap: 0.6em;
    line-height: 1.2;
  }

  section {
    display: grid;
    gap: 0.6em;
    padding-bottom: 0.6em;
    border-bottom: 1px solid var(--line);
    break-inside: avoid;
  }

  h3 {
    font-size: 1.2em;
  }

  .stage,
  li {
    display: grid;
    grid-template-columns: 4em minmax(0, 1fr);
    align-content: start;
    align-items: center;
    gap: 0.1em 0.6em;
  }

  li > :global(svg) {
    grid-row: span 2;
  }

  ul {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(min(100%, 17em), 1fr));
    gap: 0.6em;
    padding: 0;
  }

  @media print {
    .rules,
    section {
      gap: 0.3em;
    }

    section {
      padding-bottom: 0.3em;
    }

    .stage {
      grid-template-columns: 2.6em minmax(0, 1fr);
    }

    .stage h3,
    .stage p {
      display: inline;
    }

    ul {
      grid-template-columns: repeat(3, minmax(0, 1fr));
      row-gap: 0.2em;
    }

    ul:has(> :nth-child(4):last-child) {
      grid-template-columns: repeat(4, minmax(0, 1fr));
    }

    li {
      column-gap: 0.4em;
    }

    /* An algorithm needs the whole width. */
    li:has(:global(.name)) > :global(svg) {
      grid-row: auto;
    }

    .moves:has(:global(.name)) {
      grid-column: span 2;
    }
  }
</style>
