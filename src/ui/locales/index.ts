import { defineMessages } from '../../platform/messages.ts';
import type english from './en.json';

export const t = defineMessages<typeof english>('app', import.meta.glob('./*.json', { import: 'default' }));

// The screen that says that no catalogue loaded may show an alert, whose button needs a name.
const [close] = Object.values(import.meta.glob('./en.json', { query: '?only=close', import: 'default', eager: true }));
Object.assign(t, { close });
