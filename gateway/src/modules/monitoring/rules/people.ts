import type { PersonNote, RuleStep } from '@portal/shared-contracts/alert-rules';
import type { AlertType } from '@portal/shared-contracts/alerts';
import type { Db } from '../../../platform';
import { activeUsers, canSee, wantsMail } from '../notifications/recipients';
import type { Recipient } from '../notifications/recipients';
import { onDuty, readRotas } from '../rotas/duty';
import type { RotaWithSwaps } from '../rotas/duty';
import { DEFAULT_RULE_ID } from './rules';
import type { Rule } from './rules';

export interface Team {
  /** The active ones. */
  users: Recipient[];
  rotas: RotaWithSwaps[];
}

export const readTeam = async (db: Db, dealerId: string, from: Date): Promise<Team> => ({
  users: await activeUsers(db, [dealerId]),
  rotas: await readRotas(db, dealerId, from),
});

export interface Person {
  id: string;
  note: PersonNote;
  /** Missing for someone whom the step names but leaves out. */
  user?: Recipient;
}

interface Occasion {
  at: Date;
  /** What the step is about. */
  alerts: { customerId: string; type: AlertType }[];
}

function namedBy(step: RuleStep, team: Team, at: Date): Person[] {
  const isActive = (id: string): boolean => team.users.some((user) => user.id === id);
  const onDutyIds = team.rotas
    .filter(({ id }) => step.rota_ids.includes(id))
    .flatMap((rota) => onDuty(rota, at, isActive) ?? []);
  return [...new Set([...onDutyIds, ...step.user_ids])].map((id) => ({
    id,
    note: onDutyIds.includes(id) ? 'on_duty' : 'named',
  }));
}

/** Whom a step tells, and whom it can't. A step that tells and a preview both ask this. */
export function peopleFor(
  rule: Rule,
  step: RuleStep,
  team: Team,
  { at, alerts }: Occasion,
): Person[] {
  const seesAny = (user: Recipient): boolean =>
    alerts.some(({ customerId }) => canSee(user, customerId));
  const people = namedBy(step, team, at).map(({ id, note }): Person => {
    const user = team.users.find((each) => each.id === id);
    if (!user) return { id, note: 'inactive' };
    return seesAny(user) ? { id, note, user } : { id, note: 'no_access' };
  });
  function add(users: Recipient[], note: PersonNote): void {
    for (const user of users)
      if (!people.some(({ id }) => id === user.id)) people.push({ id: user.id, note, user });
  }

  const admins = team.users.filter(({ role }) => role === 'dealer_admin');
  const technicians = team.users.filter(
    (user) => user.role === 'dealer_technician' && seesAny(user),
  );
  if (step.groups.includes('admins')) add(admins, 'named');
  if (step.groups.includes('technicians')) add(technicians, 'named');

  // A person's own preferences silence only the default mail's opening, never a rule.
  if (rule.id === DEFAULT_RULE_ID && step === rule.steps[0]) {
    add(team.users.filter(seesAny), 'named');
    return people.filter(
      ({ user }) => user && alerts.some(({ type }) => wantsMail(user, 'opening', type)),
    );
  }

  // A step that was meant to wake someone must not end in silence.
  const namesPeople = step.user_ids.length + step.rota_ids.length + step.groups.length > 0;
  const isCovered = (customerId: string): boolean =>
    people.some(({ user }) => user && canSee(user, customerId));
  if (namesPeople && !alerts.every(({ customerId }) => isCovered(customerId)))
    add(admins, 'fallback');
  return people;
}
