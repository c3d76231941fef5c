import { inLanguage } from '../../platform/language.ts';

// Too few words to be worth a download for each language.
export const t = {
  get close(): string {
    return inLanguage({ en: 'Close', pl: 'Zamknij', pt: 'Fechar', sk: 'Zavrieť' });
  },
  get cancel(): string {
    return inLanguage({ en: 'Cancel', pl: 'Anuluj', pt: 'Cancelar', sk: 'Zrušiť' });
  },
};
