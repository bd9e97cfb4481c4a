import { buildGateway } from '../build-gateway';
import { buildPackages } from '../build/build-package';
import { findWebPackage, WEB_PACKAGES } from '../project';

const GATEWAY = 'gateway';

/** Builds the named packages, or all of them, and publishes nothing. */
export default async function build(names: string[]): Promise<void> {
  const isEverything = names.length === 0;
  if (isEverything || names.includes(GATEWAY)) await buildGateway();
  await buildPackages(
    isEverything
      ? WEB_PACKAGES
      : names.filter((name) => name !== GATEWAY).map((name) => findWebPackage(name)),
  );
}
