<!-- @component The games that wait for anyone. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { request } from '../api/client';
  import { shownName } from '../api/names';
  import type { Lobby, OpenGame } from '../api/types';
  import { opponentOf } from '../board/types';
  import { t as gameText } from '../game/messages';
  import { summarise } from '../game/terms';
  import { seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import GameRow from './GameRow.svelte';
  import { t } from './messages';
  import { poll } from './poll';

  /** Without it, an empty lobby takes no room. */
  let { oncomputer }: { oncomputer?: () => void } = $props();

  const asking = new Task();
  let games: OpenGame[] | undefined = $state.raw();

  async function refresh(): Promise<void> {
    games = (await request<Lobby>('GET', '/lobby')).games.filter(({ id }) => !seatAt(id));
  }

  onMount(() => poll(() => asking.run(refresh), 3000));
</script>

{#if oncomputer || games?.length}
  <section>
    <h2 class="eyebrow">{t('lobby')}</h2>
    {#if asking.error}
      <Failure error={asking.error} />
    {:else if games?.length}
      <ul class="plain-list">
        {#each games as { id, name, side, terms, member, bot } (id)}
          <GameRow
            href="/game/{id}#join"
            side={opponentOf(side)}
            title={shownName(name) || t('lobby.anonymous')}
            detail={[member && gameText(bot ? 'player.bot' : 'player.member'), summarise(terms)]
              .filter(Boolean)
              .join(' · ')}
            badge={t('lobby.join')}
            urgent
          />
        {/each}
      </ul>
    {:else if games}
      <div class="row">
        <p>{t('lobby.empty')}</p>
        <Button size="small" onclick={oncomputer}>{t('start.computer')}</Button>
      </div>
    {/if}
  </section>
{/if}

<style>
  section {
    min-height: 4.4rem;
  }

  ul {
    max-height: 14rem;
    margin-inline: calc(-1 * var(--space-2));
    padding: var(--space-1) var(--space-2);
    overflow-y: auto;
  }

  .row {
    justify-content: space-between;
    margin-top: var(--space-2);
  }
</style>
