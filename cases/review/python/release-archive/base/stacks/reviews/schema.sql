CREATE TABLE reviews (
    id INTEGER PRIMARY KEY,
    barcode TEXT NOT NULL,
    headline TEXT NOT NULL,
    stars INTEGER NOT NULL
);
