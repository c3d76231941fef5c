import { defineMessages, loadMessages } from './messages.ts';

export const defineTexts = <Texts extends object>(
  en: Texts,
  others: Record<'pl' | 'pt' | 'sk', () => Promise<{ default: NoInfer<Texts> }>>,
): Readonly<Texts> =>
  defineMessages(en, () =>
    Object.fromEntries(
      Object.entries(others).map(([code, load]) => [`./${code}.json`, async () => (await load()).default]),
    ),
  );

export async function withTexts<Code>(loading: Code | Promise<Code>): Promise<Code> {
  const code = await loading;
  await loadMessages();
  return code;
}
