alter table saml_sites
  add name_id text not null default 'user_id',
  add attribute_names jsonb not null default '{}';
