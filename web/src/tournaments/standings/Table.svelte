<!-- @component A table of places. It scrolls sideways when it must, and the first two columns stay in sight. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  let { label, head, children }: { label: string; head: Snippet; children: Snippet } = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it must scroll by keyboard) -->
<div role="group" aria-label={label} tabindex="0">
  <table aria-label={label}>
    <thead><tr>{@render head()}</tr></thead>
    <tbody>{@render children()}</tbody>
  </table>
</div>

<style>
  div {
    position: relative;
    overflow-x: auto;
    /* A shade at the edge while there is more: the cover that hides it scrolls along. */
    background:
      linear-gradient(var(--surface) 0 0) right / 1rem 100% no-repeat local,
      linear-gradient(to left, var(--line-strong), transparent) right / 0.6rem 100% no-repeat;
  }

  table {
    --place: 2rem;
    width: 100%;
    border-spacing: 0;
    font-variant-numeric: tabular-nums;
    font-size: clamp(0.9rem, 4vw, 1rem);
    line-height: 1.2;
  }

  table :global {
    th,
    td {
      padding: 0.5rem 0.3rem;
      border-bottom: 1px solid var(--line);
      background: var(--row, none);
      text-align: center;
    }

    thead th {
      color: var(--muted);
      font-size: 0.75rem;
    }

    tr {
      break-inside: avoid;
    }

    tr[aria-current] {
      --row: var(--accent-soft);
    }

    tr > :nth-child(-n + 2) {
      position: sticky;
      left: 0;
      z-index: 1;
      background: var(--row, var(--surface));
    }

    tr > :first-child {
      width: var(--place);
      min-width: var(--place);
      padding-inline: 0;
    }

    tr > :nth-child(2) {
      left: var(--place);
      min-width: 7rem;
      text-align: start;
      overflow-wrap: anywhere;
    }

    tbody tr > :first-child {
      font-family: var(--font-display);
      font-weight: 800;
    }

    tbody th {
      font-weight: 650;
    }
  }

  @media print {
    div {
      overflow: visible;
      background: none;
    }

    table :global(:is(th, td)) {
      padding-block: 0.8mm;
      background: none !important;
    }
  }
</style>
