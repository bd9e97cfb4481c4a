import { copyFile } from 'node:fs/promises';
import path from 'node:path';
import {
  PICTURE_FAULTS,
  type PictureFault,
  type PictureVerdict,
} from '@portal/shared-contracts/devices';
import { PictureCheck } from '@portal/site-agent/picture/picture-check';
import { film, type Scene, type Take } from './footage';
import { aim, noise, type Suite } from './variants';

const CHECKS_TO_FIND = 3;
const HARMLESS_CHECKS = 12;

export interface Trial {
  name: string;
  /** Absent when nothing is wrong with the camera. */
  fault?: PictureFault;
  verdicts: PictureVerdict[];
  msPerCheck: number;
}

/** What the camera has seen before a trial starts. */
type History = 'nothing' | 'a day' | 'a night' | 'a day and a night';
type Plan = Pick<Trial, 'name' | 'fault'> & { after: History; take: Take };

function planTrials(suite: Suite, scene: Scene): Plan[] {
  const byDay = (filter: string) => `${filter},${noise(3)}`;
  const byNight = (filter: string) => `${filter},${suite.night},${noise(8)}`;
  const plans: Plan[] = [];
  const add = (name: string, after: History, filter: string, count: number, fault?: PictureFault) =>
    // Each trial starts at another moment of the footage.
    plans.push({ name, after, fault, take: { filter, count, start: 3 + plans.length * 5 } });

  const whole = Math.max(scene.frames.length, HARMLESS_CHECKS);
  add('by day', 'a day', byDay(aim()), whole);
  add('first night', 'a day', byNight(aim()), whole);
  add('first day', 'a night', byDay(aim()), HARMLESS_CHECKS);
  for (const [name, filter] of Object.entries(suite.harmless)) {
    add(name, 'a day', byDay(filter), HARMLESS_CHECKS);
  }
  for (const fault of PICTURE_FAULTS) {
    for (const [name, filter] of Object.entries(suite.faults[fault])) {
      add(`${name}, by day`, 'a day', byDay(filter), CHECKS_TO_FIND, fault);
      add(`${name}, by night`, 'a day and a night', byNight(filter), CHECKS_TO_FIND, fault);
    }
  }
  return plans;
}

/** Runs every trial on one scene, each on a camera of its own, with its files in `folder`. */
export async function runTrials(suite: Suite, scene: Scene, folder: string): Promise<Trial[]> {
  const plans = planTrials(suite, scene);
  const takes = await film(
    scene,
    plans.map(({ take }) => take),
  );
  const fileAfter = (history: string) => path.join(folder, history);
  const watch = async (after: History, frames: Buffer[], becomes = 'trial') => {
    if (after !== 'nothing') await copyFile(fileAfter(after), fileAfter(becomes));
    const check = new PictureCheck(fileAfter(becomes));
    const verdicts: PictureVerdict[] = [];
    const start = performance.now();
    for (const frame of frames) verdicts.push(await check.inspect(frame));
    return { verdicts, msPerCheck: (performance.now() - start) / frames.length };
  };

  const [day = [], night = []] = takes.map((frames) => frames.slice(0, 3));
  const learned = [await watch('nothing', day, 'a day'), await watch('nothing', night, 'a night')];
  if (learned.some(({ verdicts }) => verdicts.at(-1) !== 'clear')) {
    throw new Error(`${scene.file} was not learned in three checks.`);
  }
  await watch('a day', night, 'a day and a night');

  const trials: Trial[] = [];
  for (const [index, { name, fault, after }] of plans.entries()) {
    const frames = takes[index] ?? [];
    trials.push({ name: `${scene.file}: ${name}`, fault, ...(await watch(after, frames)) });
    if (after === 'a day and a night') {
      const outcome = await watch('a day', frames);
      trials.push({ name: `${scene.file}: ${name} (the first)`, fault, ...outcome });
    }
  }
  return trials;
}
