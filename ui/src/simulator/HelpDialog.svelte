<script lang="ts">
  import Dialog from '../components/Dialog.svelte';

  const { onclose }: { onclose: () => void } = $props();

  const CONTROLS: Record<string, [how: string, what: string][]> = {
    'Touch and mouse': [
      ['Swipe the cube', 'turn that layer'],
      ['Drag beside it', 'look around'],
      ['Pinch, wheel', 'zoom'],
      ['Tap the compass', 'the usual view'],
    ],
    Turning: [
      ['F B U D L R', 'a face, clockwise'],
      ['M E S', 'a slice'],
      ['X Y Z', 'the whole cube'],
      ['with Shift', 'anticlockwise'],
      ['with Alt', 'two layers at once'],
    ],
    'Looking, with the numpad or the digits': [
      ['Arrows, 4 6 8 2', 'look around'],
      ['1 3 7', 'front, right, up'],
      ['9', 'the other side'],
      ['5, Home', 'the usual view'],
      ['+ −', 'zoom'],
      ['V', 'the hidden faces'],
    ],
    Solving: [
      ['H', 'hint'],
      ['Enter', 'solve from here'],
      ['Space', 'the next move'],
      ['Backspace', 'the move before'],
      ['P', 'play or pause'],
      ['Esc', 'stop following'],
    ],
    Editing: [
      ['Ctrl+Z', 'undo'],
      ['Ctrl+Shift+Z', 'redo'],
      ['Ctrl+V', 'paste a cube or scramble'],
      ['Ctrl+C', 'copy the moves made'],
      ['Ctrl+Shift+C', 'copy the stickers'],
    ],
    'The app': [
      ['Ctrl+1, 2, 3', 'Solve, Play, Analyse'],
      ['?', 'this list'],
      ['On macOS', 'Cmd stands for Ctrl'],
    ],
  };
</script>

<Dialog title="Every control" {onclose}>
  <div>
    {#each Object.entries(CONTROLS) as [title, controls] (title)}
      <section>
        <h3>{title}</h3>
        <dl>
          {#each controls as [how, what] (how)}
            <dt>{how}</dt>
            <dd class="muted">{what}</dd>
          {/each}
        </dl>
      </section>
    {/each}
  </div>
</Dialog>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 300px), 1fr));
    gap: 18px 24px;
  }

  h3 {
    margin-bottom: 4px;
    color: var(--accent);
    font-size: 1rem;
    font-weight: 600;
  }

  dl {
    display: grid;
    grid-template-columns: 8.2em 1fr;
    gap: 2px 8px;
  }

  dt {
    font-weight: 500;
  }
</style>
