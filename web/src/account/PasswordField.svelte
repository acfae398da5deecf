<!-- @component A password that can be shown, so that a new one need not be typed twice. -->
<script lang="ts">
  import Eye from '~icons/lucide/eye';
  import EyeOff from '~icons/lucide/eye-off';
  import Button from '../ui/Button.svelte';
  import TextField from '../ui/TextField.svelte';
  import { t } from './messages';

  const SHORTEST = 8;

  let {
    label,
    value = $bindable(),
    isNew = false,
  }: { label: string; value: string; isNew?: boolean } = $props();

  let shown = $state(false);
</script>

<div>
  <TextField
    {label}
    help={isNew ? t('password.help', { least: SHORTEST }) : undefined}
    type={shown ? 'text' : 'password'}
    name={isNew ? 'new-password' : 'password'}
    autocomplete={isNew ? 'new-password' : 'current-password'}
    autocapitalize="none"
    spellcheck="false"
    minlength={isNew ? SHORTEST : undefined}
    required
    bind:value
  />
  <Button
    kind="quiet"
    size="small"
    icon={shown ? EyeOff : Eye}
    label={t('password.show')}
    aria-pressed={shown}
    onclick={() => (shown = !shown)}
  />
</div>

<style>
  div {
    position: relative;
  }

  div :global(input) {
    padding-right: 3rem;
  }

  div > :global(.button) {
    position: absolute;
    top: 1.575rem;
    right: var(--space-1);
  }
</style>
