import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { LANGUAGES } from '@portal/shared-contracts/i18n';
import './features';
import { translate } from './platform';

const PLURAL_SUFFIX = /_(zero|one|two|few|many|other)$/;
const MODULES = [
  ['platform', join(__dirname, 'platform')],
  ...readdirSync(join(__dirname, 'modules')).map((name) => [
    name,
    join(__dirname, 'modules', name),
  ]),
];

const placeholdersIn = (text) => [...new Set(text.match(/\{\{.*?\}\}/g))].sort();

const sourceIn = (folder) =>
  readdirSync(folder, { recursive: true })
    .filter((file) => file.endsWith('.ts') && !file.endsWith('.test.ts'))
    .map((file) => readFileSync(join(folder, file), 'utf8'))
    .join('\n');

/** The module's keys that the source names, as patterns: a `${…}` stands for one part of a key. */
function keysNamedIn(source, module) {
  const literals = source.matchAll(new RegExp(`['\`]${module}:([^'\`]+)`, 'g'));
  return [...literals].map(([, key]) => {
    const parts = key.split(/\$\{.*?\}/).map((part) => part.replaceAll('.', '[.]'));
    return new RegExp(`^${parts.join('[^.]+')}$`);
  });
}

describe.each(MODULES)('the catalogues of %s', (module, folder) => {
  const catalogues = jest.requireActual(join(folder, 'locales'));
  const english = catalogues['en-US'];
  const keys = Object.keys(english).filter((key) => !PLURAL_SUFFIX.test(key));

  it.each(LANGUAGES)('have the English placeholders in %s', (language) => {
    for (const [key, text] of Object.entries(catalogues[language])) {
      const original = english[key.replace(PLURAL_SUFFIX, '')];
      expect([key, placeholdersIn(text)]).toEqual([key, placeholdersIn(original)]);
    }
  });

  it.each(LANGUAGES)('are registered in %s', (language) => {
    for (const key of keys)
      expect(translate(`${module}:${key}`, language)).toBe(catalogues[language][key]);
  });

  it('have no key that the module leaves unused', () => {
    const named = keysNamedIn(sourceIn(folder), module);
    expect(keys.filter((key) => !named.some((pattern) => pattern.test(key)))).toEqual([]);
  });

  it('are used by no other module', () => {
    const others = MODULES.filter(([name]) => name !== module);
    expect(others.flatMap(([, other]) => keysNamedIn(sourceIn(other), module))).toEqual([]);
  });
});

describe('translate', () => {
  it.each([
    '{{x}}',
    '{{tpp}}',
    '{{username}}',
    '{{- tpp}}',
    '{{',
    '$t(common.error)',
    '$t(platform:http.forbidden)',
    "$& $1 $$ $'",
    '<b>"Tom" & Jerry</b> a/b',
    '',
  ])('leaves the value %p as it is', (value) => {
    const account = (values) => translate('identity:reset-password.account', 'en-US', values);
    expect(account({ username: value, tpp: 'T1' })).toBe(`For ${value} at T1.`);
    expect(account({ username: 'ann', tpp: value })).toBe(`For ann at ${value}.`);
  });

  it("takes no value for one of i18next's options", () => {
    const values = { name: 'Gate', lng: 'zh-CN', ns: 'views', context: 'one', replace: 'x' };
    expect(translate('fleet:devices.serial-in-use', 'en-US', values)).toBe(
      'Gate already has this serial',
    );
  });

  it.each([
    ['en-US', 1, 'site is down'],
    ['en-US', 2, 'sites are down'],
    ['zh-CN', 1, expect.stringContaining('站点')],
  ])('chooses the plural form in %s for %d', (language, count, expected) => {
    expect(translate('fleet:attention.sites-down', language, { count })).toEqual(expected);
  });

  it('reads the shared messages', () => {
    expect(translate('validation.too-long', 'en-US', { max: 5 })).toBe('Use at most 5 characters');
    expect(translate('license.add-failed', 'zh-CN')).toBe('添加许可证失败');
  });

  it('begins each refusal of an assignment with the shared message', () => {
    const reasons = [
      'not-enough',
      'ineligible',
      'nothing-to-assign',
      'stale-preview',
      'cameras-gone',
    ];
    for (const language of LANGUAGES) {
      const opening = translate('license.add-failed', language);
      for (const reason of reasons)
        expect(translate(`licensing:assign.${reason}`, language)).toMatch(
          new RegExp(`^${opening}`),
        );
    }
  });
});
