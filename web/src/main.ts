import './styles/tokens.css';
import './styles/base.css';
import { mount } from 'svelte';
import App from './app/App.svelte';
import { router } from './app/router.svelte';
import { routes } from './app/routes';
import { shieldReplacedControls } from './ui/doubleTap';

shieldReplacedControls();
await router.start(routes);
mount(App, { target: document.body });
