CREATE TABLE newsletters (
    id INTEGER PRIMARY KEY,
    subject TEXT NOT NULL,
    audience TEXT NOT NULL,
    edition INTEGER NOT NULL
);
