<!-- @component Warns that what is on show may be out of date. It floats, so that no button moves. -->
<script lang="ts">
  import Notice from '../../ui/Notice.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';

  let { feed }: { feed: Feed } = $props();
</script>

{#if feed.error}<div class="screen-only"><Notice tone="warning">{t('stale')}</Notice></div>{/if}

<style>
  div {
    position: fixed;
    inset: var(--space-2) var(--space-2) auto;
    z-index: 15;
    width: fit-content;
    margin-inline: auto;
    pointer-events: none;
  }
</style>
