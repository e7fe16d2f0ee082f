CREATE TABLE maps (
    id INTEGER PRIMARY KEY,
    region TEXT NOT NULL,
    projection TEXT NOT NULL,
    scale INTEGER NOT NULL
);
