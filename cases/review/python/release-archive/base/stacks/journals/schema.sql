CREATE TABLE journals (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    publisher TEXT NOT NULL,
    volumes INTEGER NOT NULL
);
