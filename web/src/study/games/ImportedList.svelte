<!-- @component The games opened from files, to search and to remove. A file of many games takes one line until it is unfolded. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Unfolded from '~icons/lucide/chevron-down';
  import Folded from '~icons/lucide/chevron-right';
  import Trash from '~icons/lucide/trash-2';
  import type { ImportedGame } from '../../api/coach-types';
  import { sideName } from '../../board/words';
  import Button from '../../ui/Button.svelte';
  import Confirm from '../../ui/Confirm.svelte';
  import TextField from '../../ui/TextField.svelte';
  import { recordedName } from '../names';
  import { byFile, forgetImported, type ImportedFile } from './imported';
  import { t } from './messages';
  import Paged from './Paged.svelte';
  import PastGame from './PastGame.svelte';
  import { search } from './search';

  let { games, size }: { games: ImportedGame[]; size: number } = $props();

  const unfolded = new SvelteSet<string>();
  let query = $state('');
  /** The games that the player is asked about. */
  let removing: ImportedGame[] = $state.raw([]);

  const found = $derived(search(games, query));
</script>

{#snippet remove(name: string, chosen: ImportedGame[])}
  <Button kind="quiet" icon={Trash} label={t('remove.named', { name })} onclick={() => (removing = chosen)} />
{/snippet}

{#snippet gameLine(game: ImportedGame)}
  {const [red, blue] = $derived([game.names.red, game.names.blue].map(recordedName))}
  {const named = $derived(red || blue)}
  {const title = $derived(named ? `${red || sideName('red')} – ${blue || sideName('blue')}` : game.source)}
  <div class="line">
    <PastGame
      {game}
      {title}
      variant={game.variant}
      plies={game.plies}
      origin={[game.date, named && game.source].filter(Boolean).join(' · ')}
    />
    {@render remove(title, [game])}
  </div>
{/snippet}

{#snippet fileLine({ name, games }: ImportedFile)}
  {#if games.length === 1}
    {@render gameLine(games[0])}
  {:else}
    {const open = $derived(unfolded.has(name))}
    <div class="line">
      <button class="file" aria-expanded={open} onclick={() => unfolded.delete(name) || unfolded.add(name)}>
        {#if open}<Unfolded />{:else}<Folded />{/if}
        <strong>{name}</strong>
        <span class="muted small">{t('imported.count', { count: games.length })}</span>
      </button>
      {@render remove(name, games)}
    </div>
    {#if open}<div class="inside stack"><Paged items={games} {size} item={gameLine} /></div>{/if}
  {/if}
{/snippet}

<section class="card stack" data-testid="imported">
  <h2>{t('imported')}</h2>
  <TextField type="search" label={t('imported.search')} bind:value={query} />
  <p class="muted small" role="status">{t('imported.count', { count: found.length })}</p>
  {#if query.trim()}
    <Paged items={found} {size} item={gameLine} />
  {:else}
    <Paged items={byFile(games)} {size} item={fileLine} />
  {/if}
  {#if found.length > 0}
    <Button size="small" kind="quiet" icon={Trash} onclick={() => (removing = found)}>
      {t(found === games ? 'imported.clear' : 'remove.found')}
    </Button>
  {/if}
</section>

<Confirm
  bind:open={() => removing.length > 0, (open) => open || (removing = [])}
  title={t('remove.title', { count: removing.length })}
  text={t('remove.text')}
  action={t('remove')}
  onconfirm={() => forgetImported(removing)}
/>

<style>
  .line {
    display: grid;
    grid-template-columns: minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-2);
  }

  .file {
    display: grid;
    grid-template-columns: 2.6rem minmax(0, 1fr) auto;
    align-items: center;
    gap: var(--space-3);
    min-height: 3.2rem;
    margin-inline: calc(-1 * var(--space-2));
    padding: 0 var(--space-2);
    border: 0;
    border-radius: var(--radius);
    background: none;
    text-align: left;
    overflow-wrap: anywhere;
    cursor: pointer;

    &:hover {
      background: var(--sunken);
    }
  }

  .file > :global(svg) {
    justify-self: center;
  }

  /* On a phone the names need the emblem's room. */
  @media (max-width: 480px) {
    .line > :global(a) {
      grid-template: 'title outcome' 'details details' / minmax(0, 1fr) auto;
    }

    .line > :global(a > svg) {
      display: none;
    }

    .file {
      grid-template-columns: auto minmax(0, 1fr) auto;
    }
  }

  .inside {
    padding-left: var(--space-3);
    border-left: 2px solid var(--line);
  }
</style>
