<!-- @component The games that this browser can go on with, those that wait for it first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { myGames } from '../api/games';
  import type { Summary } from '../api/types';
  import { playerName } from '../api/words';
  import { opponentOf } from '../board/types';
  import { armyName } from '../game/terms';
  import { dayAndTime, timeAgo } from '../i18n/format';
  import Button from '../ui/Button.svelte';
  import GameRow from './GameRow.svelte';
  import { t } from './messages';
  import { poll } from './poll';

  const SHOWN = 3;
  const SEATS_ASKED = 200;

  let games: Summary[] = $state.raw([]);
  let all = $state(false);

  function stateOf({ phase, turn, side, players, terms }: Summary): 'yours' | 'setup' | 'resume' | 'waiting' {
    if (terms.opponent === 'local') return 'resume';
    if (phase === 'setup' && !players[side].ready) return 'setup';
    return turn === side ? 'yours' : 'waiting';
  }

  function titleOf(game: Summary): string {
    const enemy = opponentOf(game.side);
    if (game.terms.opponent === 'local') return `${playerName(game, 'red')} – ${playerName(game, 'blue')}`;
    return game.players[enemy].seated ? playerName(game, enemy) : t('unfinished.open');
  }

  function timeOf({ terms, deadline, updated_at }: Summary): string {
    if (!terms.clock?.days || deadline === null) return timeAgo(updated_at);
    return t('unfinished.deadline', { time: dayAndTime(deadline) });
  }

  async function refresh(): Promise<void> {
    const waits = (game: Summary): number => Number(stateOf(game) === 'waiting');
    games = (await myGames(SEATS_ASKED))
      .filter(({ phase }) => phase !== 'over')
      .sort((a, b) => waits(a) - waits(b));
  }

  // When the server is away the list stays as it was; starting a game says what is wrong.
  onMount(() => poll(() => refresh().catch(() => {}), 15_000));
</script>

{#if games.length > 0}
  <section class="card stack">
    <h2>{t('unfinished')}</h2>
    <ul class="plain-list">
      {#each all ? games : games.slice(0, SHOWN) as game (game.id)}
        <GameRow
          href="/game/{game.id}"
          side={opponentOf(game.side)}
          title={titleOf(game)}
          detail="{armyName(game.terms.variant, game.terms.odds)} · {timeOf(game)}"
          badge={t(`unfinished.${stateOf(game)}`)}
          urgent={stateOf(game) !== 'waiting'}
        />
      {/each}
    </ul>
    {#if games.length > SHOWN && !all}
      <Button size="small" onclick={() => (all = true)}>
        {t('unfinished.all', { count: games.length })}
      </Button>
    {/if}
  </section>
{/if}

<style>
  section {
    gap: var(--space-2);
    border-radius: 20px;
    box-shadow: var(--shadow-l);
    color: var(--text);
  }
</style>
