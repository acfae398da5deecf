<!-- @component Choices that most people leave alone, folded away behind a line that sums them up. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Chevron from '~icons/lucide/chevron-down';

  let { label, summary, children }: { label: string; summary: string; children: Snippet } = $props();
</script>

<details>
  <summary>
    <span><span class="eyebrow">{label}</span> <strong>{summary}</strong></span>
    <Chevron />
  </summary>
  <div class="stack">{@render children()}</div>
</details>

<style>
  details {
    border: 1px solid var(--line);
    border-radius: var(--radius);
  }

  summary {
    display: flex;
    align-items: center;
    justify-content: space-between;
    padding: var(--space-2) var(--space-3);
    border-radius: var(--radius);
    list-style: none;
    cursor: pointer;
  }

  summary::-webkit-details-marker {
    display: none;
  }

  summary > span {
    display: grid;
  }

  summary strong {
    font-weight: 600;
  }

  details[open] summary > :global(svg) {
    rotate: 180deg;
  }

  div {
    padding: var(--space-3);
    border-top: 1px solid var(--line);
  }
</style>
