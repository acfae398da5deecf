<!-- @component Who did what, newest first. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { TournamentLog, TournamentView } from '../../api/tournament-types';
  import { dayAndTime } from '../../i18n/format';
  import { t } from '../messages';
  import MorePages from '../MorePages.svelte';
  import { Pages } from '../pages.svelte';
  import { describeActor, describeEntry } from './log';

  let { view }: { view: TournamentView } = $props();

  const pages = untrack(() => new Pages<TournamentLog>(`/tournaments/${view.id}/log`, 'before'));
  const version = $derived(view.version);

  // Whoever has gone back in time is left to read in peace.
  $effect(() => {
    void version;
    untrack(() => pages.loaded.length > 1 || pages.first());
  });
</script>

<section class="card stack">
  <h2>{t('tab.log')}</h2>
  <ol class="plain-list">
    {#each pages.loaded.flatMap((page) => page.entries) as entry (entry.number)}
      <li>
        <p>{describeEntry(entry)}</p>
        <p class="muted small">{describeActor(entry)} · {dayAndTime(entry.at)}</p>
      </li>
    {/each}
  </ol>
  <MorePages {pages} />
</section>

<style>
  li {
    padding-block: var(--space-2);
    border-top: 1px solid var(--line);
    line-height: 1.3;
    overflow-wrap: anywhere;
  }
</style>
