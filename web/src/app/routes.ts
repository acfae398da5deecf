import type { Routes } from './router.svelte';

export const routes: Routes = {
  '/': () => import('../home/Home.svelte'),
  '/game/:id': () => import('../game/Game.svelte'),
  '*': () => import('./NotFound.svelte'),
};
