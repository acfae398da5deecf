<!-- @component A setup in small, as a button. -->
<script lang="ts">
  import { numeral } from '../../board/ranks';
  import type { Side } from '../../board/types';
  import { cellsOf, type Setup } from '../../setup/setup';

  interface Props {
    setup: Setup;
    name: string;
    detail?: string;
    side?: Side;
    current?: boolean;
    onclick: () => void;
  }

  let { setup, name, detail, side = 'red', current = false, onclick }: Props = $props();
</script>

<button aria-current={current || undefined} {onclick}>
  <svg class={side} viewBox="-1 -1 102 42" aria-hidden="true">
    {#each cellsOf(setup) as rank, cell (cell)}
      {const [x, y] = $derived([(cell % 10) * 10, Math.floor(cell / 10) * 10])}
      {#if rank === 'B'}
        <use href="#bomb" transform="translate({x - 0.5} {y - 0.2}) scale(0.11)" />
      {:else if rank === 'F'}
        <rect class="flag" x={x + 0.5} y={y + 0.5} width="9" height="9" rx="1.8" />
        <use href="#picture-F" x={x + 1.2} y={y + 1.2} width="7.6" height="7.6" color="#221a05" />
      {:else if rank}
        <rect x={x + 0.5} y={y + 0.5} width="9" height="9" rx="1.8" />
        <text x={x + 5} y={y + 7.3}>{numeral(rank)}</text>
      {/if}
    {/each}
  </svg>
  <span>
    <strong>{name}</strong>
    {#if detail}<span class="muted">{detail}</span>{/if}
  </span>
</button>

<style>
  button {
    display: grid;
    align-content: start;
    gap: 0.3rem;
    width: 100%;
    padding: 0.35rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    font-size: var(--text-s);
    line-height: 1.25;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;
  }

  button:hover {
    border-color: var(--line-strong);
  }

  button[aria-current] {
    border-color: var(--accent);
    background: var(--accent-soft);
    box-shadow: 0 0 0 2px var(--accent);
  }

  svg {
    width: 100%;
    border-radius: 6px;
    background: #8fa860;
    forced-color-adjust: none;
  }

  .red rect {
    fill: #a52a1a;
  }

  .blue rect {
    fill: #1e4389;
  }

  svg rect.flag {
    fill: var(--gold);
  }

  text {
    fill: var(--ivory);
    font: 800 6.6px var(--font-display);
    text-anchor: middle;
  }

  button > span {
    padding-inline: 0.2rem;
  }
</style>
