<!-- @component Every line that was tried, each from where it parts with the others. -->
<script lang="ts">
  import Trash from '~icons/lucide/trash-2';
  import Button from '../ui/Button.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import type { Analysis } from './analysis';
  import { forkOf } from './lines';
  import { t } from './messages';

  const PLIES_SHOWN = 6;

  interface Props {
    analysis: Analysis;
    onpick: (line: number, ply: number) => void;
    ondrop: (line: number) => void;
  }

  let { analysis, onpick, ondrop }: Props = $props();

  let asking = $state(false);
  let doomed = $state(0);

  const { lines } = $derived(analysis);
  const gap = $derived(analysis.position.turn === 'blue' ? 1 : 0);
  const rows = $derived(
    lines.map((moves, line) => {
      const fork = forkOf(lines, line);
      const number = Math.floor((fork + gap) / 2) + 1 + ((fork + gap) % 2 ? '…' : '.');
      const rest = moves.length > fork + PLIES_SHOWN ? ' …' : '';
      return { fork, number, text: moves.slice(fork, fork + PLIES_SHOWN).join(' ') + rest };
    }),
  );
</script>

<section class="card" data-testid="lines">
  <h2 class="eyebrow">{t('lines')}</h2>
  <ol class="plain-list">
    {#each rows as { fork, number, text }, line (line)}
      <li>
        <button class="line" aria-current={line === analysis.line} onclick={() => onpick(line, fork + 1)}>
          <span class="muted">{number}</span>
          {text}
        </button>
        <Button
          size="small"
          kind="quiet"
          icon={Trash}
          label={t('lines.drop', { number: line + 1 })}
          onclick={() => ([doomed, asking] = [line, true])}
        />
      </li>
    {/each}
  </ol>
</section>

<Confirm
  bind:open={asking}
  title={t('lines.drop', { number: doomed + 1 })}
  text={t('lines.drop.text', { moves: `${rows[doomed]?.number} ${rows[doomed]?.text}` })}
  action={t('lines.drop.action')}
  onconfirm={() => ondrop(doomed)}
/>

<style>
  section {
    padding: var(--space-2) var(--space-1) var(--space-1);
  }

  h2 {
    padding-inline: var(--space-2);
  }

  ol {
    max-height: 7.6rem;
    overflow: hidden auto;
    scrollbar-width: thin;
  }

  li {
    display: flex;
  }

  .line {
    flex: 1;
    min-width: 0;
    padding: 0 var(--space-2);
    overflow: hidden;
    border: 0;
    border-radius: 8px;
    outline-offset: -3px;
    background: none;
    font-size: var(--text-s);
    font-variant-numeric: tabular-nums;
    text-align: start;
    text-overflow: ellipsis;
    white-space: nowrap;
    cursor: pointer;
  }

  .line:hover {
    background: var(--sunken);
  }

  .line[aria-current='true'] {
    background: var(--accent-soft);
    font-weight: 700;
  }
</style>
