<!-- @component The screen between two players at one device. It lies over a board that holds no ranks. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Eye from '~icons/lucide/eye';
  import type { Side, View } from '../api/types';
  import { playerName } from '../api/words';
  import Piece from '../board/Piece.svelte';
  import Button from '../ui/Button.svelte';
  import { Latch } from './latch.svelte';
  import { t } from './messages';

  let { view, side, onuncover }: { view: View; side: Side; onuncover: () => Promise<void> } = $props();

  const id = $props.id();
  const name = $derived(playerName(view, side));

  const latch = new Latch();
  let heading: HTMLElement;

  onMount(() => {
    // Not the button: a second Enter, or a screen reader's second double tap, would press it.
    heading.focus();
    return latch.watch(window);
  });
</script>

<section class="cover {side}" aria-labelledby="{id}-title">
  <div class="pennant">
    <Piece {side} rank={null} size="15cqw" />
    <h2 id="{id}-title" tabindex="-1" bind:this={heading}>
      {t(view.phase === 'playing' ? 'cover.turn' : 'cover.setup', { name })}
    </h2>
    <p id="{id}-text">{t('cover.text', { name })}</p>
    <Button
      kind="primary"
      size="large"
      icon={Eye}
      aria-describedby="{id}-text"
      aria-disabled={!latch.open}
      onclick={() => latch.open && onuncover()}
    >
      {t('cover.show')}
    </Button>
  </div>
</section>

<style>
  .cover {
    --accent: var(--gold);
    --on-accent: #211804;
    --focus: #fff;
    position: absolute;
    inset: 0;
    container-type: inline-size;
    overflow: hidden;
    border-radius: 1.8%;
    background: #0c1410b8;
  }

  .pennant {
    display: grid;
    align-content: center;
    justify-items: center;
    gap: 2.6cqw;
    width: max(62cqw, 17rem);
    height: 90%;
    margin: 0 auto;
    padding: 0 5cqw 12cqw;
    border-inline: 1cqw double var(--gold);
    background: linear-gradient(
        90deg,
        #0005,
        #0000 14%,
        #ffffff12 30%,
        #0002 48%,
        #ffffff0d 68%,
        #0000 84%,
        #0005
      )
      #16305f;
    clip-path: polygon(0 0, 100% 0, 100% 100%, 50% 86%, 0 100%);
    color: var(--ivory);
    text-align: center;
    animation: unfurl 0.35s var(--ease);
  }

  .red .pennant {
    background-color: #8f2114;
  }

  h2 {
    font-size: max(1.3rem, 5.4cqw);
    outline: none;
    overflow-wrap: anywhere;
  }

  p {
    font-size: max(0.875rem, 2.4cqw);
    overflow-wrap: anywhere;
  }

  @keyframes unfurl {
    from {
      translate: 0 -100%;
    }
  }
</style>
