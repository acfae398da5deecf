<!-- @component Asks for the password before something weighty is done with it. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { ApiError } from '../api/client';
  import { describeError } from '../api/words';
  import Button from '../ui/Button.svelte';
  import Notice from '../ui/Notice.svelte';
  import { Task } from '../ui/task.svelte';
  import { t } from './messages';
  import PasswordField from './PasswordField.svelte';
  import { member } from './session.svelte';

  interface Props {
    text: string;
    action: string;
    kind?: 'primary' | 'danger';
    onpassword: (password: string) => Promise<void>;
    /** More fields. */
    children?: Snippet;
  }

  let { text, action, kind = 'primary', onpassword, children }: Props = $props();

  const sending = new Task();
  let password = $state('');

  const isWrong = $derived(sending.error instanceof ApiError && sending.error.code === 'wrong-password');

  function send(event: SubmitEvent): void {
    event.preventDefault();
    if (!sending.busy) void sending.run(() => onpassword(password));
  }
</script>

<form class="stack" method="post" onsubmit={send}>
  <p>{text}</p>
  <!-- Tells a password manager whose password this is. -->
  <input name="username" autocomplete="username" value={member()?.name} hidden />
  <PasswordField label={t('password.current')} bind:value={password} />
  {@render children?.()}
  {#if sending.error && !sending.busy}
    <Notice tone="danger">{isWrong ? t('password.wrong') : describeError(sending.error)}</Notice>
  {/if}
  <Button {kind} type="submit" busy={sending.busy}>{action}</Button>
</form>

<style>
  form {
    --gap: var(--space-4);
  }
</style>
