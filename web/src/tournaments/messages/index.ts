import { catalogue } from '../../i18n/catalogue.svelte';
import type english from './en.json';

export const t = catalogue<typeof english>(import.meta.glob('./*.json', { import: 'default' }));
