<script lang="ts">
  import { endsOf, placeIn, type Frame } from './geometry';
  import type { Arrow } from './types';

  let { arrows, frame }: { arrows: readonly Arrow[]; frame: Frame } = $props();
</script>

<svg viewBox="0 0 {frame.columns} {frame.rows}" aria-hidden="true">
  {#each arrows as { move, tone = 'hint' }, index (index)}
    {const [from, to] = $derived(endsOf(move).map((square) => placeIn(frame, square)))}
    {const length = $derived(Math.hypot(to.x - from.x, to.y - from.y))}
    {const angle = $derived((Math.atan2(to.y - from.y, to.x - from.x) * 180) / Math.PI)}
    <path
      class={tone}
      data-arrow={move}
      transform="translate({from.x + 0.5} {from.y + 0.5}) rotate({angle})"
      d="M.3 -.09H{length - 0.3}v-.17l.4 .26l-.4 .26v-.17H.3z"
    />
  {/each}
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    z-index: 3;
    pointer-events: none;
  }

  path {
    fill: #ffd451;
    stroke: #221a05;
    stroke-linejoin: round;
    stroke-width: 0.035;
  }

  .good {
    fill: #b9ffd0;
  }

  .bad {
    fill: #240906;
    stroke: #fff;
    stroke-dasharray: 0.1 0.04;
    stroke-width: 0.045;
  }
</style>
