type PluralSuffix = `_${Intl.LDMLPluralRule}`;

/** The keys that code can name. i18next chooses a plural form, such as `<key>_one`, by `count`. */
export type KeyOf<English> = Exclude<keyof English & string, `${string}${PluralSuffix}`>;

/** A catalogue in another language: every English key, and the plural forms that it needs. */
export type Translation<English> = Record<KeyOf<English>, string> &
  Partial<Record<`${KeyOf<English>}${PluralSuffix}`, string>>;
