<!-- @component A dialog that is a form, and is open for as long as it is mounted. It closes once `onsubmit` succeeds. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Button from '../ui/Button.svelte';
  import Dialog from '../ui/Dialog.svelte';
  import Failure from '../ui/Failure.svelte';
  import { t } from '../ui/messages';
  import { Task } from '../ui/task.svelte';

  /** Does some other work than the form's own, and then closes it too. */
  export type Conclude = (work: () => Promise<unknown>) => void;

  interface Props {
    title: string;
    action: string;
    disabled?: boolean;
    onsubmit: () => Promise<unknown>;
    onclose: () => void;
    children: Snippet<[Conclude]>;
  }

  let { title, action, disabled = false, onsubmit, onclose, children }: Props = $props();
  const id = $props.id();
  const saving = new Task();
  let open = $state(true);

  async function conclude(work: () => Promise<unknown>): Promise<void> {
    if (!saving.busy && (await saving.run(work))) open = false;
  }

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (!disabled) void conclude(onsubmit);
  }

  // Only a dialog that has closed gives the focus back, so it is unmounted after that.
  $effect(() => {
    if (!open) onclose();
  });
</script>

<Dialog bind:open {title}>
  <form {id} class="stack" onsubmit={submit}>{@render children(conclude)}</form>
  {#snippet actions()}
    {#if saving.error}<div><Failure error={saving.error} /></div>{/if}
    <Button onclick={() => (open = false)}>{t('cancel')}</Button>
    <Button kind="primary" type="submit" form={id} {disabled} busy={saving.busy}>{action}</Button>
  {/snippet}
</Dialog>

<style>
  form {
    gap: var(--space-4);
  }

  div {
    width: 100%;
  }
</style>
