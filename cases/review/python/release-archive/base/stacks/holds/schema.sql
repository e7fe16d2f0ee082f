CREATE TABLE holds (
    id INTEGER PRIMARY KEY,
    card TEXT NOT NULL,
    barcode TEXT NOT NULL,
    position INTEGER NOT NULL
);
