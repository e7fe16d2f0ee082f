CREATE TABLE tours (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    guide TEXT NOT NULL,
    minutes INTEGER NOT NULL
);
