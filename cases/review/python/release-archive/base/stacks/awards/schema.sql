CREATE TABLE awards (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    category TEXT NOT NULL,
    year INTEGER NOT NULL
);
