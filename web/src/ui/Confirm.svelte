<!-- @component Asks before something that cannot be undone. -->
<script lang="ts">
  import Button from './Button.svelte';
  import Dialog from './Dialog.svelte';
  import { t } from './messages';

  interface Props {
    open: boolean;
    title: string;
    text: string;
    action: string;
    onconfirm: () => void;
  }

  let { open = $bindable(), title, text, action, onconfirm }: Props = $props();

  function confirm(): void {
    onconfirm();
    open = false;
  }
</script>

<Dialog bind:open {title}>
  <p>{text}</p>
  {#snippet actions()}
    <Button onclick={() => (open = false)}>{t('cancel')}</Button>
    <Button kind="primary" onclick={confirm}>{action}</Button>
  {/snippet}
</Dialog>
