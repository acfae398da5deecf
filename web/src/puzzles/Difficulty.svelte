<!-- @component How hard a puzzle is, as a row of dots. -->
<script lang="ts">
  import { t } from './messages';
  import { DIFFICULTIES } from './order';

  let { difficulty }: { difficulty: number } = $props();
  const label = $derived(t('difficulty', { difficulty, most: DIFFICULTIES.length }));
</script>

<span role="img" aria-label={label} title={label}>
  {#each DIFFICULTIES as step (step)}<i class={{ reached: step <= difficulty }}></i>{/each}
</span>

<style>
  span {
    display: inline-flex;
    gap: 0.2rem;
  }

  i {
    width: 0.55rem;
    height: 0.55rem;
    border: 1.5px solid var(--line-strong);
    border-radius: 50%;
  }

  .reached {
    border-color: var(--accent);
    background: var(--accent);
    forced-color-adjust: none;
  }
</style>
