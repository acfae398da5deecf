<!-- @component A new password, and a new recovery code. -->
<script lang="ts">
  import Key from '~icons/lucide/key-round';
  import LifeBuoy from '~icons/lucide/life-buoy';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Notice from '../ui/Notice.svelte';
  import { toast } from '../ui/notify.svelte';
  import { changePassword, renewCode } from './access';
  import CodeCard from './CodeCard.svelte';
  import { t } from './messages';
  import PasswordField from './PasswordField.svelte';
  import PasswordForm from './PasswordForm.svelte';
  import { noteCodeKept, type Member } from './session.svelte';

  let { me, onchange }: { me: Member; onchange: () => void } = $props();

  const open = $state({ password: false, code: false });
  let newPassword = $state('');
  let code = $state('');

  async function change(password: string): Promise<void> {
    await changePassword(password, newPassword);
    open.password = false;
    toast(t('change.done'), 'good');
    onchange();
  }

  async function renew(password: string): Promise<void> {
    code = await renewCode(password);
    // Also when the dialog was closed meanwhile: the old code is spent.
    noteCodeKept(false);
    open.code = true;
  }

  $effect(() => {
    if (!open.password) newPassword = '';
    if (!open.code) code = '';
  });
</script>

<section class="card stack">
  <h2>{t('security')}</h2>
  {#if me.codeUnkept}<Notice tone="warning">{t('code.due')}</Notice>{/if}
  <div class="row">
    <Button icon={Key} onclick={() => (open.password = true)}>{t('change')}</Button>
    <Button icon={LifeBuoy} onclick={() => (open.code = true)}>{t('code.renew')}</Button>
  </div>
</section>

<Dialog bind:open={open.password} title={t('change')}>
  <PasswordForm text={t('change.text')} action={t('recover.action')} onpassword={change}>
    <PasswordField label={t('password.new')} isNew bind:value={newPassword} />
  </PasswordForm>
</Dialog>

<Dialog bind:open={open.code} title={t(code ? 'code.title' : 'code.renew')}>
  {#if code}
    <CodeCard name={me.name} {code} ondone={() => (open.code = false)} />
  {:else}
    <PasswordForm text={t('code.renew.text')} action={t('code.renew.action')} onpassword={renew} />
  {/if}
</Dialog>
