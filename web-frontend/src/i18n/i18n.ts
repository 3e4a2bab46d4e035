import i18next, { type CustomTypeOptions, type TFunction } from 'i18next';
import { initReactI18next } from 'react-i18next';
import { formatBytes } from './formatBytes';
import { allInLocale } from './locale';
import type about from './about.en.json';
import type account from './account.en.json';
import type admin from './admin.en.json';
import type compare from './compare.en.json';
import type editor from './editor.en.json';
import type batch from './batch.en.json';
import type convert from './convert.en.json';
import type server from './server.en.json';
import en from './en.json';
import type esign from './esign.en.json';
import type forms from './forms.en.json';

declare module 'i18next' {
  interface CustomTypeOptions {
    resources: {
      translation: typeof en;
      about: typeof about;
      account: typeof account;
      admin: typeof admin;
      batch: typeof batch;
      compare: typeof compare;
      convert: typeof convert;
      editor: typeof editor;
      esign: typeof esign;
      forms: typeof forms;
      server: typeof server;
    };
  }
}

export async function startI18n(): Promise<void> {
  await i18next.use(initReactI18next).init({
    lng: 'en',
    resources: { en: { translation: allInLocale(en) } },
    // React escapes what it renders. Never pass a file's name to <Trans>, which parses markup.
    interpolation: { escapeValue: false },
  });
  i18next.services.formatter?.add('bytes', formatBytes);
}

type Resources = CustomTypeOptions['resources'];

/** For strings that load with their own pages, and so cost the home page nothing. */
export function translatorOf<Name extends keyof Resources>(
  name: Name,
  strings: Resources[Name],
): TFunction<Name> {
  i18next.addResourceBundle('en', name, allInLocale(strings));
  return i18next.getFixedT<Name>(null, name) as TFunction<Name>;
}
