<!-- @component Fetches a finished or imported game, and opens it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { member } from '../../account/session.svelte';
  import { ApiError, request } from '../../api/client';
  import type { Replay } from '../../api/coach-types';
  import type { View } from '../../api/types';
  import { ACCOUNT_TOKEN, addSeats, seatAt } from '../../storage/seats';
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

  /** The account's side in a game that this browser has never opened. */
  async function findSeat(): Promise<void> {
    const view = await request<View>('GET', `/games/${id}`).catch(() => null);
    if (view?.side && view.terms.opponent !== 'local')
      addSeats([{ id, side: view.side, token: ACCOUNT_TOKEN }]);
  }

  function load(): void {
    void fetching.run(async () => {
      if (member() && !seatAt(id)) await findSeat();
      replay = await request<Replay>('GET', `/replays/${id}`, { token: seatAt(id)?.token });
    });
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
