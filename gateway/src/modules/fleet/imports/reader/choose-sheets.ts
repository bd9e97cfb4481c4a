import { FIELDS_OF } from '@portal/shared-contracts/imports';
import type { ImportField, ImportOptions, ImportTarget } from '@portal/shared-contracts/imports';
import type { Layout } from './layout';
import type { FileProblem } from './problems';

const feeds = ({ columns }: Layout, ...fields: ImportField[]): boolean =>
  columns.some(({ field }) => field && fields.includes(field));

const namesDevice = (layout: Layout): boolean => feeds(layout, 'serial', 'mac');
const namesCustomer = (layout: Layout): boolean =>
  feeds(layout, 'customer', 'account_number', 'email');

/** Whether a sheet lists something to import, rather than a summary or a list of choices. */
function isList(layout: Layout, target: ImportTarget): boolean {
  const known = layout.columns.filter(({ field }) => field).length;
  if (layout.body.length === 0 || known < 2) return false;
  return namesDevice(layout) || (target === 'book' && namesCustomer(layout));
}

function columnProblems(layout: Layout, target: ImportTarget): FileProblem[] {
  const values = { sheet: layout.name && `${layout.name}: ` };
  const problems: FileProblem[] = [];
  const listsDevices = target === 'customer' || feeds(layout, ...FIELDS_OF.devices);
  if (listsDevices && !namesDevice(layout))
    problems.push({ code: 'missing_columns', wording: 'fleet:import.no-device-column', values });
  if (target === 'book' && !namesCustomer(layout))
    problems.push({ code: 'missing_columns', wording: 'fleet:import.no-customer-column', values });

  for (const second of layout.columns) {
    const first = layout.columns.find(({ field }) => field && field === second.field);
    if (!first?.field || first === second) continue;
    problems.push({
      code: 'repeated_column',
      wording: 'fleet:import.repeated-column',
      field: first.field,
      values: { ...values, first: first.heading, second: second.heading },
    });
  }
  return problems;
}

/** The sheets to read, and what the user must settle first. */
export function chooseSheets(
  layouts: Layout[],
  target: ImportTarget,
  chosen: ImportOptions['sheets'] = [],
): { read: Layout[]; problems: FileProblem[] } {
  const lists = layouts.filter((layout) => isList(layout, target));
  const visible = layouts.filter(({ hidden }) => !hidden);
  const guessed = [
    lists.filter(({ hidden }) => !hidden),
    lists,
    visible.filter(({ body }) => body.length > 0).slice(0, 1),
    visible.slice(0, 1),
  ].find((candidates) => candidates.length > 0);
  const read = layouts.filter(
    (layout) =>
      chosen.findLast(({ name }) => name === layout.name)?.read ?? guessed?.includes(layout),
  );

  const problems = read.flatMap((layout) => columnProblems(layout, target));
  if (read.every(({ body }) => body.length === 0))
    problems.push({ code: 'no_rows', wording: 'fleet:import.no-rows' });
  // The second may well be last year's list.
  if (target === 'customer' && read.length > 1) {
    const values = { sheets: read.map(({ name }) => name).join(', ') };
    problems.push({ code: 'several_sheets', wording: 'fleet:import.several-sheets', values });
  }
  return { read, problems };
}
