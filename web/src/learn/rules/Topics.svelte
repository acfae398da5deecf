<!-- @component Rules, each under a picture of it. -->
<script lang="ts">
  import type { RuleSettings } from '../../api/types';
  import Board from '../../board/Board.svelte';
  import type { Arrow } from '../../board/types';
  import { laidOut } from '../layout';
  import { say } from '../words';
  import type { Topic } from './topics';

  let { topics, settings }: { topics: Topic[]; settings: RuleSettings } = $props();

  const limits = $derived({ crossings: settings.two_squares ?? 0, quiet: settings.quiet_limit ?? 0 });

  function arrowsOf({ allowed = [], refused = [] }: Topic): Arrow[] {
    return [...allowed.map((move) => ({ move })), ...refused.map((move): Arrow => ({ move, tone: 'bad' }))];
  }
</script>

<div class="topics">
  {#each topics as topic (topic.name)}
    {const pieces = $derived([...laidOut('red', topic.red), ...laidOut('blue', topic.blue)])}
    <article>
      <h3>{say(`rule.${topic.name}.title`)}</h3>
      <p>{say(`rule.${topic.name}.text`, limits)}</p>
      <figure>
        <Board
          picture={say(`rule.${topic.name}.picture`)}
          area={topic.area}
          pieces={pieces.map((piece) => ({ ...piece, rank: piece.hidden ? null : piece.rank }))}
          arrows={arrowsOf(topic)}
        >
          {#snippet overlay(square)}
            {#if topic.fallen?.includes(square)}
              <svg viewBox="0 0 10 10">
                <circle cx="5" cy="5" r="4.4" />
                <path d="m3.2 3.2 3.6 3.6m0-3.6L3.2 6.8" />
              </svg>
            {/if}
          {/snippet}
        </Board>
      </figure>
    </article>
  {/each}
</div>

<style>
  .topics {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(15rem, 1fr));
    gap: 1.75rem var(--space-5);
  }

  article {
    display: flex;
    flex-direction: column;
    gap: var(--space-1);
  }

  figure {
    order: -1;
    margin-bottom: var(--space-2);
  }

  h3 {
    font-size: 1.15rem;
  }

  p {
    font-size: 0.94rem;
  }

  svg {
    position: absolute;
    top: -6%;
    right: -10%;
    width: 42%;
    fill: var(--ivory);
    stroke: #1b1a14;
    stroke-linecap: round;
    stroke-width: 1.1;
  }

  circle {
    stroke-width: 0.5;
  }
</style>
