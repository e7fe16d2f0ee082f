CREATE TABLE donations (
    id INTEGER PRIMARY KEY,
    donor TEXT NOT NULL,
    purpose TEXT NOT NULL,
    cents INTEGER NOT NULL
);
