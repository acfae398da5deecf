<!-- @component Decides when to check the session, and when to bring this browser and the account in step. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ApiError, isSignedOut, onSignedOut } from '../api/client';
  import { describeError } from '../api/words';
  import { inbox } from '../club/challenges.svelte';
  import { toast } from '../ui/notify.svelte';
  import { checkSession } from './access';
  import { t } from './messages';
  import { isSynced, sync } from './sync';

  const SETTLE_MS = 1000;
  const RETRY_MS = 5000;
  /** Other devices' changes are fetched at most this often, since our own set that off too. */
  const LOOK_MS = 10_000;

  let timer: ReturnType<typeof setTimeout> | undefined;
  let lookedAt = -Infinity;
  let mustLook = false;
  /** A refusal is told once, and not again at every change. */
  let isTold = false;

  function after(delay: number): void {
    clearTimeout(timer);
    timer = setTimeout(run, delay);
  }

  async function run(): Promise<void> {
    const looking = mustLook;
    mustLook = false;
    try {
      if (looking) await checkSession();
      await sync(looking);
      isTold = false;
    } catch (error) {
      mustLook ||= looking;
      if (error instanceof ApiError && (error.passing || error.code === 'stale-version')) after(RETRY_MS);
      else if (!isTold && !isSignedOut(error)) {
        isTold = true;
        toast(t('unsaved.refused', { cause: describeError(error) }), 'danger');
      }
    }
  }

  function look(): void {
    [mustLook, lookedAt] = [true, performance.now()];
    after(0);
  }

  $effect(() => {
    if (!isSynced() && !mustLook) after(SETTLE_MS);
  });

  $effect(() => {
    void inbox.version;
    const waiting = setTimeout(look, Math.max(0, lookedAt + LOOK_MS - performance.now()));
    return () => clearTimeout(waiting);
  });

  onMount(() => onSignedOut(() => void checkSession().catch(() => {})));
  onMount(() => () => clearTimeout(timer));
</script>

<svelte:document onvisibilitychange={() => (document.hidden ? after(0) : look())} />
<svelte:window ononline={look} />
