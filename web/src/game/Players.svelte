<!-- @component Both players, with their clocks and whether they are there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Bot from '~icons/lucide/bot';
  import Shield from '~icons/lucide/shield-check';
  import WifiOff from '~icons/lucide/wifi-off';
  import { member } from '../account/session.svelte';
  import { levelOf, STRONGEST } from '../api/strength';
  import type { Side } from '../api/types';
  import { levelName, playerName } from '../api/words';
  import { linkTo } from '../app/address';
  import Piece from '../board/Piece.svelte';
  import { opponentOf } from '../board/types';
  import { sideName } from '../board/words';
  import { profileOf } from '../club/addresses';
  import { isNetworked } from '../home/choices';
  import { signed } from '../i18n/format';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import type { Connection } from './connection.svelte';
  import Deadline from './Deadline.svelte';
  import { t } from './messages';
  import { speech } from './phrases.svelte';
  import { clockFace, remaining } from './time';

  const LOW_MS = 30_000;

  let {
    connection,
    bottom,
    turn = null,
  }: { connection: Connection; bottom: Side; turn?: Side | null } = $props();

  const view = $derived(connection.view);
  const networked = $derived(isNetworked(view.terms.opponent));

  const pressed = $derived(view.phase !== 'over' && !!view.side && (timeLeft(view.side) ?? LOW_MS) < LOW_MS);

  $effect(() => {
    if (!pressed) return;
    untrack(() => {
      play('hurry');
      announce(t('clock.low', { seconds: LOW_MS / 1000 }));
    });
  });

  function timeLeft(side: Side): number | null {
    const { clocks, phase, players } = view;
    if (!clocks) return null;
    if (phase === 'setup' && clocks.setup !== null) {
      if (players[side].ready) return null;
      return clocks.paused ? clocks.setup : remaining(clocks.setup, connection.arrived);
    }
    return clocks.running === side ? remaining(clocks[side], connection.arrived) : clocks[side];
  }

  function nameOf(side: Side): string {
    const { name, computer } = view.players[side];
    if (computer) return t('player.computer');
    return !name && side === view.side && !connection.shared ? t('player.you') : playerName(view, side);
  }

  function isAway(side: Side): boolean {
    const { seated, connected } = view.players[side];
    return networked && seated && (side === view.side ? !connection.online : !connected);
  }

  function computerDetail(strength: number): string {
    const level = levelOf(strength);
    return level
      ? t('player.level', { level, name: levelName(level) })
      : t('player.strength', { strength, most: STRONGEST });
  }

  /** What tells a member from a guest. Among guests alone there is nothing to tell. */
  function standingOf(side: Side): string {
    const { players } = view;
    if (!networked || !players[side].seated) return '';
    if (!players[side].member) return member() || players[opponentOf(side)].member ? t('player.guest') : '';
    return [players[side].bot && t('player.bot'), ratingOf(side)].filter(Boolean).join(' ');
  }

  function ratingOf(side: Side): string {
    const held = connection.ratings?.[side];
    if (!held) return '';
    return `${held.rating}${held.provisional ? '?' : ''}${held.change === null ? '' : ` ${signed(held.change)}`}`;
  }

  function detailOf(side: Side): string {
    const { computer, seated, ready } = view.players[side];
    if (computer) return computerDetail(view.terms.strength ?? STRONGEST);
    if (!seated) return t('player.absent');
    if (isAway(side)) return t('player.away');
    if (view.phase === 'waiting' || view.phase === 'setup')
      return t(ready ? 'player.ready' : 'player.arranging');
    if (networked && side !== view.side) return t('player.connected');
    return nameOf(side) === sideName(side) ? '' : sideName(side);
  }
</script>

