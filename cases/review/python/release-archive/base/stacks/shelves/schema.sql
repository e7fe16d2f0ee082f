CREATE TABLE shelves (
    id INTEGER PRIMARY KEY,
    aisle TEXT NOT NULL,
    label TEXT NOT NULL,
    width_cm INTEGER NOT NULL
);
