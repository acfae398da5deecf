<!-- @component The games that the player finished or opened from files. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Save from '~icons/lucide/save';
  import Swords from '~icons/lucide/swords';
  import { member } from '../../account/session.svelte';
  import Invitation from '../../analysis/Invitation.svelte';
  import { myGames } from '../../api/games';
  import type { Summary } from '../../api/types';
  import { playerName } from '../../api/words';
  import { linkTo } from '../../app/address';
  import { t as appText } from '../../app/messages';
  import { opponentOf } from '../../board/types';
  import { profileOf } from '../../club/addresses';
  import { timeAgo } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import ImportCard from './ImportCard.svelte';
  import { importedGames } from './imported';
  import ImportedList from './ImportedList.svelte';
  import { t } from './messages';
  import Paged from './Paged.svelte';
  import PastGame from './PastGame.svelte';

  const PAGE = 10;

  const fetching = new Task();
  let played: Summary[] | null = $state.raw(null);

  const me = $derived(member());
  const imported = $derived(importedGames());

  function load(): void {
    void fetching.run(async () => (played = (await myGames()).filter((game) => game.has_record)));
  }

  onMount(load);
</script>

{#snippet playedGame(game: Summary)}
  {const own = $derived(game.terms.opponent === 'local' ? undefined : game.side)}
  <PastGame
    {game}
    {own}
    title={own
      ? playerName(game, opponentOf(own))
      : `${playerName(game, 'red')} – ${playerName(game, 'blue')}`}
    variant={game.terms.variant}
    odds={game.terms.odds}
    plies={game.ply}
    origin={timeAgo(game.updated_at)}
    assisted={game.assisted}
  />
{/snippet}

<Page title={t('title')} lead={t('lead')}>
  {#snippet actions()}
    <Button icon={Save} href="/backup">{appText('backup')}</Button>
  {/snippet}
  <div class="columns">
    <section class="card stack played">
      <h2>{t(me ? 'played.member' : 'played')}</h2>
      {#if fetching.error}
        <Failure error={fetching.error} onretry={load} />
      {:else if !played}
        <p class="row muted" role="status"><Spinner />{t('loading')}</p>
      {:else if played.length === 0}
        <p class="muted">{t('played.none')}</p>
        <div><Button kind="primary" icon={Swords} href="/">{t('played.start')}</Button></div>
      {:else}
        <Paged items={played} size={PAGE} item={playedGame} />
        {#if me}<a href={linkTo(profileOf(me.name))}>{t('played.search')}</a>{/if}
      {/if}
    </section>

    <div class="files stack"><ImportCard /><Invitation /></div>

    {#if imported.length > 0}<ImportedList games={imported} size={PAGE} />{/if}
  </div>
</Page>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    align-items: start;
    gap: var(--space-4);
  }

  .played {
    min-height: 11rem;
  }

  @media (min-width: 800px) {
    .columns {
      grid-template: auto 1fr / minmax(0, 1fr) 21rem;
    }

    .files {
      grid-area: 1 / 2 / 3;
    }
  }
</style>
