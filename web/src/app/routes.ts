import type { Routes } from './router.svelte';

export const routes: Routes = {
  '/': () => import('../home/Home.svelte'),
  '/game/:id': () => import('../game/Game.svelte'),
  '/games': () => import('../study/games/MyGames.svelte'),
  '/replay/:id': () => import('../study/replay/Replay.svelte'),
  '/analysis': () => import('../analysis/AnalysisBoard.svelte'),
  '/workshop': () => import('../study/workshop/Workshop.svelte'),
  '/learn': () => import('../learn/Learn.svelte'),
  '/learn/first-game': () => import('../learn/FirstGame.svelte'),
  '/learn/:name': () => import('../learn/Lesson.svelte'),
  '/puzzles': () => import('../puzzles/Puzzles.svelte'),
  '/puzzles/:id': () => import('../puzzles/Puzzle.svelte'),
  '/rules': () => import('../learn/Rules.svelte'),
  '/club': () => import('../club/Club.svelte'),
  '/backup': () => import('../backup/Backup.svelte'),
  '/about': () => import('./About.svelte'),
  '*': () => import('./NotFound.svelte'),
};
