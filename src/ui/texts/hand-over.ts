import { inLanguage } from '../../platform/language.ts';

/** For copying and saving, which the home screen does not do. */
export const t = {
  get copied(): string {
    return inLanguage({ en: 'Copied', pl: 'Skopiowano', pt: 'Copiado', sk: 'Skopírované' });
  },
  get saveTitle(): string {
    return inLanguage({
      en: 'Ready to save',
      pl: 'Gotowe do zapisania',
      pt: 'Pronto para salvar',
      sk: 'Pripravené na uloženie',
    });
  },
  get saveOne(): string {
    return inLanguage({
      en: 'Choose the file to save it.',
      pl: 'Wybierz plik, aby go zapisać.',
      pt: 'Escolha o arquivo para salvá-lo.',
      sk: 'Vyberte súbor, aby sa uložil.',
    });
  },
  get saveEach(): string {
    return inLanguage({
      en: 'It is too much for one file. Save each of these.',
      pl: 'To za dużo na jeden plik. Zapisz każdy z nich.',
      pt: 'É demais para um só arquivo. Salve cada um destes.',
      sk: 'Na jeden súbor je toho priveľa. Uložte každý z nich.',
    });
  },
  get saved(): string {
    return inLanguage({ en: 'Saved', pl: 'Zapisano', pt: 'Salvo', sk: 'Uložené' });
  },
  get notSaved(): string {
    return inLanguage({
      en: 'The file was not saved:',
      pl: 'Nie zapisano pliku:',
      pt: 'O arquivo não foi salvo:',
      sk: 'Súbor sa neuložil:',
    });
  },
  get copyByHand(): string {
    return inLanguage({
      en: 'Copy this text',
      pl: 'Skopiuj ten tekst',
      pt: 'Copie este texto',
      sk: 'Skopírujte tento text',
    });
  },
};
