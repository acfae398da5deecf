<!-- @component A piece, as wide as its container or as `size`. It is a picture only: name it in text nearby. -->
<script lang="ts">
  import { numeral } from './ranks';
  import type { BoardPiece } from './types';

  let {
    side,
    rank,
    moved = false,
    seen = false,
    guess,
    size,
  }: Omit<BoardPiece, 'square'> & { size?: string } = $props();
</script>

<svg viewBox="0 0 100 100" aria-hidden="true" style:width={size}>
  <use href="#block-{side}" />
  {#if rank === null}
    <use href="#back-{side}" />
    {#if guess}
      <g class="note" transform="rotate(-7 50 45)">
        <rect x="16" y="20" width="68" height="50" rx="4" class="badge" />
        {#if guess === 'B'}
          <use href="#bomb" transform="translate(13 18) scale(.54)" />
        {:else if guess === 'F'}
          <use href="#picture-F" x="22" y="27" width="36" height="36" color="#1b1a14" />
        {:else}
          <text x="41" y="59">{numeral(guess)}</text>
        {/if}
        <text x="72" y="59" class="doubt">?</text>
      </g>
    {/if}
  {:else if rank === 'B'}
    <use href="#bomb" />
  {:else if rank === 'F'}
    <use href="#picture-F" x="17" y="16" width="66" height="66" color="#000" opacity="0.35" />
    <use href="#picture-F" x="17" y="13" width="66" height="66" color="#ffd970" />
  {:else}
    {const text = $derived(numeral(rank))}
    {const wide = $derived(text.length > 1)}
    <use
      href="#picture-{rank}"
      x={wide ? 56 : 50}
      y={wide ? 50 : 42}
      width={wide ? 30 : 37}
      height={wide ? 30 : 37}
      color="#f8d88a"
    />
    <text class={['shade', { wide }]} x={wide ? 41 : 33} y={wide ? 56 : 63}>{text}</text>
    <text class={{ wide }} x={wide ? 41 : 33} y={wide ? 53 : 60}>{text}</text>
  {/if}
  {#if moved}
    <circle cx="19" cy="79" r="14" class="badge" />
    <path d="m12.5 73 5.5 6-5.5 6m8-12 5.5 6-5.5 6" class="mark" />
  {/if}
  {#if seen}
    <path d="M62 15q18-24 36 0-18 24-36 0z" class="badge" />
    <circle cx="80" cy="15" r="6.5" fill="#1b1a14" />
  {/if}
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    overflow: visible;
    user-select: none;
    forced-color-adjust: none;
  }

  text {
    fill: #fffaea;
    font: 800 63px var(--font-display);
    text-anchor: middle;
  }

  .wide {
    font-size: 55px;
    letter-spacing: -4px;
  }

  .shade {
    fill: #0006;
  }

  .note text {
    fill: #1b1a14;
    font: 800 41px var(--font);
    letter-spacing: -3px;
  }

  .note .doubt {
    font-size: 34px;
    font-weight: 600;
  }

  .badge {
    fill: #fff6dc;
    stroke: #1b1a14;
    stroke-width: 2;
  }

  .mark {
    fill: none;
    stroke: #1b1a14;
    stroke-linecap: round;
    stroke-linejoin: round;
    stroke-width: 3.2;
  }
</style>
