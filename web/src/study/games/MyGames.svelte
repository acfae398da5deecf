<!-- @component The games that this browser finished or opened from files. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Swords from '~icons/lucide/swords';
  import Trash from '~icons/lucide/trash-2';
  import { myGames } from '../../api/games';
  import type { Summary } from '../../api/types';
  import { playerName } from '../../api/words';
  import { opponentOf } from '../../board/types';
  import { sideName } from '../../board/words';
  import { timeAgo } from '../../i18n/format';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import Failure from '../../ui/Failure.svelte';
  import Page from '../../ui/Page.svelte';
  import Spinner from '../../ui/Spinner.svelte';
  import { Task } from '../../ui/task.svelte';
  import ImportCard from './ImportCard.svelte';
  import { forgetImported, importedGames } from './imported';
  import { t } from './messages';
  import Paged from './Paged.svelte';
  import PastGame from './PastGame.svelte';

  const PAGE = 10;

  const fetching = new Task();
  let played: Summary[] | null = $state.raw(null);
  let clearing = $state(false);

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
    plies={game.ply}
    origin={timeAgo(game.updated_at)}
    assisted={game.assisted}
  />
{/snippet}

<Page title={t('title')} lead={t('lead')}>
  <div class="columns">
    <section class="card stack played">
      <h2>{t('played')}</h2>
      {#if fetching.error}
        <Failure error={fetching.error} onretry={load} />
      {:else if !played}
        <p class="row muted" role="status"><Spinner />{t('loading')}</p>
      {:else if played.length === 0}
        <p class="muted">{t('played.none')}</p>
        <div><Button kind="primary" icon={Swords} href="/">{t('played.start')}</Button></div>
      {:else}
        <Paged items={played} size={PAGE} item={playedGame} />
      {/if}
    </section>

    <div class="files"><ImportCard /></div>

    {#if importedGames().length > 0}
      <section class="card stack">
        <h2>{t('imported')}</h2>
        <Paged items={importedGames()} size={PAGE}>
          {#snippet item(game)}
            {const { red, blue } = $derived(game.names)}
            {const named = $derived(red || blue)}
            <PastGame
              {game}
              title={named ? `${red || sideName('red')} – ${blue || sideName('blue')}` : game.source}
              variant={game.variant}
              plies={game.plies}
              origin={named ? game.source : game.date}
            />
          {/snippet}
        </Paged>
        <Button size="small" kind="quiet" icon={Trash} onclick={() => (clearing = true)}>
          {t('imported.clear')}
        </Button>
      </section>
    {/if}
  </div>
</Page>

<Confirm
  bind:open={clearing}
  title={t('imported.clear')}
  text={t('imported.clear.text')}
  action={t('imported.clear')}
  onconfirm={forgetImported}
/>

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
