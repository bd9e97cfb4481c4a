import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_SOURCES_PER_AGENT } from '@portal/shared-contracts/agent';
import type { Assignment } from '@portal/shared-contracts/agent';
import { MINUTE_MS, SECOND_MS } from '@portal/shared-contracts/rules';
import { CameraMonitor } from './cameras/monitor';
import { CommandRunner } from './commands';
import type { Command } from './commands';
import { Logins } from './logins';
import { AgentError, log, messageOf, say } from './messages';
import { argumentsFor } from './options';
import type { Options } from './options';
import { addCameras } from './pairing';
import type { Portal } from './portal';
import type { Program } from './program';
import { Reporter } from './reporter';
import type { AgentState } from './state';

const SEARCH_EVERY_MS = 10 * MINUTE_MS;
const MAX_RETRY_MS = MINUTE_MS;
/** Without word from the portal, the agent can't know that the customer still allows monitoring. */
const FAILURES_BEFORE_PAUSE = 5;
/** Cameras that fail together go into one heartbeat. */
const GATHER_MS = SECOND_MS;

/** Asks the portal what to watch, and reports on it, over and over. */
export class Agent {
  private readonly monitor: CameraMonitor;
  private readonly reporter: Reporter;
  private readonly commands: CommandRunner;
  private readonly logins: Logins;
  private assignment?: Assignment;
  private searchedAt = -Infinity;
  private hasAddedCameras = false;
  private isUpgraded = false;
  private wakeUp = new AbortController();

  constructor(
    private readonly options: Options,
    private readonly state: AgentState,
    private readonly portal: Portal,
    private readonly program: Program,
  ) {
    const { stateDir, ffmpeg, discovery } = options;
    const wake = (): void => this.wakeUp.abort();
    this.monitor = new CameraMonitor({ stateDir, ffmpeg, discovery, log, onChange: wake });
    this.logins = new Logins(state.privateKey);
    this.commands = new CommandRunner(portal, (command) => this.carryOut(command), wake);
    this.reporter = new Reporter(portal, {
      firmware: program.version,
      capabilities: discovery ? ['upgrade', 'discover'] : ['upgrade'],
    });
  }

  /** Shows that this version can read its assignment and report. It looks at no camera. */
  async reportOnce(): Promise<void> {
    await this.logins.open(await this.portal.call('GET /device/v1/assignment', {}));
    await this.reporter.sendHeartbeat([]);
  }

  /** Ends only when the agent's file has been upgraded, or its token is refused. */
  async run(): Promise<void> {
    let failures = 0;
    let lastNotice = '';
    function notice(text: string): void {
      if (text !== lastNotice) log(text);
      lastNotice = text;
    }

    try {
      while (!this.isUpgraded) {
        try {
          const { access, poll_seconds: seconds } = await this.report();
          failures = 0;
          notice(
            say(access === 'restricted' ? 'restricted' : 'reporting', { portal: this.portal.url }),
          );
          if (!this.isUpgraded) await this.waitForNews(seconds * SECOND_MS);
        } catch (error) {
          if (error instanceof AgentError && error.key === 'tokenRefused') throw error;
          notice(say('retrying', { problem: messageOf(error) }));
          if (++failures >= FAILURES_BEFORE_PAUSE) this.pause();
          // At random, so that the sites of a region don't all return in the same second.
          await sleep(
            Math.min(SECOND_MS * 2 ** failures, MAX_RETRY_MS) * (0.5 + Math.random() / 2),
          );
        }
      }
    } finally {
      this.pause();
    }
  }

  private pause(): void {
    this.monitor.watch([], this.assignment?.interval_seconds ?? 60);
  }

  private async waitForNews(ms: number): Promise<void> {
    await sleep(ms, undefined, { signal: this.wakeUp.signal }).catch(() => sleep(GATHER_MS));
  }

  private async report(): Promise<Assignment> {
    this.wakeUp = new AbortController();
    if (!this.hasAddedCameras) await addCameras(this.portal, this.state, this.options.cameras);
    this.hasAddedCameras = true;
    await this.commands.sendOutcomes();

    const assignment = await this.portal.call('GET /device/v1/assignment', {});
    this.assignment = assignment;
    this.monitor.watch(await this.logins.open(assignment), assignment.interval_seconds);
    // The gateway may have made cameras of them, which the next assignment lists.
    if (await this.reporter.sendSources(this.monitor.sourceReports())) this.wakeUp.abort();
    const cameras = [...this.monitor.cameraReports(), ...this.logins.unreadable(assignment)];
    const open = await this.reporter.sendHeartbeat(cameras);

    for (const [{ type }, finished] of await this.commands.start(open))
      // The new version's trial reports meanwhile, and this one mustn't contradict it.
      if (type === 'upgrade') await finished;

    const isSearchDue = performance.now() - this.searchedAt >= SEARCH_EVERY_MS;
    if (isSearchDue && this.options.discovery && assignment.access !== 'restricted')
      this.search().catch((error: unknown) => log(messageOf(error)));
    return assignment;
  }

  private async search(): Promise<void> {
    this.searchedAt = performance.now();
    const sightings = await this.monitor.discover();
    await this.reporter.sendSightings(sightings.slice(0, MAX_SOURCES_PER_AGENT));
  }

  private async carryOut({ type, serial, payload }: Command): Promise<void> {
    const access = this.assignment?.access;
    if (access === 'restricted') throw new AgentError('monitoringRefused');
    if (type === 'upgrade') return this.upgrade(String(payload.sha256));
    if (type === 'discover') return this.search();
    if (type === 'accept_view') return this.monitor.acceptView(serial);
    if (type !== 'restart' && type !== 'snapshot') throw new AgentError('unknownCommand');

    if (access !== 'full') throw new AgentError('needsFullAccess');
    if (type === 'restart') return this.monitor.restart(serial);
    const image = (await this.monitor.snapshot(serial)).toString('base64');
    await this.portal.call('PUT /device/v1/snapshot', { body: { serial, image } });
  }

  private async upgrade(sha256: string): Promise<void> {
    const trialArguments = argumentsFor({ ...this.options, portal: this.portal.url });
    await this.program.replace(await this.portal.downloadAgent(), sha256, trialArguments);
    this.isUpgraded = true;
  }
}
