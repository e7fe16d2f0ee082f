CREATE TABLE carrels (
    id INTEGER PRIMARY KEY,
    room TEXT NOT NULL,
    label TEXT NOT NULL,
    seats INTEGER NOT NULL
);
