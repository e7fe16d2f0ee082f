CREATE TABLE editions (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    printer TEXT NOT NULL,
    year INTEGER NOT NULL
);
