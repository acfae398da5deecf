<!-- @component Printing what is on show, and downloading it for a spreadsheet. -->
<script lang="ts">
  import Download from '~icons/lucide/download';
  import Printer from '~icons/lucide/printer';
  import Button from '../ui/Button.svelte';
  import { t } from './messages';
  import { csvLink } from './requests';

  /** The file's route, without `.csv`. */
  let { csv }: { csv: string } = $props();
</script>

<Button size="small" icon={Printer} onclick={() => print()}>{t('print')}</Button>
<Button size="small" icon={Download} href={csvLink(csv)} download="{csv.split('/').at(-1)}.csv">
  {t('csv')}
</Button>
