<!-- @component Beside an exercise: how the last move went, and what to do next. Its height does not jump. -->
<script lang="ts">
  import ArrowRight from '~icons/lucide/arrow-right';
  import Check from '~icons/lucide/circle-check';
  import Lightbulb from '~icons/lucide/lightbulb';
  import Speech from '~icons/lucide/message-circle-warning';
  import Pointer from '~icons/lucide/pointer';
  import Restart from '~icons/lucide/rotate-ccw';
  import Undo from '~icons/lucide/undo-2';
  import { describeError } from '../../api/words';
  import { endsOf } from '../../board/geometry';
  import Button from '../../ui/Button.svelte';
  import { t } from '../messages';
  import type { Attempt } from './attempt.svelte';

  interface Props {
    attempt: Attempt;
    /** What to say while nothing is wrong, and once the exercise is solved. */
    idle: string;
    praise: string;
    /** The name of the button that goes on. */
    onward: string;
    ononward: () => void;
    /** A button has changed the board. */
    onresume: () => void;
  }

  let { attempt, idle, praise, onward, ononward, onresume }: Props = $props();

  const { tone, text, Icon } = $derived.by(() => {
    if (attempt.state === 'solved') return { tone: 'good', text: praise, Icon: Check };
    const remark = attempt.trouble ? describeError(attempt.trouble) : attempt.remark;
    if (remark) return { tone: 'warning', text: remark, Icon: Speech };
    if (!attempt.hint) return { tone: 'calm', text: idle, Icon: Pointer };
    const [from, to] = endsOf(attempt.hint);
    return { tone: 'calm', text: t('coach.arrow', { from, to }), Icon: Lightbulb };
  });

  function resuming(action: () => void): () => void {
    return () => {
      action();
      onresume();
    };
  }

  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<div class="remark {tone}" role="status" data-testid="coach">
  <Icon />
  <p>{text}</p>
</div>
<div class="buttons">
  {#if attempt.state === 'solved'}
    <Button kind="primary" onclick={ononward} {@attach focus}>{onward}<ArrowRight /></Button>
  {:else if attempt.state === 'mistaken'}
    <Button kind="primary" icon={Undo} onclick={resuming(() => attempt.takeBack())} {@attach focus}>
      {t('coach.again')}
    </Button>
  {:else if attempt.trouble && !attempt.stage}
    <Button kind="primary" onclick={() => attempt.open().then(onresume)}>{t('coach.again')}</Button>
  {:else}
    <Button icon={Lightbulb} onclick={resuming(() => attempt.guide())}>{t('coach.show')}</Button>
    <Button icon={Restart} disabled={!attempt.started} onclick={resuming(() => attempt.restart())}>
      {t('coach.restart')}
    </Button>
  {/if}
</div>

<style>
  .remark {
    --tone: var(--muted);
    display: flex;
    align-items: center;
    gap: 0.6rem;
    min-height: 3.9rem;
    padding: var(--space-1) var(--space-3);
    border: 1px solid transparent;
    border-radius: var(--radius-l);
    background: var(--sunken);
    font-size: var(--text-s);
    line-height: 1.25;
  }

  .remark > :global(svg) {
    color: var(--tone);
    font-size: 1.15rem;
  }

  .good {
    --tone: var(--good);
  }

  .warning {
    --tone: var(--warning);
  }

  .good,
  .warning {
    border-color: var(--tone);
    background: color-mix(in srgb, var(--tone) 13%, var(--surface));
    font-weight: 600;
  }

  .buttons {
    display: flex;
    gap: var(--space-2);
  }

  .buttons > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }

  @media (min-width: 700px) and (min-height: 600px) {
    .remark {
      min-height: 6.2rem;
      padding-inline: var(--space-4);
      font-size: 1rem;
      line-height: 1.35;
    }
  }
</style>
