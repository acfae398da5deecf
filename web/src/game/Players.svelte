<!-- @component Both players, with their clocks and whether they are there. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import WifiOff from '~icons/lucide/wifi-off';
  import { levelOf, STRONGEST } from '../api/strength';
  import type { Side } from '../api/types';
  import { levelName, playerName } from '../api/words';
  import Piece from '../board/Piece.svelte';
  import { opponentOf } from '../board/types';
  import { sideName } from '../board/words';
  import { announce } from '../ui/notify.svelte';
  import { play } from '../ui/sound';
  import type { Connection } from './connection.svelte';
  import Deadline from './Deadline.svelte';
  import { t } from './messages';
  import { clockFace, remaining } from './time';

  const LOW_MS = 30_000;

  let {
    connection,
    bottom,
    turn = null,
  }: { connection: Connection; bottom: Side; turn?: Side | null } = $props();

  const view = $derived(connection.view);
  const networked = $derived(view.terms.opponent === 'friend' || view.terms.opponent === 'anyone');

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
    {const left = $derived(timeLeft(side))}
    <li class={{ active: side === turn, timed: left !== null }} data-testid="player-{side}">
      <span class="emblem"><Piece {side} rank={null} /></span>
      <span class="who">
        <strong>{nameOf(side)}</strong>
        <span class={['detail', { away: isAway(side) }]}>
          {#if isAway(side)}<WifiOff width="1em" height="1em" />{/if}
          {detailOf(side)}
        </span>
      </span>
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

    .clock {
      font-size: 1.6rem;
    }
  }
</style>
