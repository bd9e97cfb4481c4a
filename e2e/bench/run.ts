import { readdirSync } from 'node:fs';
import { availableParallelism, cpus } from 'node:os';
import path from 'node:path';
import type { Scenario } from './figure';

const SCENARIOS = path.join(__dirname, 'scenarios');

async function main(chosen: string[]): Promise<void> {
  const known = readdirSync(SCENARIOS).map((file) => path.parse(file).name);
  const unknown = chosen.find((name) => !known.includes(name));
  if (unknown)
    throw new Error(`There is no scenario "${unknown}". Choose from: ${known.join(', ')}.`);
  console.log(`${availableParallelism()} × ${cpus()[0]?.model}, Node ${process.versions.node}`);

  for (const name of chosen.length > 0 ? chosen : known) {
    console.log(`\n${name}`);
    // eslint-disable-next-line @typescript-eslint/no-require-imports
    const scenario = (require(path.join(SCENARIOS, name)) as { default: Scenario }).default;
    for (const { name: figure, value, unit, target } of await scenario()) {
      const verdict =
        target === undefined ? '' : `${value <= target ? 'within' : 'MISSES'} ${target} ${unit}`;
      console.log(
        `  ${figure.padEnd(58)}${value.toLocaleString('en-US', { maximumSignificantDigits: 3 }).padStart(9)} ${unit.padEnd(4)} ${verdict}`,
      );
    }
  }
}

main(process.argv.slice(2)).catch((error: unknown) => {
  console.error(error);
  process.exit(1);
});
