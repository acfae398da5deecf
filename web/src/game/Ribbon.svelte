<!-- @component The result, across the board for a few seconds; then both armies are in plain sight. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Side, View } from '../api/types';
  import Piece from '../board/Piece.svelte';
  import { t } from './messages';
  import { describeOutcome } from './words';

  const SHOWN_MS = 4000;

  let { view, side, ondone }: { view: View; side: Side | null; ondone: () => void } = $props();

  const result = $derived(view.result ?? 'draw');
  const outcome = $derived(describeOutcome(view));

  onMount(() => {
    const timer = setTimeout(ondone, SHOWN_MS);
    return () => clearTimeout(timer);
  });
</script>

<div class="over" aria-hidden="true">
  <div class="ribbon">
    <div class="flags">
      {#each ['red', 'blue'] as const as winner (winner)}
        {#if result === winner || result === 'draw'}<Piece side={winner} rank="F" size="14cqw" />{/if}
      {/each}
    </div>
    <strong>
      {side && result !== 'draw' ? t(result === side ? 'end.victory' : 'end.defeat') : outcome.result}
    </strong>
    <p>{outcome.ending}</p>
  </div>
</div>

<style>
  .over {
    position: absolute;
    inset: 0;
    display: grid;
    align-content: center;
    container-type: inline-size;
    pointer-events: none;
  }

  .ribbon {
    display: grid;
    justify-items: center;
    padding: 0 4cqw 3.5cqw;
    border-block: 0.8cqw double var(--gold);
    background: radial-gradient(60% 120% at 50% 0, #34523a, transparent) #101a15;
    box-shadow: 0 2cqw 6cqw #000a;
    color: var(--ivory);
    font-size: max(0.94rem, 2.8cqw);
    text-align: center;
    overflow-wrap: anywhere;
    animation: unroll 0.45s var(--ease);
  }

  .flags {
    display: flex;
    gap: 2cqw;
    margin-top: -7cqw;
  }

  strong {
    color: var(--gold);
    font: 800 9cqw/1.3 var(--font-display);
  }

  @keyframes unroll {
    from {
      scale: 0 0.7;
    }
  }
</style>
