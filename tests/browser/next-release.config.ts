import { mergeConfig } from 'vite';
import config from '../../vite.config.ts';

// The app with one more line of source, by which a test can tell that it runs.
export default mergeConfig(config, {
  plugins: [
    {
      name: 'next-release',
      transform: (code: string, id: string) =>
        id.endsWith('/src/main.ts') ? `${code}\ndocument.documentElement.dataset.next = '';` : undefined,
    },
  ],
});
