CREATE TABLE kiosks (
    id INTEGER PRIMARY KEY,
    location TEXT NOT NULL,
    model TEXT NOT NULL,
    year INTEGER NOT NULL
);
