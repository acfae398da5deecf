<!-- @component A square to go to. -->
<script lang="ts">
  import { prefersReducedMotion } from 'svelte/motion';
  import { scale } from 'svelte/transition';
</script>

<svg viewBox="0 0 100 100" out:scale={{ duration: prefersReducedMotion.current ? 0 : 380, start: 1.9 }}>
  <path d="m50 17 10.5 21.5 23.5 3.5-17 16.5 4 23.5-21-11-21 11 4-23.5L16 42l23.5-3.5z" />
  <path class="facets" d="M50 17v36l10.5-14.5zM84 42 50 53l17 5.5zM71 82 50 53v18zM29 82l21-29-17 5.5z" />
</svg>

<style>
  svg {
    position: absolute;
    inset: 0;
    filter: drop-shadow(0 0.5cqw 0.6cqw #14200a99);
    animation: breathe 1.1s infinite alternate ease-in-out;
  }

  path {
    fill: #ffd451;
    stroke: #6b4a08;
    stroke-linejoin: round;
    stroke-width: 2.5;
  }

  .facets {
    fill: #c9860b66;
    stroke: none;
  }

  @keyframes breathe {
    to {
      scale: 1.09;
    }
  }
</style>
