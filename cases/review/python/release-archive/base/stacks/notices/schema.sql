CREATE TABLE notices (
    id INTEGER PRIMARY KEY,
    headline TEXT NOT NULL,
    board TEXT NOT NULL,
    days INTEGER NOT NULL
);
