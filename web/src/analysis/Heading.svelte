<!-- @component What the board is doing, beside the button that changes that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Piece from '../board/Piece.svelte';
  import type { Side } from '../board/types';

  let { side, title, text, children }: { side: Side; title: string; text: string; children: Snippet } =
    $props();
</script>

<div class="heading">
  <Piece {side} rank={null} size="2.1rem" />
  <div data-testid="heading">
    <p class="muted">{text}</p>
    <h2>{title}</h2>
  </div>
  {@render children()}
</div>

<style>
  .heading {
    display: grid;
    grid-template-columns: auto minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }

  h2 {
    font-size: 1.1rem;
  }

  p {
    font-size: 0.8rem;
    line-height: 1.15;
  }
</style>
