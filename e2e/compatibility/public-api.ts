import { readFileSync } from 'node:fs';
import path from 'node:path';
import type { ApiDescription } from './lists';

/** Such as `GET /healthz`. */
export const operationsIn = ({ paths }: ApiDescription): string[] =>
  Object.entries(paths).flatMap(([route, methods]) =>
    Object.keys(methods).map((method) => `${method.toUpperCase()} ${route}`),
  );

/** An export starts an unindented line of a report. */
const EXPORT = /^(?:type |interface )?([\w$]+)/gm;

/** Every export in a checkout's API reports, such as `shared-ui/core: Button`. */
export function exportsOf(checkout: string): string[] {
  return ['shared-contracts', 'shared-ui'].flatMap((name) => {
    const report = readFileSync(path.join(checkout, name, 'api-report.md'), 'utf8');
    const sections = report.split(/^## /m).slice(1);
    return sections.flatMap((section) => {
      const [entryPoint, ...lines] = section.split('\n');
      if (entryPoint === 'operations') return [];
      const matches = [...lines.join('\n').matchAll(EXPORT)];
      return matches.map(([, exported]) => `${name}/${entryPoint}: ${exported}`);
    });
  });
}
