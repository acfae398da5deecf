<script lang="ts">
  import type { Watchable } from '../api/member-types';
  import { playerName } from '../api/words';
  import { summarise } from '../game/terms';
  import GameRow from '../home/GameRow.svelte';
  import Awaited from './Awaited.svelte';
  import { Latest } from './latest.svelte';
  import { t } from './messages';

  const watchable = new Latest<Watchable>(() => '/watchable', 10_000);
</script>

<section class="card stack">
  <h2>{t('watch')}</h2>
  <Awaited latest={watchable}>
    {#snippet children({ games })}
      {#if games.length === 0}
        <p class="muted">{t('watch.none')}</p>
      {:else}
        <ul class="plain-list">
          {#each games as game (game.id)}
            <GameRow
              href="/game/{game.id}"
              side={game.ply % 2 ? 'blue' : 'red'}
              title="{playerName(game, 'red')} – {playerName(game, 'blue')}"
              detail="{summarise(game.terms)} · {t('watch.move', { number: Math.floor(game.ply / 2) + 1 })}"
              badge={t('watch.go')}
            />
          {/each}
        </ul>
      {/if}
    {/snippet}
  </Awaited>
</section>