<ul class="plain-list">
  {#each [opponentOf(bottom), bottom] as side (side)}
    {const player = $derived(view.players[side])}
    {const left = $derived(timeLeft(side))}
    {const details = $derived([standingOf(side), detailOf(side)].filter(Boolean))}
    <li class={{ active: side === turn, timed: left !== null }} data-testid="player-{side}">
      <span class="emblem"><Piece {side} rank={null} /></span>
      <span class="who">
        <strong>
          {#if player.member}
            {const Mark = $derived(player.bot ? Bot : Shield)}
            <span class="mark" role="img" aria-label={t('player.member')} title={t('player.member')}>
              <Mark width="1em" height="1em" />
            </span>
          {/if}
          <!-- No link during a player's own game, where a stray tap would cost time. -->
          {#if player.member && player.name && (view.phase === 'over' || !view.side)}
            <a href={linkTo(profileOf(player.name))}>{nameOf(side)}</a>
          {:else}{nameOf(side)}{/if}
        </strong>
        <span class={['detail', { away: isAway(side) }]}>
          {#if isAway(side)}<WifiOff width="1em" height="1em" />{/if}
          {(isAway(side) ? details.toReversed() : details).join(' · ')}
        </span>
      </span>
      {#if speech[side]}<q>{t(`phrase.${speech[side]}`)}</q>{/if}
      {#if left !== null}
        <span class={['clock', { low: left < LOW_MS }]} role="timer">{clockFace(left)}</span>
      {/if}
    </li>
  {/each}
</ul>
<Deadline {view} />

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 1fr));
    gap: var(--space-2);
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.4rem;
    height: 2.75rem;
    padding: 0 0.4rem;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--surface);
  }

  .active {
    border-color: var(--accent);
    box-shadow: inset 0 -3px var(--accent);
  }

  .emblem {
    flex: none;
    width: 1.9rem;
  }

  .timed .emblem {
    width: 1.3rem;
  }

  .who {
    display: grid;
    flex: 1;
    font-size: 0.94rem;
    line-height: 1.15;
  }

  .timed .who {
    font-size: clamp(0.8rem, 3.6vw, 1em);
  }

  .who > * {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  .detail {
    color: var(--muted);
    font-size: 0.75rem;
  }

  a {
    color: inherit;
    text-decoration-color: var(--line-strong);
  }

  .mark {
    color: var(--accent);
    vertical-align: -0.14em;
  }

  .who:has(+ q) {
    opacity: 0;
  }

  /* Over the name: anywhere else it would hide a clock or a square. */
  q {
    position: absolute;
    left: 0.25rem;
    padding: 0.4rem 0.55rem;
    border-radius: 12px 12px 12px 2px;
    background: var(--gold);
    box-shadow: 0 2px 6px #0005;
    color: var(--night);
    font-size: clamp(0.8rem, 3.6vw, 1.05rem);
    font-weight: 700;
    quotes: none;
    white-space: nowrap;
    animation: pop 0.25s var(--ease);
  }

  @keyframes pop {
    from {
      scale: 0.6;
    }
  }

  .away {
    color: var(--danger);
    font-weight: 650;
  }

  .clock {
    padding: 0 0.2rem;
    border-radius: 6px;
    font-size: 1.05rem;
    font-variant-numeric: tabular-nums;
    font-weight: 700;
    white-space: nowrap;
  }

  .low {
    background: var(--danger);
    color: var(--surface);
  }

  @media (orientation: landscape) {
    ul {
      grid-template-columns: minmax(0, 1fr);
      gap: var(--space-1);
    }
  }

  @media (orientation: landscape) and (min-height: 600px) {
    li {
      gap: var(--space-3);
      height: 3.5rem;
      padding: 0 var(--space-3);
      border-radius: 14px;
    }

    .emblem,
    .timed .emblem {
      width: 2.3rem;
    }

    .who {
      font-size: 1.05rem;
    }

    .detail {
      font-size: 0.8rem;
    }

    q {
      left: 3.4rem;
      padding: 0.65rem var(--space-4);
    }

    .clock {
      font-size: 1.6rem;
    }
  }
</style>
