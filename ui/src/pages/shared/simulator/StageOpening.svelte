<!-- The goal of a stage, in front of the cube until the learner goes on. -->
<script lang="ts">
  import type { LessonStage } from '../../../backend';
  import LessonPicture from '../../../cube2d/LessonPicture.svelte';
  import { say, t } from '../../../words';

  const { stage }: { stage: LessonStage } = $props();
</script>

<figure data-testid="goal">
  <div role="img" aria-label={say(stage.aim)}><LessonPicture picture={stage.goal} /></div>
  <figcaption>{t(stage.goal.view === 'below' ? 'learn-goal-from-below' : 'learn-goal')}</figcaption>
</figure>

<style>
  figure {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-1);
    background: linear-gradient(var(--sky-high), var(--sky-low));
  }

  div {
    width: min(70cqw, 100cqh - 3.5rem, 420px);
  }

  figcaption {
    order: -1;
    font-weight: 500;
    text-align: center;
  }
</style>
