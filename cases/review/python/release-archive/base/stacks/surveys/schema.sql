CREATE TABLE surveys (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    audience TEXT NOT NULL,
    questions INTEGER NOT NULL
);
