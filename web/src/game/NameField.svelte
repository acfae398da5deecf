<!-- @component A field for a player's name, no longer than the server takes. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import { longestName } from '../api/games';
  import { changeSettings, settings } from '../storage/settings';
  import TextField from '../ui/TextField.svelte';
  import { t } from './messages';

  /** Without a `value` it is the player's own name, which is remembered. */
  let { value = $bindable(), ...rest }: Partial<ComponentProps<typeof TextField>> = $props();

  let longest: number | undefined = $state();

  // Without an answer the name is cut to fit when it is sent.
  onMount(
    () =>
      void longestName().then(
        (length) => (longest = length),
        () => {},
      ),
  );
</script>

<TextField
  label={t('name')}
  placeholder={t('name.optional')}
  autocomplete="nickname"
  dir="auto"
  maxlength={longest}
  {...rest}
  bind:value={
    () => value ?? settings().name,
    (name) => (value === undefined ? changeSettings({ name }) : (value = name))
  }
/>
