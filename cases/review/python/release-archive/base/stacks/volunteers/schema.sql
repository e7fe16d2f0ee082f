CREATE TABLE volunteers (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    skill TEXT NOT NULL,
    hours INTEGER NOT NULL
);
