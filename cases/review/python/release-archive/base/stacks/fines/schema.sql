CREATE TABLE fines (
    id INTEGER PRIMARY KEY,
    card TEXT NOT NULL,
    reason TEXT NOT NULL,
    cents INTEGER NOT NULL
);
