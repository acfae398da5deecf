<!-- @component Signs out, once the account has all that this browser is about to forget. -->
<script lang="ts">
  import LogOut from '~icons/lucide/log-out';
  import { describeError } from '../api/words';
  import { router } from '../app/router.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/notify.svelte';
  import { Task } from '../ui/task.svelte';
  import { signOut } from './access';
  import { t } from './messages';
  import { isSynced, sync } from './sync';

  const leaving = new Task();
  let warning = $state(false);

  async function leave(anyway: boolean): Promise<void> {
    await leaving.run(async () => {
      if (!anyway) await sync(false).catch(() => {});
      warning = !anyway && !isSynced();
      if (warning) return;
      await signOut();
      await router.go('/');
      toast(t('sign-out.done'), 'good');
    });
    if (leaving.error) toast(`${t('sign-out.failed')} ${describeError(leaving.error)}`, 'danger');
  }
</script>

<Button icon={LogOut} busy={leaving.busy} onclick={() => leave(false)}>{t('sign-out')}</Button>

<Dialog bind:open={warning} title={t('unsaved')}>
  <p>{t('unsaved.text')}</p>
  {#snippet actions()}
    <Button kind="danger" busy={leaving.busy} onclick={() => leave(true)}>{t('unsaved.anyway')}</Button>
    <Button kind="primary" href="/backup">{t('unsaved.save')}</Button>
  {/snippet}
</Dialog>
