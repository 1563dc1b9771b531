<script lang="ts">
  import { dev } from '$app/environment';
</script>

<!-- In a build, scripts/vite/viewer.js adds the script. -->
<svelte:head>
  {#if dev}<script type="module" src="/src/viewer.ts"></script>{/if}
</svelte:head>
