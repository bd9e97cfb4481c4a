alter table outbox add reply_to text;
