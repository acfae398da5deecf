<!-- @component The finished games of a member that fit a search, a page at a time, and all of them as a file. -->
<script lang="ts">
  import { tick, untrack } from 'svelte';
  import Download from '~icons/lucide/download';
  import { request } from '../api/client';
  import { shownName } from '../api/names';
  import type { PastGame as Game, PastGames } from '../api/rating-types';
  import { computerName } from '../api/words';
  import { opponentOf } from '../board/types';
  import { t as gameText } from '../game/messages';
  import { day, signed } from '../i18n/format';
  import PastGame from '../study/games/PastGame.svelte';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import Failure from '../ui/Failure.svelte';
  import { Task } from '../ui/task.svelte';
  import { profileOf } from './addresses';
  import { t } from './messages';

  let { name, search, first }: { name: string; search: string; first: PastGames } = $props();

  const fetching = new Task();
  let { games, next } = $state(untrack(() => first));
  let list: HTMLElement | undefined = $state();

  function more(): void {
    // New games take the button's place.
    if (list) ignoreSecondTap(list);
    void fetching.run(async () => {
      const [shown, after] = [games.length, encodeURIComponent(next ?? '')];
      const page = await request<PastGames>('GET', `${profileOf(name)}/games?after=${after}&${search}`);
      [games, next] = [[...games, ...page.games], page.next];
      await tick();
      list?.children[shown]?.querySelector('a')?.focus();
    });
  }

  function titleOf({ opponent: { name, member, bot, strength } }: Game): string {
    if (strength) return computerName(strength);
    if (!name) return t('nameless');
    return member && !bot
      ? shownName(name)
      : `${shownName(name)} · ${bot ? t('bot') : gameText('player.guest')}`;
  }

  function originOf({ ended_at, rated, rating_change }: Game): string {
    if (!rated) return day(ended_at);
    return `${day(ended_at)} · ${gameText('rated')}\u00a0${rating_change === null ? '' : signed(rating_change)}`;
  }
</script>

{#if games.length === 0}
  <p class="muted" role="status">{t(search ? 'search.none' : 'games.none')}</p>
{:else}
  <ul class="plain-list" bind:this={list}>
    {#each games as game (game.id)}
      {const { id, side, ending, variant, plies } = $derived(game)}
      {const result = $derived(({ win: side, draw: 'draw', loss: opponentOf(side) } as const)[game.result])}
      <li>
        <PastGame
          game={{ id, result, ending }}
          own={side}
          title={titleOf(game)}
          origin={originOf(game)}
          {variant}
          {plies}
        />
      </li>
    {/each}
  </ul>
  <Failure error={fetching.error} />
  <div class="row">
    {#if next}<Button size="small" busy={fetching.busy} onclick={more}>{t('games.more')}</Button>{/if}
    <Button
      size="small"
      icon={Download}
      href="/api{profileOf(name)}/record?{search}"
      download="vaandel-{name}.vgn"
    >
      {t(search ? 'games.export.found' : 'games.export')}
    </Button>
  </div>
{/if}
