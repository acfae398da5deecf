<script lang="ts">
  import type { Terms } from '../api/types';
  import { describeClock } from '../api/words';
  import { variantName } from '../board/words';
  import { t } from './messages';
  import OddsList from './OddsList.svelte';
  import { ruleChanges, rulesName } from './terms';

  let { terms }: { terms: Terms } = $props();
</script>

<dl>
  {#if terms.rated}
    <dt class="eyebrow">{t('rated')}</dt>
    <dd><strong>{t('rated.help')}</strong></dd>
  {/if}
  <dt class="eyebrow">{t('terms.army')}</dt>
  <dd>
    <strong>{variantName(terms.variant)}</strong>
    {#if !terms.odds}<p class="muted small">{t(`army.${terms.variant}`)}</p>{/if}
  </dd>
  {#if terms.odds}
    <dt class="eyebrow">{t('terms.odds')}</dt>
    <dd><OddsList odds={terms.odds} /></dd>
  {/if}
  <dt class="eyebrow">{t('terms.rules')}</dt>
  <dd>
    <strong>{rulesName(terms.rules)}</strong>
    {#each ruleChanges(terms.settings) as sentence (sentence)}<p class="muted small">{sentence}</p>{/each}
  </dd>
  <dt class="eyebrow">{t('terms.clock')}</dt>
  <dd>
    <strong>{describeClock(terms.clock)}</strong>
    {#if terms.clock?.setup_minutes}
      <p class="muted small">{t('terms.setup-time', { minutes: terms.clock.setup_minutes })}</p>
    {/if}
  </dd>
  <dt class="eyebrow">{t('terms.aids')}</dt>
  <dd>
    <strong>{t(terms.aids ? 'on' : 'off')}</strong>
    <p class="muted small">{t(terms.aids ? 'aids.on.help' : 'aids.off.help')}</p>
  </dd>
</dl>

<style>
  dl {
    display: grid;
    grid-template-columns: fit-content(30%) 1fr;
    align-items: baseline;
    gap: var(--space-3) var(--space-4);
  }

  dt {
    hyphens: auto;
  }
</style>
