<!-- @component A row of buttons with their words under their icons. Words in a `span` give way when it is narrow. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<div class="toolbar">{@render children()}</div>

<style>
  .toolbar {
    container-type: inline-size;
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-1);
  }

  .toolbar > :global(.button) {
    flex: 1 1 min-content;
    flex-direction: column;
    gap: 0.15rem;
    min-height: 3.1rem;
    padding-inline: var(--space-1);
    font-size: 0.75rem;
    line-height: 1;
  }

  .toolbar > :global(.button > :first-child) {
    font-size: 0.94rem;
  }

  @container (max-width: 17.5rem) {
    .toolbar > :global(.button:has(span:last-child)) {
      min-height: 2.5rem;
    }

    .toolbar > :global(.button > span:last-child) {
      position: absolute;
      width: 1px;
      overflow: hidden;
      clip-path: inset(50%);
    }
  }
</style>
