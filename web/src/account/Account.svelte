<!-- @component The member's own settings. -->
<script lang="ts">
  import User from '~icons/lucide/circle-user-round';
  import Download from '~icons/lucide/download';
  import Trash from '~icons/lucide/trash-2';
  import { shownName } from '../api/names';
  import { router } from '../app/router.svelte';
  import { profileOf } from '../club/addresses';
  import ClubPage from '../club/ClubPage.svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import { toast } from '../ui/notify.svelte';
  import { deleteAccount } from './access';
  import { t } from './messages';
  import PasswordForm from './PasswordForm.svelte';
  import PrivacyCard from './PrivacyCard.svelte';
  import SecurityCard from './SecurityCard.svelte';
  import { member } from './session.svelte';
  import SessionList from './SessionList.svelte';
  import SignInPrompt from './SignInPrompt.svelte';
  import SignOut from './SignOut.svelte';

  const me = $derived(member());
  let sessions: SessionList | undefined = $state();
  let deleting = $state(false);

  async function remove(password: string): Promise<void> {
    await deleteAccount(password);
    await router.go('/');
    toast(t('delete.done'), 'good');
  }
</script>

<ClubPage title={t('title')} lead={me ? t('signed-in', { name: shownName(me.name) }) : undefined}>
  {#snippet actions()}
    {#if me}
      <Button icon={User} href={profileOf(me.name)}>{t('profile')}</Button>
      <SignOut />
    {/if}
  {/snippet}
  {#if me}
    <div class="card-columns">
      <div>
        <PrivacyCard />
        <SecurityCard {me} onchange={() => sessions?.load()} />
      </div>
      <div>
        <SessionList bind:this={sessions} />
        <section class="card stack">
          <h2>{t('data')}</h2>
          <p class="muted">{t('data.text')}</p>
          <div class="row">
            <Button icon={Download} href="/api/account/export" download="vaandel-account.json">
              {t('download')}
            </Button>
            <Button kind="danger" icon={Trash} onclick={() => (deleting = true)}>{t('delete')}</Button>
          </div>
        </section>
      </div>
    </div>
    <Dialog bind:open={deleting} title={t('delete')}>
      <PasswordForm text={t('delete.text')} action={t('delete.action')} kind="danger" onpassword={remove} />
    </Dialog>
  {:else}
    <SignInPrompt text={t('guest')} />
  {/if}
</ClubPage>
