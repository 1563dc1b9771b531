<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    name: (option: Value) => string;
    onchange: (value: Value) => void;
  }
  const { label, value, options, name, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="setting">
  <label for={id}>{label}</label>
  <select {id} {value} onchange={(event) => onchange(options[event.currentTarget.selectedIndex])}>
    {#each options as option (option)}<option value={option}>{name(option)}</option>{/each}
  </select>
</div>

<style>
  label {
    flex: 1 0 30%;
  }
  select {
    flex: 0 1 auto;
    text-overflow: ellipsis;
  }
</style>
