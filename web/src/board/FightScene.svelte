<!-- @component A fight: both pieces turn face up, clash, and the loser falls. It never hides its own square. -->
<script lang="ts">
  import { fade } from 'svelte/transition';
  import { prefersReducedMotion } from 'svelte/motion';
  import Swords from '~icons/lucide/swords';
  import { endsOf, placeIn, type Frame } from './geometry';
  import Piece from './Piece.svelte';
  import { opponentOf, type Fight } from './types';
  import { describeFight } from './words';

  let { fight, frame }: { fight: Fight; frame: Frame } = $props();

  const place = $derived(placeIn(frame, endsOf(fight.move)[1]));
  const fighters = $derived([
    { role: 'attacker', side: fight.side, rank: fight.attacker },
    { role: 'defender', side: opponentOf(fight.side), rank: fight.defender },
  ]);
  const blast = $derived(fight.defender === 'B' && fight.winner !== 'attacker');
</script>

<div class="scene" data-testid="fight" out:fade|global={{ duration: prefersReducedMotion.current ? 0 : 160 }}>
  <div class={['spot', { blast }]} style:--x={place.x} style:--y={place.y}></div>
  <div class={['banner', fight.side, { low: place.y < frame.rows / 2 }]}>
    <div class="fighters">
      {#each fighters as { role, side, rank } (role)}
        <div class={['fighter', role, { fallen: fight.winner !== role }]}>
          <div class="face"><Piece {side} {rank} /></div>
          <div class="back"><Piece {side} rank={null} /></div>
          <svg class="cross" viewBox="0 0 10 10" aria-hidden="true">
            <circle cx="5" cy="5" r="4.6" />
            <path d="m3.2 3.2 3.6 3.6m0-3.6L3.2 6.8" />
          </svg>
        </div>
      {/each}
      <div class={['clash', { blast }]}><Swords width="100%" height="100%" /></div>
    </div>
    <p>{describeFight(fight)}</p>
  </div>
</div>

<style>
  .scene {
    position: absolute;
    inset: 0;
    z-index: 5;
    overflow: hidden;
    border-radius: inherit;
    pointer-events: none;
  }

  .spot {
    position: absolute;
    top: calc(var(--y) * 100% / var(--rows));
    left: calc(var(--x) * 100% / var(--columns));
    width: calc(100% / var(--columns));
    aspect-ratio: 1;
    border-radius: 18%;
    box-shadow:
      0 0 0 0.5cqw var(--gold),
      0 0 3cqw 1cqw #ffdf8ab3;
    outline: 150cqw solid #0a100c4d;
    animation: appear 0.2s both;
  }

  .spot::after,
  .clash::before {
    content: '';
    position: absolute;
    inset: -70%;
    background: radial-gradient(closest-side, #fffef2, #ffd451 45%, #ff7a1a);
    clip-path: polygon(
      50% 0,
      58% 32%,
      82% 14%,
      69% 40%,
      100% 46%,
      70% 57%,
      88% 85%,
      59% 69%,
      48% 100%,
      41% 68%,
      13% 84%,
      30% 57%,
      0 48%,
      31% 41%,
      16% 12%,
      42% 31%
    );
    animation: burst 0.5s 0.62s both ease-out;
  }

  .spot.blast::after,
  .clash.blast::before {
    inset: -190%;
    animation-duration: 0.75s;
  }

  .banner {
    position: absolute;
    inset: 5% 0 auto;
    display: grid;
    justify-items: center;
    gap: 1.6cqw;
    padding: 2.6cqw 5cqw 2.4cqw;
    border-block: 1px solid #e6bd62aa;
    background:
      radial-gradient(45% 130% at 22% 40%, var(--left), transparent),
      radial-gradient(45% 130% at 78% 40%, var(--right), transparent) #101a15;
    box-shadow: 0 1cqw 4cqw #0008;
    color: var(--ivory);
    animation: appear 0.18s both;
  }

  .red {
    --left: #7d1d12;
    --right: #1b3a73;
  }

  .blue {
    --left: #1b3a73;
    --right: #7d1d12;
  }

  .low {
    inset: auto 0 5%;
  }

  .fighters {
    position: relative;
    display: flex;
    gap: 15cqw;
  }

  .fighter {
    --towards: 1;
    position: relative;
    width: 20cqw;
    filter: drop-shadow(0 0 0.5cqw #000c);
    animation: lunge 0.85s both;
  }

  .defender {
    --towards: -1;
  }

  .face {
    animation: turn-up 0.16s 0.24s both ease-out;
  }

  .back {
    position: absolute;
    inset: 0;
    animation: turn-up 0.14s 0.1s both reverse ease-out;
  }

  .fallen .face {
    animation:
      turn-up 0.16s 0.24s both ease-out,
      fall 0.4s 0.72s both var(--ease);
  }

  .cross {
    position: absolute;
    top: -4%;
    right: -10%;
    display: none;
    width: 34%;
    fill: var(--ivory);
    stroke: #1b1a14;
    stroke-linecap: round;
    animation: appear 0.2s 0.85s both;
  }

  .cross circle {
    stroke-width: 0.4;
  }

  .fallen .cross {
    display: block;
  }

  .clash {
    position: absolute;
    inset: 0;
    width: 6.5cqw;
    height: 6.5cqw;
    margin: auto;
    color: var(--gold);
  }

  p {
    font-size: clamp(0.85rem, 2.9cqw, 1.3rem);
    font-weight: 650;
    line-height: 1.25;
    text-align: center;
    text-wrap: balance;
  }

  @keyframes appear {
    from {
      opacity: 0;
    }
  }

  @keyframes turn-up {
    from {
      scale: 0 1.08;
    }
  }

  @keyframes lunge {
    0% {
      translate: calc(var(--towards) * -9cqw);
    }
    25%,
    45% {
      translate: 0;
    }
    62% {
      translate: calc(var(--towards) * -3cqw);
    }
    74% {
      translate: calc(var(--towards) * 8cqw);
    }
  }

  @keyframes fall {
    to {
      filter: saturate(0.55) brightness(0.75);
      transform: rotate(calc(var(--towards) * -11deg)) scale(0.86) translateY(6%);
    }
  }

  @keyframes burst {
    from {
      scale: 0;
    }
    35% {
      opacity: 1;
    }
    to {
      opacity: 0;
      rotate: 25deg;
    }
  }
</style>
