<!-- @component Setups to choose from, as many to a row as fit. -->
<script lang="ts" generics="T extends NamedSetup">
  import type { Side } from '../../board/types';
  import { variantName } from '../../board/words';
  import { t } from './messages';
  import type { NamedSetup } from './saved';
  import SetupCard from './SetupCard.svelte';

  interface Props {
    setups: readonly T[];
    side?: Side;
    current?: T;
    onpick: (picked: T) => void;
  }

  let { setups, side, current, onpick }: Props = $props();
</script>

<ul class="shelf plain-list">
  {#each setups as entry, index (index)}
    <li>
      <SetupCard
        setup={entry.setup}
        name={entry.name || t('unnamed', { number: index + 1 })}
        detail={variantName(entry.variant)}
        {side}
        current={entry === current}
        onclick={() => onpick(entry)}
      />
    </li>
  {/each}
</ul>

<style>
  .shelf {
    display: grid;
    grid-template-columns: repeat(auto-fill, minmax(9.4rem, 1fr));
    gap: var(--space-2);
  }

  li {
    display: flex;
  }
</style>
