CREATE TABLE periodicals (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    frequency TEXT NOT NULL,
    copies INTEGER NOT NULL
);
