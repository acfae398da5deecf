// The static site's start: the page first, and then all that it will need.
import { mount } from 'svelte';
import '../main';
import Engine from './Engine.svelte';
import { takeUpdate } from './offline';

takeUpdate().catch(() => {});
mount(Engine, { target: document.body });
