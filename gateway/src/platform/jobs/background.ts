import type { PoolName } from '../database/database';
import type { Services, Task } from '../services';
import { runTasks } from './run-tasks';

/** Starts what this replica does besides answering calls. The result stops it, and waits for that. */
export async function startBackground(
  services: Services,
  tasks: readonly Task[],
): Promise<() => Promise<unknown>> {
  const { config, database, jobs } = services;
  const through = (pool: PoolName): Services => ({ ...services, database: database.through(pool) });

  const stops = [
    runTasks(
      tasks.filter(({ everyReplica }) => everyReplica),
      through('probe'),
    ),
  ];
  if (config.ROLES.includes('worker')) {
    const workersTasks = [...jobs.asTasks(), ...tasks.filter(({ everyReplica }) => !everyReplica)];
    stops.push(await jobs.work(through('worker')), runTasks(workersTasks, through('worker')));
  }
  return () => Promise.all(stops.map((stop) => stop()));
}
