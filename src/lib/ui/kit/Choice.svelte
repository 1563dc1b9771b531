<script lang="ts" generics="Value extends string | number">
  interface Props {
    label: string;
    value: Value;
    options: readonly Value[];
    name: (option: Value) => string;
    /** Such an option is listed, but cannot be chosen. */
    isRefused?: (option: Value) => boolean;
    onchange: (value: Value) => void;
  }
  const { label, value, options, name, isRefused, onchange }: Props = $props();
  const id = $props.id();
</script>

<div class="setting">
  <label for={id}>{label}</label>
  <select {id} {value} onchange={(event) => onchange(options[event.currentTarget.selectedIndex])}>
    {#each options as option (option)}<option value={option} disabled={isRefused?.(option)}>
        {name(option)}
      </option>{/each}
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
