<!-- @component One of several options whose words are too long for a `Choice`. -->
<script lang="ts" generics="T">
  interface Props {
    label: string;
    options: { value: T; label: string }[];
    value: T;
  }

  let { label, options, value = $bindable() }: Props = $props();
  const name = $props.id();
</script>

<fieldset>
  <legend class="eyebrow">{label}</legend>
  {#each options as option (option.value)}
    <label class="tick">
      <input type="radio" {name} value={option.value} bind:group={value} />{option.label}
    </label>
  {/each}
</fieldset>
