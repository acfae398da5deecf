<!-- @component The board's wooden rim, with the names of the files and rows. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { Square } from './types';

  let { rows, children }: { rows: Square[][]; children: Snippet } = $props();
</script>

<div class="container">
  <div class="rim" style:--columns={rows[0].length} style:--rows={rows.length}>
    <div class="names files" aria-hidden="true">
      {#each rows[0] as square (square)}<span data-name={square[0]}></span>{/each}
    </div>
    <div class="names rows" aria-hidden="true">
      {#each rows as [square] (square)}<span data-name={square.slice(1)}></span>{/each}
    </div>
    {@render children()}
  </div>
</div>

<style>
  .container {
    container-type: inline-size;
    width: 100%;
  }

  .rim {
    --rim: max(11px, 3cqw);
    position: relative;
    padding: var(--rim);
    border-radius: 1.8cqw;
    background:
      repeating-linear-gradient(92deg, #0000 0 7px, #00000012 8px 9px, #0000 11px 17px, #ffffff08 19px 20px),
      linear-gradient(155deg, #5b3b22, #3a2414 55%, #2d1b0f);
    box-shadow:
      inset 0 1px #ffffff38,
      inset 0 -2px #0007,
      0 1.4cqw 3.5cqw -1cqw #1a1004a6;
    user-select: none;
    -webkit-user-select: none;
    isolation: isolate;
  }

  .names {
    position: absolute;
    display: flex;
    color: #e9cf95;
    font-size: max(8px, 1.75cqw);
    font-weight: 700;
    line-height: 1;
  }

  .files {
    inset: auto var(--rim) 0;
    height: var(--rim);
  }

  .rows {
    inset: var(--rim) auto var(--rim) 0;
    flex-direction: column;
    width: var(--rim);
  }

  span {
    display: grid;
    flex: 1;
    place-content: center;
  }

  span::before {
    content: attr(data-name);
  }
</style>
