<script lang="ts">
  import { settings } from '../../state/settings.svelte';
  import Button from '../../widgets/Button.svelte';
  import Choice from '../../widgets/Choice.svelte';
  import Dialog from '../../widgets/Dialog.svelte';
  import { t } from '../../words';
  import type { Learn } from './learn.svelte';
  import { learnerNames } from './learners';

  const { page, onclose }: { page: Learn; onclose: () => void } = $props();

  /** Rust keeps no more. */
  const LONGEST_NAME = 40;

  const present = $derived(settings.learner ?? 0);
  const names = $derived(learnerNames(page.course.path));
  /** The one about whom the user is being asked. */
  let leaving: number | null = $state(null);

  /** What is kept comes back a moment later, and must not undo what has been typed since. */
  function fill(field: HTMLInputElement): void {
    const name = page.course.path?.learners.find(([id]) => id === present)?.[1] ?? '';
    if (document.activeElement !== field) field.value = name;
  }
</script>

<Dialog title={t('course-who')} --width="420px" {onclose}>
  <Choice
    label={t('course-who')}
    options={names}
    value={present}
    fills
    onchange={(id) => page.chooseLearner(id)}
  />
  {#if leaving === present}
    <p role="alert">
      {t('course-remove-question', { name: names.find(([id]) => id === present)?.[1] ?? '' })}
    </p>
    <div class="row">
      <Button label={t('course-keep-learner')} look="primary" onclick={() => (leaving = null)} />
      <Button
        label={t('course-remove-learner')}
        onclick={() => ((leaving = null), page.removeLearner())}
      />
    </div>
  {:else}
    <label class="row">
      {t('course-name')}
      {#key present}
        <input
          class="field"
          maxlength={LONGEST_NAME}
          autocomplete="off"
          oninput={({ currentTarget }) => page.keep({ name: currentTarget.value })}
          {@attach fill}
        />
      {/key}
    </label>
    <div class="row spread">
      {#key present}
        <Button label={t('course-add-learner')} icon="person" onclick={() => page.addLearner()} />
      {/key}
      <Button label={t('course-remove-learner')} look="quiet" onclick={() => (leaving = present)} />
    </div>
  {/if}
</Dialog>

<style>
  p {
    overflow-wrap: anywhere;
  }
</style>
