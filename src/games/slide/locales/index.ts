import { defineMessages } from '../../../platform/messages.ts';
import english from './en.json';

export const t = defineMessages(english, () => import.meta.glob(['./*.json', '!./en.json'], { import: 'default' }));
