<!-- @component Saves a game's record, which the route at `path` gives. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Download from '~icons/lucide/download';
  import { requestText } from '../api/client';
  import { isStatic } from '../api/site';
  import { describeError } from '../api/words';
  import { seatAt } from '../storage/seats';
  import Button from '../ui/Button.svelte';
  import { toast } from '../ui/notify.svelte';

  interface Props {
    id: string;
    path: string;
    kind?: 'primary' | 'plain';
    children: Snippet;
  }

  let { id, path, kind, children }: Props = $props();

  /** Long enough for any browser to have begun saving. */
  const KEEP_MS = 60_000;
  const download = $derived(`vaandel-${id}.vgn`);

  /** A private member's opponent needs it, and a link cannot carry it. */
  const token = $derived(seatAt(id)?.token);

  /** Also for the static site, which has no address for the file. */
  async function makeFile(event: Event): Promise<void> {
    event.preventDefault();
    try {
      const href = URL.createObjectURL(
        new Blob([await requestText(path, { token })], { type: 'application/octet-stream' }),
      );
      Object.assign(document.createElement('a'), { href, download }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_MS);
    } catch (error) {
      toast(describeError(error), 'danger');
    }
  }
</script>

<Button
  {kind}
  {download}
  {children}
  icon={Download}
  href={isStatic ? `#/replay/${id}` : `/api${path}`}
  onclick={isStatic || token ? makeFile : undefined}
/>
