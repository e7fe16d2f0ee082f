CREATE TABLE events (
    id INTEGER PRIMARY KEY,
    title TEXT NOT NULL,
    room TEXT NOT NULL,
    seats INTEGER NOT NULL
);
