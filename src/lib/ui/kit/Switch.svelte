<script lang="ts">
  const { label, checked, onchange }: { label: string; checked: boolean; onchange: (on: boolean) => void } =
    $props();
</script>

<label class="setting">
  {label}
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
</label>
