import { mount } from 'svelte';
import ViewPage from '$lib/ui/pages/view/ViewPage.svelte';

mount(ViewPage, { target: document.getElementById('app')! });
