import { existsSync, readFileSync } from 'node:fs';
import path from 'node:path';
import { dataDir, setting } from '../project';

function fromDataDir(file: string, key: string): string | undefined {
  const fullPath = path.join(dataDir(), file);
  return existsSync(fullPath)
    ? (JSON.parse(readFileSync(fullPath, 'utf8')) as Record<string, string>)[key]
    : undefined;
}

export const findGatewayUrl = (): string | undefined =>
  setting('GATEWAY_URL') ?? fromDataDir('gateway.json', 'url');

export const findPlatformToken = (): string | undefined =>
  setting('PLATFORM_TOKEN') ?? fromDataDir('demo-secrets.json', 'PLATFORM_TOKEN');
