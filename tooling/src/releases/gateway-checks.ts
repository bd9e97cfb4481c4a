import path from 'node:path';
import { splitOperationId, unwrapEnvelope } from '@portal/shared-contracts/api';
import type { ResultOf } from '@portal/shared-contracts/api';
import type { HostManifest } from '@portal/shared-contracts/host';
import { findGatewayUrl, findPlatformToken } from '../admin/find-gateway';
import type { Build } from '../build/build-package';
import { refuseIfAny } from './compatibility';
import { readJson } from './files';

export type StageResult = ResultOf<'GET /platform/v1/stages'>['results'][number];

const TIMEOUT_MS = 10_000;

/** Undefined when no gateway is running, which no release command depends on. */
async function ask(pathname: string): Promise<unknown> {
  const url = findGatewayUrl();
  if (!url) return undefined;
  try {
    const response = await fetch(new URL(pathname, url), {
      headers: { authorization: `Bearer ${findPlatformToken()}` },
      signal: AbortSignal.timeout(TIMEOUT_MS),
    });
    return response.ok ? await response.json() : undefined;
  } catch {
    return undefined;
  }
}

/** Refuses a build that calls an operation which the running gateway doesn't have. */
export async function requireOperations({ name, version, directory }: Build): Promise<void> {
  const { requires } = await readJson<Pick<HostManifest, 'requires'>>(
    path.join(directory, 'manifest.json'),
  );
  if (!requires?.operations.length) return;
  const description = (await ask('/openapi.json')) as
    { paths?: Record<string, object> } | undefined;
  const paths = description?.paths;
  if (!paths)
    return console.log(
      `No gateway could be reached, so the operations that ${name} calls were not checked.`,
    );

  const missing = requires.operations.filter((id) => {
    const { method, path: route } = splitOperationId(id);
    return !(method.toLowerCase() in (paths[route] ?? {}));
  });
  refuseIfAny(
    missing.map((id) => `${name} ${version} needs ${id}`),
    'The running gateway lacks an operation:',
    'Deploy a gateway that has it first.',
  );
}

export async function readStageResults(): Promise<StageResult[] | undefined> {
  const reply = await ask('/platform/v1/stages');
  return reply
    ? (unwrapEnvelope(200, reply) as ResultOf<'GET /platform/v1/stages'>).results
    : undefined;
}
