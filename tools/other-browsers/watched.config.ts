import { mergeConfig } from 'vite';
import config from '../../vite.config.ts';
import { NOTE_ERRORS } from './page-errors.ts';

// The script goes in during the build, as the service worker refuses a file that was changed afterwards.
export default mergeConfig(config, {
  plugins: [
    {
      name: 'note-errors',
      transform: (code: string, id: string) => (id.endsWith('/src/main.ts') ? NOTE_ERRORS + code : undefined),
    },
  ],
});
