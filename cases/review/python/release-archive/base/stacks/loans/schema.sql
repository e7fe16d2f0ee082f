CREATE TABLE loans (
    id INTEGER PRIMARY KEY,
    card TEXT NOT NULL,
    barcode TEXT NOT NULL,
    days INTEGER NOT NULL
);
