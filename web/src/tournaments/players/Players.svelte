<!-- @component Who takes part. The organiser enters players here, and changes what becomes of them. -->
<script lang="ts">
  import Pencil from '~icons/lucide/pencil';
  import { shownName } from '../../api/names';
  import type { Entrant, TournamentView } from '../../api/tournament-types';
  import MemberName from '../../club/MemberName.svelte';
  import Button from '../../ui/Button.svelte';
  import Tag from '../../ui/Tag.svelte';
  import type { Feed } from '../feed.svelte';
  import { t } from '../messages';
  import { byName } from '../words';
  import AddPlayers from './AddPlayers.svelte';
  import PlayerDialog from './PlayerDialog.svelte';

  let { feed, view }: { feed: Feed; view: TournamentView } = $props();

  let editing: number | null = $state(null);

  const managing = $derived(view.is_organiser && view.phase !== 'finished');
  const edited = $derived(view.players.find(({ player }) => player === editing));

  function statusOf({ withdrawn, next_round, joined, member }: Entrant): string | undefined {
    if (withdrawn) return t('attendance.withdrawn');
    if (next_round !== 'present') return t(`attendance.${next_round}`);
    return view.rated && !(joined && member) ? t('player.unrated') : undefined;
  }
</script>

<section class="card stack">
  <h2>{t('players.count', { count: view.players.length })}</h2>
  {#if managing}<AddPlayers {feed} {view} />{/if}
  {#if view.players.length > 0}
    <ul class="plain-list" aria-label={t('tab.players')}>
      {#each byName(view.players) as entrant (entrant.player)}
        {const name = $derived(shownName(entrant.name))}
        {const status = $derived(statusOf(entrant))}
        <li>
          <p class={{ muted: entrant.withdrawn }}>
            {#if entrant.member && !entrant.deleted}<MemberName name={entrant.name} />{:else}<strong>
                {name}
              </strong>{/if}
            {#if entrant.player === feed.me}<Tag>{t('player.you')}</Tag>{/if}
            {#if status}<span class="muted small">{status}</span>{/if}
          </p>
          {#if managing}
            <span class="screen-only">
              <Button
                kind="quiet"
                icon={Pencil}
                label={t('player.change', { name })}
                onclick={() => (editing = entrant.player)}
              />
            </span>
          {/if}
        </li>
      {/each}
    </ul>
  {/if}
</section>

{#if edited}<PlayerDialog {feed} {view} entrant={edited} onclose={() => (editing = null)} />{/if}

<style>
  ul {
    columns: 17rem;
    column-gap: var(--space-5);
  }

  li {
    display: flex;
    align-items: center;
    min-height: 2.85rem;
    border-top: 1px solid var(--line);
    break-inside: avoid;
  }

  p {
    flex: 1;
    padding-block: var(--space-1);
    line-height: 1.2;
    overflow-wrap: anywhere;
  }

  strong {
    font-weight: 650;
  }

  .small {
    display: block;
  }
</style>
