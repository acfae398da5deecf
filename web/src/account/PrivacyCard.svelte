<script lang="ts">
  import { onMount } from 'svelte';
  import { request } from '../api/client';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { fetchAccount } from './access';
  import { t } from './messages';

  const asking = new Task();
  /** Undefined while the server's is not known: a switch that may be wrong is worse than none. */
  let isPrivate: boolean | undefined = $state();

  function load(): void {
    void asking.run(async () => (isPrivate = (await fetchAccount())?.private));
  }

  async function change(wanted: boolean): Promise<void> {
    isPrivate = wanted;
    if (asking.busy) return;
    if (!(await asking.run(() => request('PUT', '/account/settings', { body: { private: wanted } }))))
      isPrivate = undefined;
    // One request at a time, so that the last tap counts.
    else if (isPrivate !== wanted) await change(isPrivate);
  }

  onMount(load);
</script>

<section class="card stack">
  <h2>{t('privacy')}</h2>
  {#if isPrivate !== undefined}
    <Toggle label={t('private')} help={t('private.help')} bind:checked={() => isPrivate === true, change} />
  {/if}
  <Failure error={asking.error} onretry={load} />
</section>

<style>
  section {
    min-height: 8rem;
  }
</style>
