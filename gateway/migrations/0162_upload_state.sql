-- Those of earlier versions are `original`: stored as they came, with whatever the camera recorded.
alter table uploads add state text not null default 'original';
