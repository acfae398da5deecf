-- The computer's strength, in finer steps than its level. Null for a person.
ALTER TABLE players ADD COLUMN computer_strength BIGINT;
