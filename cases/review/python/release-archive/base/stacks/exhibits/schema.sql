CREATE TABLE exhibits (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    gallery TEXT NOT NULL,
    weeks INTEGER NOT NULL
);
