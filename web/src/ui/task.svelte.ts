/** Whether a request is under way and how the last one failed, for a button and its Notice. */
export class Task {
  busy = $state(false);
  error: unknown = $state.raw(null);

  /** Runs `work`, keeping what it throws in `error`, and says whether it succeeded. */
  async run(work: () => Promise<unknown>): Promise<boolean> {
    this.busy = true;
    try {
      await work();
      this.error = null;
      return true;
    } catch (error) {
      this.error = error;
      return false;
    } finally {
      this.busy = false;
    }
  }
}
