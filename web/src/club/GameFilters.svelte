<!-- @component Narrows a profile's games. What is chosen stands in the address, and so outlasts a look at a game. -->
<script lang="ts">
  import { router } from '../app/router.svelte';
  import { VARIANTS } from '../board/ranks';
  import { variantName } from '../board/words';
  import Choice from '../ui/Choice.svelte';
  import Disclosure from '../ui/Disclosure.svelte';
  import TextField from '../ui/TextField.svelte';
  import { t } from './messages';
  import { changeQuery } from './query';
  import type { Filter } from './search';

  const FIELDS = ['opponent', 'from', 'to'] as const;

  const choices = $derived({
    army: VARIANTS.map((value) => ({ value, label: variantName(value) })),
    result: (['win', 'draw', 'loss'] as const).map((value) => ({ value, label: t(`result.${value}`) })),
    rated: (['true', 'false'] as const).map((value) => ({ value, label: t(`rated.${value}`) })),
  });
  const groups = $derived(
    Object.entries(choices) as [keyof typeof choices, { value: string; label: string }[]][],
  );
  const summary = $derived(
    [
      ...FIELDS.map((name) => chosen(name) && `${t(`search.${name}`)} ${chosen(name)}`),
      ...groups.map(([name, options]) => options.find(({ value }) => value === chosen(name))?.label),
    ].filter(Boolean),
  );

  function chosen(name: Filter): string {
    return router.url.searchParams.get(name) ?? '';
  }
</script>

<Disclosure label={t('search')} summary={summary.join(' · ') || t('search.all')}>
  <div class="fields">
    {#each FIELDS as name (name)}
      <TextField
        label={t(`search.${name}`)}
        type={name === 'opponent' ? 'search' : 'date'}
        placeholder={t('search.name')}
        autocomplete="off"
        value={chosen(name)}
        onchange={(event: Event) => changeQuery(name, (event.target as HTMLInputElement).value)}
      />
    {/each}
  </div>
  {#each groups as [name, options] (name)}
    <Choice
      label={t(name)}
      bind:value={() => chosen(name), (value) => changeQuery(name, value)}
      options={[{ value: '', label: t('search.any') }, ...options]}
    />
  {/each}
</Disclosure>

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(9rem, 1fr));
    gap: var(--space-3);
  }

  .fields > :global(:first-child) {
    grid-column: 1 / -1;
  }
</style>
