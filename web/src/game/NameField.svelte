<!-- @component A field for a player's name, no longer than the server takes. -->
<script lang="ts">
  import { onMount, type ComponentProps } from 'svelte';
  import { member } from '../account/session.svelte';
  import { longestName } from '../api/games';
  import { shownName } from '../api/names';
  import { changeSettings, settings } from '../storage/settings';
  import TextField from '../ui/TextField.svelte';
  import { t } from './messages';

  /** Without a `value` it is the player's own name, which is remembered. */
  let { value = $bindable(), ...rest }: Partial<ComponentProps<typeof TextField>> = $props();

  const me = $derived(value === undefined ? member() : null);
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

{#if me}<p class="muted small">{t('name.member', { name: shownName(me.name) })}</p>{:else}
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
{/if}
