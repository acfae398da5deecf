<!-- @component Beside a puzzle: how the last move went, the hints, and what to do next. -->
<script lang="ts">
  import ArrowRight from '~icons/lucide/arrow-right';
  import Check from '~icons/lucide/circle-check';
  import Lightbulb from '~icons/lucide/lightbulb';
  import Speech from '~icons/lucide/message-circle-warning';
  import Pointer from '~icons/lucide/pointer';
  import Restart from '~icons/lucide/rotate-ccw';
  import Undo from '~icons/lucide/undo-2';
  import { describeError } from '../api/words';
  import { endsOf } from '../board/geometry';
  import Remark, { type Saying } from '../learn/Remark.svelte';
  import Button from '../ui/Button.svelte';
  import { ignoreSecondTap } from '../ui/doubleTap';
  import { HINT_STEPS, type Attempt } from './attempt.svelte';
  import { t } from './messages';
  import { describeClue, describeVerdict } from './words';

  interface Props {
    attempt: Attempt;
    /** The address of the next puzzle. */
    onward: string;
    /** A button has sent the player back to the board. */
    onresume: () => void;
  }

  let { attempt, onward, onresume }: Props = $props();

  const status = $derived(attempt.state.status);
  const saying = $derived.by((): Saying => {
    const { state, trouble, hint, hintStep } = attempt;
    if (trouble) return { tone: 'warning', text: describeError(trouble), icon: Speech };
    if (status === 'solved') return { tone: 'good', text: describeVerdict(state), icon: Check };
    if (status === 'failed') return { tone: 'warning', text: describeVerdict(state), icon: Speech };
    if (hint) {
      const [from, to] = endsOf(hint.move);
      const idea = hint.clue ? describeClue(hint.clue) : t(`idea.${hint.idea}`);
      const steps = [idea, t('hint.piece', { from }), t('hint.move', { from, to })];
      return { tone: 'calm', text: steps[hintStep - 1] ?? idea, icon: Lightbulb };
    }
    if (state.views[0].ply === 0) return { tone: 'calm', text: t('idle'), icon: Pointer };
    const verb = state.goal.startsWith('take') ? 'take' : 'keep';
    return { tone: 'calm', text: t(`works.${verb}`, { count: state.moves_left }), icon: Check };
  });

  async function hint({ currentTarget }: Event): Promise<void> {
    ignoreSecondTap(currentTarget as HTMLElement);
    await attempt.nextHint();
    if (attempt.hintStep === HINT_STEPS) onresume();
  }

  function restart(): void {
    attempt.restart();
    onresume();
  }

  function takeBack(): void {
    attempt.takeBack();
    onresume();
  }

  const focus = (button: HTMLElement): void => button.focus({ preventScroll: true });
</script>

<Remark {...saying} />
{#key status}
  <div class="buttons" {@attach ignoreSecondTap}>
    {#if status === 'solved'}
      <Button kind="primary" href={onward} {@attach focus}>{t('next')}<ArrowRight /></Button>
    {:else if status === 'failed'}
      <Button kind="primary" icon={Undo} onclick={takeBack} {@attach focus}>{t('again')}</Button>
    {:else}
      <Button icon={Lightbulb} disabled={attempt.hintStep === HINT_STEPS} onclick={hint}>
        {t('hint', { step: attempt.hintStep })}
      </Button>
    {/if}
    <Button icon={Restart} disabled={!attempt.started} onclick={restart}>{t('restart')}</Button>
  </div>
{/key}

<style>
  .buttons {
    display: grid;
    grid-template-columns: auto auto;
    gap: var(--space-2);
  }

  .buttons > :global(.button) {
    padding-inline: var(--space-2);
  }
</style>
