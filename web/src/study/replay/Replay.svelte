<!-- @component Fetches a finished or imported game, and opens it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ApiError, request } from '../../api/client';
  import type { Replay } from '../../api/coach-types';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import Analysis from './Analysis.svelte';
  import { t } from './messages';

  let { id }: { id: string } = $props();

  const fetching = new Task();
  let replay: Replay | null = $state.raw(null);

  const refusal = $derived(
    fetching.error instanceof ApiError && !fetching.error.passing ? fetching.error : null,
  );

  function load(): void {
    void fetching.run(async () => (replay = await request<Replay>('GET', `/replays/${id}`)));
  }

  onMount(load);
</script>

{#if replay}
  <Analysis {replay} />
{:else if fetching.error}
  <Page title={t('title')} narrow>
    <Failure error={fetching.error} onretry={refusal ? undefined : load} />
    <div class="row">
      {#if refusal?.code === 'game-not-over'}
        <Button kind="primary" href="/game/{id}">{t('watch')}</Button>
      {/if}
      <Button href="/games">{t('back')}</Button>
    </div>
  </Page>
{:else}
  <p class="row muted" role="status"><Spinner />{t('loading')}</p>
{/if}

<style>
  p {
    justify-content: center;
    padding-top: 35dvh;
  }
</style>
