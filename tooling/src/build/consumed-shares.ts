import type { Compilation } from 'webpack';
import { SHARES } from './shares';

/**
 * The shared modules that a chunk group imports. The federation plugin has no API for this, so it is
 * read from the plugin's module identifiers. e2e/tests/manifests.spec.ts fails if those change.
 */
export function consumedShares(compilation: Compilation, chunkName: string): string[] {
  const chunks = compilation.namedChunkGroups.get(chunkName)?.chunks ?? [];
  const identifierParts = chunks
    .flatMap((chunk) => compilation.chunkGraph.getChunkModules(chunk))
    .filter(({ type }) => type === 'consume-shared-module')
    .flatMap((module) => module.identifier().split('|'));
  return SHARES.filter((share) => identifierParts.includes(share));
}
