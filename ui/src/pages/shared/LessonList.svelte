<!-- A whole lesson: each stage with its goal, and each step with its reason. -->
<script lang="ts">
  import type { Lesson, LessonStep } from '../../backend';
  import LessonPicture from '../../cube2d/LessonPicture.svelte';
  import { say, t } from '../../words';

  interface Props {
    lesson: Lesson;
    current?: LessonStep;
    onseek: (done: number) => void;
  }

  const { lesson, current, onseek }: Props = $props();

  function keepCurrentInView(list: HTMLElement): void {
    if (current) list.querySelector('[aria-current=step]')?.scrollIntoView({ block: 'nearest' });
  }
</script>

<div class="lesson" data-testid="lesson" {@attach keepCurrentInView}>
  {#each lesson.stages as { title, aim, goal, steps }, at (at)}
    <div class="stage">
      <LessonPicture picture={goal} />
      <div>
        <h3>{t('learn-stage', { number: at + 1, title })}</h3>
        <p class="muted">{steps.length > 0 ? say(aim) : t('learn-skipped')}</p>
      </div>
    </div>
    {#each steps as step (step.from)}
      <button
        type="button"
        aria-current={step === current && 'step'}
        onclick={() => onseek(step.from)}
      >
        <span class="words">
          {say(step.why)}
          <span>
            {#if step.algorithm}<b>{say(step.algorithm)}</b>{/if}
            <span class="notation muted">{step.notation}</span>
          </span>
        </span>
        {#if step.diagram}<span class="diagram"><LessonPicture picture={step.diagram} /></span>{/if}
      </button>
    {/each}
  {/each}
</div>

<style>
  .lesson {
    overflow-y: auto;
    scroll-padding-block: 80px;
  }

  .stage {
    display: grid;
    grid-template-columns: 64px 1fr;
    align-items: center;
    gap: var(--space-3);
    padding-block: var(--space-2);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .stage:not(:first-child) {
    margin-top: var(--space-1);
    border-top: 1px solid var(--line);
  }

  button {
    display: flex;
    align-items: center;
    gap: var(--space-2);
    width: 100%;
    min-height: var(--target);
    padding: var(--space-1) var(--space-2);
    border-radius: var(--radius-control);
    font-size: var(--text-s);
    line-height: 1.25;
    text-align: left;
  }

  .words {
    display: grid;
    flex: 1;
    gap: 2px;
  }

  b {
    margin-right: 0.4em;
  }

  .diagram {
    flex: 0 0 64px;
  }

  [aria-current='step'] {
    background: var(--accent-wash);
  }
</style>
