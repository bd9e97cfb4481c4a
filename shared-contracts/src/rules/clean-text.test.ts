import { isPlaceholderMac, normalizeMac } from '../devices';
import { readPhone } from '../phones';
import { email, knownEmail, personName } from '../schema';
import { cleanCode, cleanLine, formatPhone, phoneHref } from '.';

it.each([
  ['\u200BMain\u00A0 gate\u200E\n', 'Main gate'],
  ['Pen\u0303al\u00ADver', 'Peñalver'],
  ['Ca\u200Dm 1\uFE0F', 'Cam 1'],
])('cleans the name %j', (pasted, clean) => expect(cleanLine(pasted)).toBe(clean));

it.each(['O’Dowd’s', '仓库（东）', 'علی\u200Cرضا', '👩\u200D🔧 ❤\uFE0F'])(
  'keeps the name %j',
  (name) => expect(cleanLine(name)).toBe(name),
);

it('takes a name that nobody can see for none', () => {
  expect(personName.safeParse('\u200B\u3164').success).toBe(false);
});

it('cleans a serial', () => expect(cleanCode('\uFEFFＳＮ\u2013\u200B001 ')).toBe('SN-001'));

it.each([
  ['Pat\u200B@Shop.example', 'pat@shop.example'],
  ['o’dowd@shop.example', "o'dowd@shop.example"],
  ['pat＠shop。example', 'pat@shop.example'],
  ['Pat Doe <pat@shop.example>', 'pat@shop.example'],
  ['mailto:pat@shop.example', 'pat@shop.example'],
])('reads the email %j', (pasted, clean) => expect(email.parse(pasted)).toBe(clean));

it.each(['pat..doe@shop.example', '.pat@shop.example', 'pat.@shop.example'])(
  'refuses %j, unless it may be stored already',
  (typed) => {
    expect(email.safeParse(typed).success).toBe(false);
    expect(knownEmail.parse(typed)).toBe(typed);
  },
);

it('never picks one of two emails', () => {
  expect(email.safeParse('a@shop.example, Pat <pat@shop.example>').success).toBe(false);
});

it.each([
  ['\u202A+1 (415) 555\u20110111\u202C', '+1 (415) 555-0111'],
  ['415-555-0111x12', '415-555-0111 x12'],
  ['(415) 555-0111, Ext. 11', '(415) 555-0111 x11'],
  ['555-0111 #7', '555-0111 x7'],
  ['０１０－６５５２ ９９８８ 转 801', '010-6552 9988 x801'],
  ['tel:+14155550111;ext=12', '+14155550111 x12'],
  ['415/555-0111', '+14155550111'],
  ['13800138000', '13800138000'],
])('reads the phone %j', (pasted, stored) => {
  expect(readPhone(pasted)).toBe(stored);
  expect(readPhone(stored)).toBe(stored);
});

it.each(['555', 'call Pat', '415-555-0111 (Pat)', '415-555-0111 / 415-555-0112', '415-555-0111 x'])(
  'refuses the phone %j',
  (typed) => expect(readPhone(typed)).toBeUndefined(),
);

it('shows and dials an extension apart from its number', () => {
  expect(formatPhone('415.555.0111 x12')).toBe('(415) 555-0111 x12');
  expect(phoneHref('+1 415.555.0111 x12')).toBe('tel:+14155550111;ext=12');
});

it.each(['00-00-00-00-00-00', 'ffff.ffff.ffff'])('takes %j for no device’s MAC', (mac) => {
  expect([normalizeMac(mac), isPlaceholderMac(mac)]).toEqual([undefined, true]);
});

it('reads a MAC with invisible characters', () => {
  expect(normalizeMac('\u200Eaa:bb:cc:\u200B00:10:07')).toBe('AA:BB:CC:00:10:07');
});
