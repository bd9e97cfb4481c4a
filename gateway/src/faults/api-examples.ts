import { MAIN_DEALER } from '../demo/accounts';
import { TestGateway } from '../testing';
import type { TestClient } from '../testing';
import { readDescription } from './description';
import type { Described } from './description';
import { createFixtures } from './fixtures';
import type { Fixtures } from './fixtures';
import { hintsFor } from './hints';
import type { Hints } from './hints';
import { MAX_CANDIDATES, Records } from './records';
import { toRequest } from './request';
import type { Input } from './request';
import { RollbackGateway } from './rollback-gateway';
import type { Answer } from './rollback-gateway';
import { Sampler } from './samples';
import type { Slot } from './samples';
import { PROVIDER_HOST } from './sign-in-fixtures';

const AGENT_PATHS = /^\/device\/v1\/(assignment|sightings|sources)/;

/** A request that its rightful caller gets a 200 for. */
export interface Example {
  operation: Described;
  input: Input;
  slots: Slot[];
}

function withHint(sample: Input, hint: Input): Input {
  const { params, query, headers, body } = sample;
  return {
    ...hint,
    params: { ...params, ...hint.params },
    query: { ...query, ...hint.query },
    headers: { ...headers, ...hint.headers },
    body: body && { ...body, ...(hint.body as object) },
  };
}

/** The gateway on PostgreSQL, with a working example of each operation in its /openapi.json. */
export class ApiExamples {
  readonly examples: Example[] = [];
  /** Operations for which no request that succeeds was found, each with its first refusal. */
  readonly unreached: string[] = [];

  private constructor(
    readonly gateway: TestGateway,
    readonly replica: RollbackGateway,
    readonly fixtures: Fixtures,
    readonly records: Records,
  ) {}

  static async start(): Promise<ApiExamples> {
    const gateway = await TestGateway.start({ OUTBOUND_ALLOW: `${PROVIDER_HOST}/32` });
    const fixtures = await createFixtures(gateway);
    await gateway.runJobs();
    const records = await Records.of(gateway.db, MAIN_DEALER.id, fixtures.preferred);
    const api = new ApiExamples(gateway, await RollbackGateway.beside(gateway), fixtures, records);

    const hints: Hints = hintsFor(fixtures);
    for (const operation of await readDescription(gateway))
      for (const hint of [hints[operation.id as keyof Hints] ?? {}].flat())
        await api.findExample(operation, hint);
    return api;
  }

  ownerOf({ access, path }: Described): TestClient {
    if (access === 'public') return this.gateway.anonymous;
    if (access === 'operator') return this.gateway.operator;
    if (AGENT_PATHS.test(path)) return this.fixtures.agent.client;
    return access === 'device' ? this.fixtures.bridge.client : this.fixtures.admin;
  }

  /** One request, undone afterwards. */
  try(operation: Described, input: Input, caller = this.ownerOf(operation)): Promise<Answer> {
    return this.replica.try(toRequest(operation, input, caller.headers));
  }

  /** One request, within `replica.withRollback`. */
  send(operation: Described, input: Input, caller = this.ownerOf(operation)): Promise<Answer> {
    return this.replica.send(toRequest(operation, input, caller.headers));
  }

  async stop(): Promise<void> {
    this.fixtures.provider.stop();
    await this.replica.stop();
    await this.gateway.stop();
  }

  /** Tries one record after another, until one is in the state that the operation needs. */
  private async findExample(operation: Described, hint: Input): Promise<void> {
    const refusals = new Map<string, string>();
    for (let attempt = 0; attempt <= MAX_CANDIDATES; attempt++) {
      const sampler = new Sampler(operation, this.records, attempt);
      const input = withHint(sampler.sample() as Input, hint);
      if (refusals.has(JSON.stringify(input))) continue;

      const { status, body } = await this.try(operation, input);
      if (status === 200)
        return void this.examples.push({ operation, input, slots: sampler.slots(input) });
      refusals.set(JSON.stringify(input), body);
    }
    this.unreached.push(`${operation.id} needs an entry in hints.ts: ${[...refusals.values()][0]}`);
  }
}
