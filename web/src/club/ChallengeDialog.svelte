<!-- @component Open while there is somebody to challenge. -->
<script lang="ts">
  import { shownName } from '../api/names';
  import Dialog from '../ui/Dialog.svelte';
  import ChallengeForm from './ChallengeForm.svelte';
  import { t } from './messages';

  let { to = $bindable() }: { to: string } = $props();
</script>

<Dialog
  bind:open={() => to !== '', (open) => open || (to = '')}
  title={t('challenge.named', { name: shownName(to) })}
>
  <ChallengeForm {to} onsent={() => (to = '')} />
</Dialog>
