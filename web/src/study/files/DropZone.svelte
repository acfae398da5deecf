<!-- @component Takes files that are dropped anywhere on the page. -->
<script lang="ts">
  import FileUp from '~icons/lucide/file-up';
  import { dropped } from './drops.svelte';
  import { t } from './messages';

  /** A drag enters the next element before it leaves the last, so they are counted. */
  let depth = $state(0);

  function withFiles(handle: (files: File[]) => void): (event: DragEvent) => void {
    return (event) => {
      if (!event.dataTransfer?.types.includes('Files')) return;
      event.preventDefault();
      handle([...event.dataTransfer.files]);
    };
  }

  function drop(files: File[]): void {
    depth = 0;
    if (files.length > 0) dropped(files);
  }
</script>

<svelte:window
  ondragenter={withFiles(() => depth++)}
  ondragleave={withFiles(() => (depth = Math.max(0, depth - 1)))}
  ondragover={withFiles(() => {})}
  ondrop={withFiles(drop)}
/>

{#if depth > 0}
  <div role="status"><FileUp width="3rem" height="3rem" />{t('drop')}</div>
{/if}

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 30;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: var(--space-3);
    padding: var(--space-6);
    outline: 3px dashed var(--gold);
    outline-offset: -1.5rem;
    background: color-mix(in srgb, var(--night) 90%, transparent);
    color: var(--ivory);
    font: 800 1.6rem var(--font-display);
    text-align: center;
    pointer-events: none;
  }
</style>
