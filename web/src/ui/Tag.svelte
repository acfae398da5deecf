<!-- @component A word that qualifies the name beside it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { children }: { children: Snippet } = $props();
</script>

<span>{@render children()}</span>

<style>
  span {
    padding: 0.05rem 0.4rem;
    border: 1px solid var(--line-strong);
    border-radius: 6px;
    color: var(--muted);
    font: 700 0.7rem/1.3 var(--font);
    letter-spacing: 0.02em;
    vertical-align: 0.1em;
    white-space: nowrap;
  }
</style>
