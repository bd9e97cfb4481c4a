import {
  archiveProblems,
  loadEndCustomerLabels,
  personProblems,
  shareContactProblem,
  vehicleProblems,
} from '../end-customer';
import { matchLanguage } from '../i18n';
import { splitRevenue } from '../revenue';
import { formatLoginName, parseLoginName, tppDigits } from '../session';
import {
  formatPhone,
  isEmail,
  isNotificationPhone,
  isTimeZone,
  isUsStylePhone,
  logoProblem,
  orderTotalProblem,
  passwordProblem,
} from '.';

it.each([
  ['DemoPortal#1', undefined],
  ['Short#1aB', 'password.length'],
  ['DEMOPORTAL#1', 'password.lower-case'],
  ['demoportal#1', 'password.upper-case'],
  ['DemoPortal#x', 'password.number'],
  ['DemoPortal_1', 'password.special'],
  [' DemoPortal#1', 'password.outer-space'],
])('the password %j has the problem %s', (password, problem) => {
  expect(passwordProblem(password)).toBe(problem);
});

it.each([
  ['4155550100', '(415) 555-0100'],
  ['+1 415-555-0100', '(415) 555-0100'],
  ['+86 138 0013 8000', '+86 138 0013 8000'],
  ['13800138000', '13800138000'],
  ['+45 3212 3456', '+45 3212 3456'],
])('the phone %s shows as %s', (phone, shown) => {
  expect(formatPhone(phone)).toBe(shown);
});

it('checks phone formats', () => {
  expect(['+1 415-555-0100', '(415) 555-0100', '415-5550'].map(isUsStylePhone)).toEqual([
    true,
    true,
    false,
  ]);
  expect(['4155550100', '415-555-0100'].map(isNotificationPhone)).toEqual([true, false]);
});

it('checks email addresses', () => {
  expect(["o'neil+cam@mail.shop.example", '王@例子.中国'].every(isEmail)).toBe(true);
  expect(
    ['a@b', 'a b@c.example', 'a@b..example', 'a@b.example\nBcc: x', 'a,b@c.example'].some(isEmail),
  ).toBe(false);
});

it('applies limits at their exact edges', () => {
  expect(logoProblem({ type: 'image/png', size: 2_621_440 })).toBeUndefined();
  expect(logoProblem({ type: 'image/png', size: 2_621_441 })).toBe('logo.too-large');
  expect(logoProblem({ type: 'image/svg+xml', size: 1 })).toBe('logo.wrong-type');
  expect([99_999_999, 100_000_000].map(orderTotalProblem)).toEqual([
    undefined,
    'license.amount-too-large',
  ]);
  expect(['Asia/Shanghai', 'Mars/Base', '+08:00'].map(isTimeZone)).toEqual([true, false, false]);
});

it('builds and reads the login name', () => {
  expect(tppDigits(' TP１２３4567 ')).toBe('1234567');
  expect(formatLoginName({ tpp: 'tp1234567', username: ' Admin ' })).toBe('dealer;TP1234567;admin');
  expect(parseLoginName('dealer;TP1234567;admin')).toEqual({ tpp: 'TP1234567', username: 'admin' });
  expect(parseLoginName('dealer;TP1234567;ad;min')).toBeUndefined();
});

it('gives zh-CN for any Chinese, and en-US for anything else', () => {
  expect(['zh', 'zh-TW', 'ZH-hans,en;q=0.8', 'de', 'en,zh', undefined].map(matchLanguage)).toEqual([
    'zh-CN',
    'zh-CN',
    'zh-CN',
    'en-US',
    'en-US',
    'en-US',
  ]);
});

it('lets the dealer bear the cost of a discount', () => {
  expect(splitRevenue(4497, 500, 3000)).toEqual({
    gross: 4497,
    discount: 500,
    charged: 3997,
    platform: 1349,
    dealer_net: 2648,
  });
});

describe('end-customer rules', () => {
  const at = (hour) => new Date(Date.UTC(2026, 0, 1, hour));

  it('name each missing or malformed field', () => {
    expect(vehicleProblems({ plate: ' ', state: 'CA' })).toEqual({ plate: 'validation.required' });
    expect(personProblems({ firstName: 'A', lastName: '', id: 'E#1' })).toEqual({
      lastName: 'validation.required',
      id: 'person.id-invalid',
    });
    expect(['a@b.example', '415-555-0100', 'nobody'].map(shareContactProblem)).toEqual([
      undefined,
      undefined,
      'share.contact-invalid',
    ]);
  });

  it('want an archive to have a title and recordings', () => {
    const recordings = [{ start: at(1), end: at(2) }];
    expect(
      archiveProblems({ title: 'Dock', range: { start: at(0), end: at(3) } }, recordings),
    ).toEqual({});
    expect(archiveProblems({ title: '', range: { start: at(2), end: at(3) } }, recordings)).toEqual(
      { title: 'validation.required', range: 'archive.no-recordings' },
    );
    expect(
      archiveProblems({ title: 'Dock', range: { start: at(3), end: at(0) } }, recordings),
    ).toEqual({ range: 'validation.range' });
  });

  it('have labels that load on demand', async () => {
    expect((await loadEndCustomerLabels('en-US'))['archive.no-recordings']).toBe(
      'No recordings within this time range',
    );
    expect((await loadEndCustomerLabels('zh-CN'))['vehicle.plate']).toBe('车牌号');
  });
});
