import type { Side } from '../api/types';
import { describeError } from '../api/words';
import { clearAnnouncements, dismissToast, toast } from '../ui/notify.svelte';
import type { Connection } from './connection.svelte';

/** Who may look, where two players share one screen. */
export class Handover {
  /** The side whose player lifted the cover, until their turn ends. */
  looking: Side | null = $state(null);

  constructor(private connection: Connection) {}

  async show(side: Side): Promise<void> {
    try {
      await this.connection.lookAs(side);
      this.looking = side;
    } catch (error) {
      toast(describeError(error), 'danger');
    }
  }

  /** Ends the look once another side is called, and takes with it all that was said during it. */
  call(side: Side | null): void {
    if (this.looking === null || this.looking === side) return;
    this.looking = null;
    clearAnnouncements();
    dismissToast();
  }
}
