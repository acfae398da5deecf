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
  import Remark, { type Saying } from '../Remark.svelte';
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

  const saying = $derived.by((): Saying => {
    if (attempt.state === 'solved') return { tone: 'good', text: praise, icon: Check };
    const remark = attempt.trouble ? describeError(attempt.trouble) : attempt.remark;
    if (remark) return { tone: 'warning', text: remark, icon: Speech };
    if (!attempt.hint) return { tone: 'calm', text: idle, icon: Pointer };
    const [from, to] = endsOf(attempt.hint);
    return { tone: 'calm', text: t('coach.arrow', { from, to }), icon: Lightbulb };
  });

  function resuming(action: () => void): () => void {
    return () => {
      action();
      onresume();
    };
  }

  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<Remark {...saying} />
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
  .buttons {
    display: flex;
    gap: var(--space-2);
  }

  .buttons > :global(.button) {
    flex: 1 1 auto;
    padding-inline: var(--space-2);
  }
</style>
