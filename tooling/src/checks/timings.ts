import { printTable } from '../print-table';
import { secondsSince } from '../progress';

/** Runs one step, and notes its time for the summary. */
export type Timed = (label: string, work: () => Promise<unknown>) => Promise<void>;

/** Runs `steps`, and then lists how long each took, also when one has failed. */
export async function withTimeSummary(steps: (timed: Timed) => Promise<void>): Promise<void> {
  const started = performance.now();
  const rows: string[][] = [];

  const timed: Timed = async (label, work) => {
    const stepStarted = performance.now();
    let mark = '✗';
    console.log(`  … ${label}`);
    try {
      await work();
      mark = '✓';
    } finally {
      const time = secondsSince(stepStarted);
      console.log(`  ${mark} ${label} (${time})`);
      rows.push([`  ${mark} ${label}`, time.padStart(8)]);
    }
  };

  try {
    await steps(timed);
  } finally {
    console.log('\nTime taken');
    printTable([...rows, ['    In all', secondsSince(started).padStart(8)]]);
  }
}
