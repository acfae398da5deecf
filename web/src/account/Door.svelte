<!-- @component The three ways into an account: signing in, signing up, and a recovery code. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { ApiError } from '../api/client';
  import { serverInfo } from '../api/games';
  import type { NewSession } from '../api/member-types';
  import { shownName } from '../api/names';
  import { isStatic } from '../api/site';
  import type { ServerInfo } from '../api/types';
  import { describeError } from '../api/words';
  import { linkTo } from '../app/address';
  import { router } from '../app/router.svelte';
  import NeedsServer from '../home/NeedsServer.svelte';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import Page from '../ui/Page.svelte';
  import { Task } from '../ui/task.svelte';
  import TextField from '../ui/TextField.svelte';
  import Toggle from '../ui/Toggle.svelte';
  import { fetchAccount, openSession, renewCode } from './access';
  import { holdsAnything, moveIn } from './belongings';
  import CodeCard from './CodeCard.svelte';
  import { t } from './messages';
  import PasswordField from './PasswordField.svelte';
  import { member, returnAddress, signInLink } from './session.svelte';

  const ROUTES = { 'sign-in': '/sessions', 'sign-up': '/accounts', recover: '/recoveries' };
  const VERBATIM = { autocapitalize: 'none', autocorrect: 'off', spellcheck: false, required: true } as const;

  const door = router.url.pathname.split('/')[1] as keyof typeof ROUTES;
  const entering = new Task();
  const form = $state({ name: '', password: '', code: '' });
  const hasBelongings = holdsAnything();
  let bringAlong = $state(true);
  let server: ServerInfo | undefined = $state.raw();
  let recovery: { name: string; code: string } | undefined = $state.raw();
  let noCookie = $state(false);
  let replyWasLost = false;

  const errorCode = $derived(entering.error instanceof ApiError && entering.error.code);
  const isClosed = $derived(server?.sign_up === 'closed');

  async function ask(): Promise<NewSession> {
    const { name, password, code } = form;
    try {
      return await openSession(ROUTES[door], { name: name.trim(), password, code: code.trim() || undefined });
    } catch (error) {
      if (door === 'sign-in' || !(error instanceof ApiError)) throw error;
      replyWasLost ||= error.code === 'offline';
      if (!replyWasLost || (error.code !== 'name-taken' && error.code !== 'bad-code')) throw error;
      // The earlier try may have worked, and its recovery code never came.
      const session = await openSession('/sessions', { name: name.trim(), password }).catch(() => {
        throw error;
      });
      return { ...session, recovery_code: await renewCode(password) };
    }
  }

  function enter(event: SubmitEvent): void {
    event.preventDefault();
    if (entering.busy) return;
    void entering.run(async () => {
      const { account, recovery_code } = await ask();
      noCookie = (await fetchAccount().catch(() => account)) === null;
      if (!noCookie) moveIn({ id: account.id, name: account.name }, bringAlong);
      if (recovery_code) recovery = { name: account.name, code: recovery_code };
    });
  }

  function goOn(): void {
    recovery = undefined;
    // The account exists by now, and this form would only say that its name is taken.
    if (noCookie) void router.go(signInLink(), { replace: true });
  }

  // Without an answer the form still works, and the server says what is missing.
  onMount(async () => (server = await serverInfo().catch(() => undefined)));

  $effect(() => {
    if (!member() || recovery || entering.busy) return;
    void router.go(returnAddress() + router.url.hash, { replace: true });
  });
</script>

<div class="door">
  {#if isStatic}
    <Page title={t(door)}><NeedsServer club /></Page>
  {:else if recovery}
    <Page
      title={t('code.title')}
      lead={noCookie ? t('no-cookie') : t('signed-in', { name: shownName(recovery.name) })}
    >
      <div class="card"><CodeCard {...recovery} ondone={goOn} /></div>
    </Page>
  {:else}
    <Page title={t(door)} lead={door === 'sign-up' && isClosed ? undefined : t(`${door}.lead`)}>
      {#if door === 'sign-up' && isClosed}
        <Notice>
          {t('sign-up.closed')}
          {#snippet actions()}<Button size="small" href={signInLink('/recover')}>
              {t('sign-up.given')}
            </Button>{/snippet}
        </Notice>
      {:else}
        <form class="card stack" method="post" onsubmit={enter}>
          <TextField
            label={t('name')}
            help={door === 'sign-up' ? t('name.help') : undefined}
            name="username"
            autocomplete="username"
            dir="auto"
            maxlength={server?.max_name_length}
            {...VERBATIM}
            bind:value={form.name}
          />
          {#if door === 'recover'}
            <TextField
              label={t('code')}
              name="code"
              autocomplete="off"
              {...VERBATIM}
              bind:value={form.code}
            />
          {/if}
          <PasswordField
            label={t(door === 'recover' ? 'password.new' : 'password')}
            isNew={door !== 'sign-in'}
            bind:value={form.password}
          />
          {#if door === 'sign-up' && (server?.sign_up === 'code' || errorCode === 'bad-code')}
            <TextField
              label={t('club-code')}
              help={t('club-code.help')}
              name="code"
              autocomplete="off"
              {...VERBATIM}
              bind:value={form.code}
            />
          {/if}
          {#if hasBelongings}<Toggle
              label={t('bring')}
              help={t('bring.help')}
              bind:checked={bringAlong}
            />{/if}
          {#if entering.error && !entering.busy}
            <Notice tone="danger">
              {errorCode === 'bad-name' ? t('name.bad') : describeError(entering.error)}
            </Notice>
          {:else if noCookie}
            <Notice tone="danger">{t('no-cookie')}</Notice>
          {/if}
          <Button kind="primary" size="large" type="submit" busy={entering.busy}>
            {t(door === 'recover' ? 'recover.action' : door)}
          </Button>
        </form>
      {/if}

      <div class="stack others">
        {#if door === 'sign-in'}
          <p><a href={linkTo(signInLink('/recover'))}>{t('sign-in.forgot')}</a></p>
          <p>
            {t('sign-in.new')} <a href={linkTo(signInLink('/sign-up'))}>{t('sign-up')}</a>
          </p>
        {:else}
          <p>
            {door === 'sign-up' ? t('sign-up.known') : ''} <a href={linkTo(signInLink())}>{t('sign-in')}</a>
          </p>
          {#if door === 'recover'}<p class="muted small">{t('recover.lost')}</p>{/if}
        {/if}
      </div>
    </Page>
  {/if}
</div>

<style>
  .door {
    max-width: 31rem;
    margin: 0 auto;
  }

  .card {
    --gap: var(--space-4);
    padding: clamp(1rem, 4vw, 1.5rem);
  }

  .others {
    text-align: center;
  }

  a {
    font-weight: 650;
  }
</style>
