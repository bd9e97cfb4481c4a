-- What `cleanEmail` in shared-contracts makes of a stored email. Some were stored as they were pasted.
create function clean_email(email text) returns text language sql immutable parallel safe
return lower(translate(
  normalize(regexp_replace(
    email,
    '[\u00AD\u034F\u061C\u115F\u1160\u17B4\u17B5\u180B-\u180F\u200B-\u200F\u202A-\u202E\u2060-\u206F'
    '\u3164\uFE00-\uFE0F\uFEFF\uFFA0\uFFF0-\uFFF8\U0001BCA0-\U0001BCA3\U0001D173-\U0001D17A\U000E0000-\U000E0FFF]',
    '', 'g'
  ), nfkc),
  '‐‑‒–—―−‘’ʼ。',
  $$-------'''.$$
));

-- Not unique, since two stored emails may differ only in what nobody sees.
create index customers_clean_email on customers (clean_email(email));
