<!-- @component Stepping through the game, by button, key and wheel. -->
<script lang="ts">
  import Flip from '~icons/lucide/arrow-down-up';
  import First from '~icons/lucide/chevron-first';
  import Last from '~icons/lucide/chevron-last';
  import Previous from '~icons/lucide/chevron-left';
  import Next from '~icons/lucide/chevron-right';
  import Pause from '~icons/lucide/pause';
  import Play from '~icons/lucide/play';
  import Button from '../../ui/Button.svelte';
  import type { Cursor } from './cursor.svelte';
  import { t } from './messages';

  /** A mouse wheel's notch is more than this, and a touchpad needs several events to reach it. */
  const WHEEL_STEP = 40;

  type Stepper = Pick<Cursor, 'go' | 'step' | 'play' | 'pause' | 'playing'>;

  let { cursor, onflip }: { cursor: Stepper; onflip: () => void } = $props();

  let wheeled = 0;

  const KEYS: Record<string, (() => void) | undefined> = {
    Home: () => cursor.go(0),
    ArrowLeft: () => cursor.step(-1),
    ArrowRight: () => cursor.step(1),
    End: () => cursor.go(Infinity),
  };

  function onkeydown(event: KeyboardEvent): void {
    const act = KEYS[event.key];
    if (!act || event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (document.querySelector('dialog[open]') || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    act();
  }

  /** The wheel steps over the board, unless the page needs it for scrolling. */
  function onwheel({ target, deltaY, ctrlKey }: WheelEvent): void {
    const scrolls = document.documentElement.scrollHeight > innerHeight;
    if (scrolls || ctrlKey || !(target as Element).matches('[data-square]')) return;
    wheeled += deltaY;
    if (Math.abs(wheeled) < WHEEL_STEP) return;
    cursor.step(wheeled > 0 ? 1 : -1);
    wheeled = 0;
  }

  /** Squares and options have a use for the arrow keys, which only those who came by keyboard expect. */
  function onclick(event: MouseEvent): void {
    const target = event.target as HTMLElement;
    if (event.detail > 0 && target.matches('[data-square], [type="radio"]') && !target.closest('dialog'))
      target.blur();
  }
</script>

<svelte:window {onkeydown} {onclick} {onwheel} />

<div>
  <Button icon={First} label={t('first')} aria-keyshortcuts="Home" onclick={KEYS.Home} />
  <Button icon={Previous} label={t('previous')} aria-keyshortcuts="ArrowLeft" onclick={KEYS.ArrowLeft} />
  <Button
    icon={cursor.playing ? Pause : Play}
    label={t(cursor.playing ? 'pause' : 'play')}
    onclick={() => (cursor.playing ? cursor.pause() : cursor.play())}
  />
  <Button
    kind="primary"
    icon={Next}
    label={t('next')}
    aria-keyshortcuts="ArrowRight"
    onclick={KEYS.ArrowRight}
  />
  <Button icon={Last} label={t('last')} aria-keyshortcuts="End" onclick={KEYS.End} />
  <Button kind="quiet" icon={Flip} label={t('flip')} onclick={onflip} />
</div>

<style>
  div {
    display: grid;
    grid-template-columns: 1fr 1.2fr 1fr 1.2fr 1fr 1fr;
    gap: var(--space-1);
  }

  div > :global(button.button) {
    min-width: 0;
  }
</style>
