import { GATES } from '@portal/shared-contracts/access';
import type { Requirements, SharedExports } from '@portal/shared-contracts/host';
import type { Navigation } from '@portal/shared-contracts/routes';
import { sharedTexts, SHARES } from './shares';

// These read esbuild's output without white space, in which every string is in double quotes.

const firstGroups = (code: string, pattern: RegExp): string[] =>
  [...code.matchAll(pattern)].map(([, group = '']) => group);

const sorted = (names: string[]): string[] => [...new Set(names)].sort();

export function findSharedImports(code: string): SharedExports {
  const needs: SharedExports = {};
  for (const [, specifiers = '', share = ''] of code.matchAll(
    /import[^{};"]*\{([^}]*)\}from"([^"]+)"/g,
  )) {
    if (!SHARES.includes(share)) continue;
    const names = specifiers
      .split(',')
      .filter(Boolean)
      .map((name) => name.replace(/ as .*/, ''));
    needs[share] = sorted([...(needs[share] ?? []), ...names]);
  }
  return needs;
}

function findGates(code: string, navigation: Navigation | undefined): string[] {
  return sorted([
    ...(navigation?.paths ?? [])
      .map(({ access }) => access)
      .filter((access) => access !== 'public'),
    ...(navigation?.screens ?? []).flatMap(({ gate }) => gate ?? []),
    ...firstGroups(code, /(?:\buseCan\d*|\.can)\("(\w+)"/g),
    // One that reaches `useCan` through a variable.
    ...GATES.filter((gate) => code.includes(`"${gate}"`)),
  ]);
}

/** Every key that is asked for and that the package's own catalogues don't hold. */
async function findTexts(code: string): Promise<string[]> {
  const ownKeys = new Set(firstGroups(code, /[{,]"([\w-]+\.[\w.-]+)":/g));
  const prefixes = firstGroups(code, /`([\w-]+\.[\w.-]*)\$\{/g);
  const isNamed = (key: string): boolean =>
    code.includes(`"${key}"`) || prefixes.some((prefix) => key.startsWith(prefix));
  const asked = [
    ...firstGroups(code, /\bt\d*\("([\w-]+\.[\w.-]+)"/g),
    ...(await sharedTexts()).filter(isNamed),
  ];
  return sorted(asked.filter((key) => !ownKeys.has(key)));
}

/** Lint makes sure that browser code writes each operation as one string. */
function findOperations(code: string, navigation: Navigation | undefined): string[] {
  return sorted([
    ...firstGroups(code, /"((?:GET|POST|PUT|PATCH|DELETE) \/[^"\s]*)"/g),
    ...(navigation?.menu ?? []).flatMap(({ badge }) => badge?.operation ?? []),
  ]);
}

export async function findRequirements(
  code: string,
  navigation?: Navigation,
): Promise<Requirements> {
  return {
    gates: findGates(code, navigation),
    texts: await findTexts(code),
    operations: findOperations(code, navigation),
  };
}
