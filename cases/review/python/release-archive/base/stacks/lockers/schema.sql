CREATE TABLE lockers (
    id INTEGER PRIMARY KEY,
    corridor TEXT NOT NULL,
    label TEXT NOT NULL,
    litres INTEGER NOT NULL
);
