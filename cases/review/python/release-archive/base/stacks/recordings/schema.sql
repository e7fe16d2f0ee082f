CREATE TABLE recordings (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    medium TEXT NOT NULL,
    minutes INTEGER NOT NULL
);
