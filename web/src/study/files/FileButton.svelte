<!-- @component A button that asks for files. It takes any, since only their content tells the format. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import FolderOpen from '~icons/lucide/folder-open';
  import Button from '../../ui/Button.svelte';

  interface Props {
    multiple?: boolean;
    busy?: boolean;
    onfiles: (files: File[]) => void;
    children: Snippet;
  }

  let { multiple = false, busy = false, onfiles, children }: Props = $props();
  let input: HTMLInputElement;

  function onchange(): void {
    const files = [...(input.files ?? [])];
    // So that the same file can be picked again once it has been mended.
    input.value = '';
    if (files.length > 0) onfiles(files);
  }
</script>

<Button icon={FolderOpen} {busy} onclick={() => input.click()}>{@render children()}</Button>
<input bind:this={input} type="file" hidden {multiple} {onchange} />
