import type { Context, Services } from '../../platform';

/** For a job, whose slow call to a receiver lies between two short transactions. */
export const inTransaction = <Result>(
  { config, jobs, database, clock }: Services,
  run: (context: Context) => Promise<Result>,
): Promise<Result> => database.db.transaction((db) => run({ db, config, jobs, now: clock() }));
