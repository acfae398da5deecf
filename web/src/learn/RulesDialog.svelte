<!-- @component Who beats whom and the illustrated rules, over a game and by that game's settings. -->
<script lang="ts">
  import { PRESETS } from '../api/rules';
  import type { RuleSettings } from '../api/types';
  import { ruleChanges } from '../game/terms';
  import Dialog from '../ui/Dialog.svelte';
  import { t } from './messages';
  import BeatsCard from './rules/BeatsCard.svelte';
  import { limitTopics, playTopics } from './rules/topics';
  import Topics from './rules/Topics.svelte';

  let { open = $bindable(), settings = PRESETS.basic }: { open: boolean; settings?: RuleSettings } = $props();

  const changes = $derived(ruleChanges(settings));
</script>

<Dialog bind:open wide title={t('dialog.title')}>
  <div class="stack">
    <h3 class="eyebrow">{t('card.title')}</h3>
    <BeatsCard {settings} />
  </div>
  {#if changes.length > 0}
    <div class="stack">
      <h3 class="eyebrow">{t('dialog.changes')}</h3>
      <ul>
        {#each changes as change (change)}<li>{change}</li>{/each}
      </ul>
    </div>
  {/if}
  <Topics topics={[...playTopics(settings), ...limitTopics(settings)]} {settings} />
</Dialog>

<style>
  .stack {
    gap: var(--space-1);
  }

  ul {
    padding-left: 1.2em;
    font-size: 0.94rem;
  }
</style>
