import './styles/tokens.css';
import './styles/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { router } from './app/router.svelte';
import { routes } from './app/routes';

await router.start(routes);
mount(App, { target: document.body });
