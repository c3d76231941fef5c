import { defineMessages } from '../../../platform/messages.ts';
import english from './en.json';

export const t = defineMessages<typeof english>('snake', import.meta.glob('./*.json', { import: 'default' }));

// The path asks which stages have a note as it loads.
Object.assign(t, english);
