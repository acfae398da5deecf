import type { Routes } from './router.svelte';

export const routes: Routes = {
  '/': () => import('../home/Home.svelte'),
  '*': () => import('./NotFound.svelte'),
};
