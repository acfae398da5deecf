<!-- @component The weak spots in words. Pressing one leaves only its marks on the board. -->
<script lang="ts">
  import Check from '~icons/lucide/shield-check';
  import Failure from '../../ui/Failure.svelte';
  import type { Inspection } from './inspection.svelte';
  import { t } from './messages';
  import SpotNumber from './SpotNumber.svelte';

  let { inspection, complete }: { inspection: Inspection; complete: boolean } = $props();
</script>

<section class="card stack small" data-testid="weaknesses">
  <h2 class="eyebrow">{t('weak')}</h2>
  <Failure error={inspection.error} onretry={() => inspection.check()} />
  <div aria-live="polite">
    {#if !complete}
      <p class="muted">{t('weak.incomplete')}</p>
    {:else if inspection.weaknesses?.length === 0}
      <p class="sound"><Check />{t('weak.none')}</p>
    {:else if inspection.weaknesses}
      <ol class="plain-list">
        {#each inspection.weaknesses as { code, severity, text }, index (index)}
          {const [number, key] = $derived([index + 1, `weakness.${code}`])}
          <li>
            <button
              aria-pressed={inspection.singled === number}
              onclick={() => (inspection.singled = inspection.singled === number ? null : number)}
            >
              <SpotNumber {number} {severity} />
              <span>
                <strong class={severity}>{t(`severity.${severity}`)}</strong>
                {t.has(key) ? t(key) : text}
              </span>
            </button>
          </li>
        {/each}
      </ol>
    {/if}
  </div>
</section>

<style>
  section {
    min-height: 4.4rem;
    gap: var(--space-1);
    padding: var(--space-3);
  }

  .sound {
    display: flex;
    gap: var(--space-2);
    color: var(--good);
    font-weight: 600;
  }

  ol {
    margin-inline: -0.4rem;
  }

  button {
    display: flex;
    gap: var(--space-2);
    width: 100%;
    padding: 0.35rem;
    border: 1px solid transparent;
    border-radius: var(--radius);
    background: none;
    line-height: 1.3;
    text-align: left;
    cursor: pointer;
  }

  button:hover {
    background: var(--sunken);
  }

  button[aria-pressed='true'] {
    border-color: var(--accent);
    background: var(--accent-soft);
  }

  .fatal,
  .serious {
    color: var(--danger);
  }
</style>
