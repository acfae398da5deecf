<script lang="ts">
  import { MAX_POINTS } from '../limits';
  import { t } from '../messages';

  const OUTCOMES = ['win', 'draw', 'loss'] as const;

  let { points = $bindable() }: { points: [number, number, number] } = $props();
</script>

<fieldset>
  <legend class="eyebrow">{t('points')}</legend>
  <div>
    {#each OUTCOMES as outcome, index (outcome)}
      <label>
        <span class="small">{t(`outcome.${outcome}`)}</span>
        <input
          type="number"
          inputmode="decimal"
          required
          min="0"
          max={MAX_POINTS}
          step="0.01"
          bind:value={points[index]}
        />
      </label>
    {/each}
  </div>
</fieldset>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(0, 7rem));
    gap: var(--space-2);
  }

  input {
    width: 100%;
    min-height: 2.75rem;
    padding-inline: var(--space-3);
    border: 1px solid var(--line-strong);
    border-radius: var(--radius);
    background: var(--raised);
  }
</style>
