<!-- @component Asks before a game is called off, and then leaves for the home page. -->
<script lang="ts">
  import { describeError } from '../api/words';
  import { router } from '../app/router.svelte';
  import Confirm from '../ui/Confirm.svelte';
  import { toast } from '../ui/notify.svelte';
  import type { Connection } from './connection.svelte';
  import { t } from './messages';

  let { open = $bindable(), connection }: { open: boolean; connection: Connection } = $props();

  function callOff(): void {
    router
      .goAfter(connection.cancel().then(() => '/'))
      .catch((error) => toast(describeError(error), 'danger'));
  }
</script>

<Confirm
  bind:open
  title={t('call-off.title')}
  text={t('call-off.text')}
  action={t('call-off')}
  onconfirm={callOff}
/>
