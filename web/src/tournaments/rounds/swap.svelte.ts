import { ApiError } from '../../api/client';
import { newKey } from '../../api/keys';
import { shownName } from '../../api/names';
import { describeError } from '../../api/words';
import { announce, toast } from '../../ui/notify.svelte';
import { DOUBLE_TAP_MS } from '../../ui/doubleTap';
import type { Feed } from '../feed.svelte';
import { t } from '../messages';

interface Picked {
  player: number;
  name: string;
}

/** Makes two players change places: one is picked, and then the other. */
export class Swap {
  picked: Picked | null = $state.raw(null);
  #sending = false;
  #last = { place: '', at: -Infinity };

  constructor(
    private feed: Feed,
    private round: number,
  ) {}

  /** `place` names the button, where somebody else may stand by the second half of a double tap. */
  async pick(next: Picked, place: string): Promise<void> {
    const repeated = place === this.#last.place && performance.now() - this.#last.at < DOUBLE_TAP_MS;
    this.#last = { place, at: performance.now() };
    if (repeated || this.#sending) return;

    const first = this.picked;
    this.picked = first ? null : next;
    if (!first || first.player === next.player) return;
    this.#sending = true;
    try {
      const body = { players: [first.player, next.player], key: newKey() };
      await this.feed.write('POST', `/rounds/${this.round}/swap`, body);
      announce(t('swap.done', { first: shownName(first.name), second: shownName(next.name) }));
    } catch (error) {
      const breaksSchedule = error instanceof ApiError && error.code === 'bad-tournament';
      toast(breaksSchedule ? t('swap.refused') : describeError(error), 'danger');
    } finally {
      this.#sending = false;
    }
  }
}
