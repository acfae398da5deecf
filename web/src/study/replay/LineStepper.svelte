<!-- @component Stepping through a line that might have been played, with each step in words. -->
<script lang="ts">
  import Previous from '~icons/lucide/chevron-left';
  import Next from '~icons/lucide/chevron-right';
  import type { LineStep } from '../../api/coach-types';
  import Button from '../../ui/Button.svelte';
  import { announce } from '../../ui/notify.svelte';
  import { t } from './messages';
  import { describeStep } from './words';

  /** `shown` is how many of the steps are on the board. */
  let { steps, shown = $bindable() }: { steps: LineStep[]; shown: number } = $props();

  const words = $derived(shown > 0 ? describeStep(steps[shown - 1]) : t('line.start'));

  function step(by: 1 | -1): void {
    if (shown + by < 0 || shown + by > steps.length) return;
    shown += by;
    announce(words);
  }

  function onkeydown(event: KeyboardEvent): void {
    if (event.key !== 'ArrowLeft' && event.key !== 'ArrowRight') return;
    if (event.altKey || event.ctrlKey || event.metaKey || event.defaultPrevented) return;
    if (document.querySelector('dialog[open]') || event.target instanceof HTMLInputElement) return;
    event.preventDefault();
    step(event.key === 'ArrowRight' ? 1 : -1);
  }
</script>

<svelte:window {onkeydown} />

<!-- The buttons are never disabled, so that they keep the focus at either end. -->
<div class="buttons">
  <Button icon={Previous} label={t('previous')} aria-keyshortcuts="ArrowLeft" onclick={() => step(-1)} />
  <span class="muted small">{t('line.count', { shown, all: steps.length })}</span>
  <Button
    kind={shown < steps.length ? 'primary' : 'plain'}
    icon={Next}
    label={t('next')}
    aria-keyshortcuts="ArrowRight"
    onclick={() => step(1)}
  />
</div>
<p class="small" data-testid="step">{words}</p>

<style>
  .buttons {
    display: grid;
    grid-template-columns: repeat(3, 1fr);
    align-items: center;
    gap: var(--space-1);
    text-align: center;
  }

  p {
    min-height: 2.6em;
    line-height: 1.3;
  }
</style>
