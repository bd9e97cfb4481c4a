import { isDeploymentTested } from '../images/tested-files';

/** Exits with 1 when `npm run test:full` will run the `images` suite, so that CI can install its tools. */
export default function imagesTested(): void {
  process.exitCode = isDeploymentTested() ? 0 : 1;
}
