CREATE TABLE translations (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    translator TEXT NOT NULL,
    year INTEGER NOT NULL
);
