import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import path from 'node:path';
import { PICTURE_FAULTS } from '@portal/shared-contracts/devices';
import { percentile, type Figure } from '../figure';
import { runTrials, type Trial } from '../picture/trials';
import { heldOutSuite, tuningSuite } from '../picture/variants';

const raisedAlarm = ({ verdicts }: Trial) =>
  PICTURE_FAULTS.some((fault) => verdicts.includes(fault));

function summarize(suite: string, trials: Trial[]): Figure[] {
  const harmless = trials.filter(({ fault }) => !fault);
  const figures: Figure[] = [
    {
      name: `${suite}: false alarms in ${harmless.length} harmless runs`,
      value: harmless.filter(raisedAlarm).length,
      unit: '',
      target: 0,
    },
  ];
  for (const fault of PICTURE_FAULTS) {
    const spoiled = trials.filter((trial) => trial.fault === fault);
    const found = spoiled.filter(raisedAlarm);
    const named = found.filter(({ verdicts }) => verdicts.includes(fault));
    figures.push(
      {
        name: `${suite}: ${fault} views missed, ${spoiled.length - found.length} of ${spoiled.length}`,
        value: 100 * (1 - found.length / spoiled.length),
        unit: '%',
        target: 5,
      },
      {
        name: `  found and named ${fault}, ${named.length} of ${spoiled.length}`,
        value: (100 * named.length) / spoiled.length,
        unit: '%',
      },
    );
  }
  return figures;
}

export default async function picture(): Promise<Figure[]> {
  const figures: Figure[] = [];
  const times: number[] = [];
  const folder = await mkdtemp(path.join(tmpdir(), 'picture-bench-'));
  try {
    for (const [name, suite] of [
      ['Tuning', tuningSuite()],
      ['Held out', heldOutSuite()],
    ] as const) {
      const trials: Trial[] = [];
      for (const scene of suite.scenes) {
        trials.push(...(await runTrials(suite, scene, path.join(folder, name, scene.file))));
      }
      for (const trial of trials) {
        if (!trial.fault && raisedAlarm(trial)) console.log(`  False alarm: ${trial.name}`);
        if (trial.fault && !raisedAlarm(trial)) console.log(`  Not ${trial.fault}: ${trial.name}`);
        times.push(trial.msPerCheck);
      }
      figures.push(...summarize(name, trials));
    }
  } finally {
    await rm(folder, { recursive: true, force: true });
  }
  return [
    ...figures,
    {
      name: 'One check, mostly of spoiled frames: median',
      value: percentile(times, 50),
      unit: 'ms',
    },
  ];
}
