<!-- @component Fetches the engine behind the first screen, shows how far that is, and tells of its failures. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import type { Answer } from '../api/transport';
  import { describeCode } from '../api/words';
  import { toast } from '../ui/notify.svelte';
  import { download } from './download.svelte';
  import { computer } from './lanes';
  import { t } from './messages';
  import { keepForOffline } from './offline';

  function tell(event: Event): void {
    toast(describeCode(JSON.parse((event as CustomEvent<Answer>).detail.text).code), 'danger');
  }

  onMount(() => {
    // A failure is told by the first request that needs the engine.
    download.module().catch(() => {});
    computer.addEventListener('error', tell);
  });

  // Afterwards, so that the engine is fetched once and comes from the browser's cache the second time.
  $effect(() => {
    if (download.isComplete) keepForOffline().catch(() => {});
  });
</script>

{#if download.progress !== null}
  <aside class="small" aria-label={t('loading')}>
    <span aria-hidden="true">{t('loading.progress', { share: download.progress })}</span>
    <progress aria-label={t('loading')} value={download.progress}></progress>
  </aside>
{/if}

<style>
  aside {
    position: fixed;
    inset: auto 0 0;
    z-index: 20;
    display: flex;
    gap: var(--space-3);
    align-items: center;
    padding: 0.2rem var(--space-3) max(0.2rem, env(safe-area-inset-bottom));
    background: var(--surface);
    font-variant-numeric: tabular-nums;
    pointer-events: none;
    /* From the cache it comes at once, and a flash would only distract. */
    animation: wait 0.5s;
  }

  progress {
    flex: 1;
    min-width: 3rem;
    accent-color: var(--accent);
  }

  @keyframes wait {
    from,
    to {
      visibility: hidden;
    }
  }
</style>
