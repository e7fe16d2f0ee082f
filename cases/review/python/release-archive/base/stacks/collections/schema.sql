CREATE TABLE collections (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    curator TEXT NOT NULL,
    floor INTEGER NOT NULL
);
