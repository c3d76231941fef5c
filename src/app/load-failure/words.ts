import { inLanguage } from '../../platform/language.ts';

// Not under texts/, whose translations are loaded later and may be the very thing that failed.
const en = {
  title: 'This did not load',
  cause: 'A part of the app could not be downloaded. Check your connection. Your games and records are safe.',
  retry: 'Try again',
  home: 'Home screen',
  unreachable: 'There is still no connection to the site.',
  noTranslation: 'The translation did not load.',
};

const pl: typeof en = {
  title: 'Nie udało się wczytać',
  cause: 'Nie udało się pobrać części aplikacji. Sprawdź połączenie. Twoje gry i rekordy są bezpieczne.',
  retry: 'Spróbuj ponownie',
  home: 'Ekran główny',
  unreachable: 'Nadal nie ma połączenia ze stroną.',
  noTranslation: 'Nie udało się wczytać tłumaczenia.',
};

const pt: typeof en = {
  title: 'Não foi possível carregar',
  cause: 'Uma parte do app não pôde ser baixada. Verifique sua conexão. Seus jogos e recordes estão a salvo.',
  retry: 'Tentar de novo',
  home: 'Tela inicial',
  unreachable: 'Ainda não há conexão com o site.',
  noTranslation: 'Não foi possível carregar a tradução.',
};

const sk: typeof en = {
  title: 'Nepodarilo sa načítať',
  cause: 'Časť aplikácie sa nepodarilo stiahnuť. Skontrolujte pripojenie. Vaše hry a rekordy sú v bezpečí.',
  retry: 'Skúsiť znova',
  home: 'Úvodná obrazovka',
  unreachable: 'Spojenie so stránkou stále nefunguje.',
  noTranslation: 'Preklad sa nepodarilo načítať.',
};

export const words = (): typeof en => inLanguage({ en, pl, pt, sk });
