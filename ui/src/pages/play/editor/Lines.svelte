<!-- A text field over a copy of its text, which gives it its height, its counts and its mark. -->
<script lang="ts">
  import { say, t } from '../../../words';
  import type { Part } from './continuing';
  import type { Editor } from './editor.svelte';

  const { editor, part, label }: { editor: Editor; part: Part; label: string } = $props();

  const errorId = $props.id();
  const text = $derived(editor.text[part]);
  const reading = $derived(editor.reading?.[part]);
  const [counts, problem] = $derived([reading?.lines ?? [], reading?.problem]);
  const isActive = $derived(editor.caret.part === part);
  const [from = 0, to = 0] = $derived((isActive && reading?.places[editor.done - 1]) || []);
  const lines = $derived.by(() => {
    let end = -1;
    return text.split('\n').map((line) => {
      const start = end + 1;
      end = start + line.length;
      const [head, tail] = [Math.max(0, from - start), Math.max(0, to - start)];
      return [line.slice(0, head), line.slice(head, tail), line.slice(tail)];
    });
  });

  function follow({ currentTarget: field }: { currentTarget: HTMLTextAreaElement }): void {
    if (field.value === text && document.activeElement === field)
      editor.moveCaret(part, field.selectionEnd);
  }

  /** Typing goes on here when what was typed has moved here, as a scramble does to the set-up. */
  function followCaret(field: HTMLTextAreaElement): void {
    const other = document.activeElement;
    if (!isActive || other === field || !other?.matches('[data-part]')) return;
    field.focus();
    field.setSelectionRange(editor.caret.at, editor.caret.at);
  }

  function keepInView(mark: HTMLElement): void {
    if (editor.done > 0 && !document.activeElement?.matches('textarea'))
      mark.scrollIntoView({ block: 'nearest' });
  }
</script>

<label class={{ active: isActive }}>
  <span class="muted">{label}</span>
  <div>
    <ol aria-hidden="true">
      {#each lines as [head, marked, tail], at (at)}
        <li data-count={counts[at] || undefined}>
          {head}{#if marked}<mark {@attach keepInView}>{marked}</mark>{/if}{tail}
        </li>
      {/each}
    </ol>
    <textarea
      value={text}
      oninput={({ currentTarget: field }) => editor.type(part, field.value, field.selectionEnd)}
      onselectionchange={follow}
      onkeyup={follow}
      onclick={follow}
      {@attach followCaret}
      data-part={part}
      rows="1"
      aria-label={label}
      aria-invalid={Boolean(problem)}
      aria-describedby={errorId}
      spellcheck="false"
      {...{ autocorrect: 'off' }}
      autocapitalize="off"
      autocomplete="off"></textarea>
  </div>
</label>
<p id={errorId} class={problem ? 'problem' : 'unseen'} data-testid="{part}-problem">
  {problem ? say(problem) : t('editor-line-counts', { counts: counts.join(', ') })}
</p>

<style>
  span {
    font-size: var(--text-s);
  }

  .active span {
    color: var(--accent);
    font-weight: 600;
  }

  div {
    position: relative;
  }

  ol,
  textarea {
    min-height: var(--target);
    padding: var(--space-2) 36px var(--space-2) var(--space-3);
    border: 1px solid var(--line);
    border-radius: var(--radius-control);
    overflow-wrap: anywhere;
    white-space: pre-wrap;
    word-spacing: 0.2em;
  }

  ol {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    color: transparent;
    list-style: none;
  }

  li {
    position: relative;
    min-height: 1.4em;
  }

  li::after {
    content: attr(data-count);
    position: absolute;
    inset: auto -28px 0 auto;
    color: var(--muted);
    font-variant-numeric: tabular-nums;
  }

  mark {
    border-radius: 4px;
    background: var(--accent-wash);
    box-shadow:
      0 0 0 2px var(--accent-wash),
      0 3px 0 1px var(--accent);
    color: inherit;
    scroll-margin-block: 64px 12px;
  }

  textarea {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    overflow: hidden;
    background: none;
    outline-offset: -2px;
    resize: none;
  }

  .problem {
    color: var(--danger);
    font-size: var(--text-s);
    line-height: 1.25;
    overflow-wrap: anywhere;
  }
</style>
