<!-- @component A turning point's sign: round for Red, square for Blue, and hollow when it was only bad luck. -->
<script lang="ts">
  import Dice from '~icons/lucide/dice-5';
  import type { TurningPoint } from '../../api/coach-types';

  let { point }: { point: TurningPoint } = $props();
</script>

<span class={[point.side, point.verdict]} aria-hidden="true">
  {#if point.verdict === 'bad-luck'}<Dice width="1.1em" height="1.1em" />{/if}
</span>

<style>
  span {
    display: grid;
    flex: none;
    place-content: center;
    width: 1.7em;
    height: 1.7em;
    border: 1.5px solid var(--side);
    background: var(--side);
    color: var(--surface);
    font-weight: 800;
    line-height: 1;
  }

  .red {
    --side: var(--red);
    border-radius: 50%;
  }

  .blue {
    --side: var(--blue);
    border-radius: 3px;
  }

  .blunder::after {
    content: '??';
  }

  .mistake::after {
    content: '?';
  }

  .bad-luck {
    background: var(--surface);
    color: var(--side);
  }
</style>
