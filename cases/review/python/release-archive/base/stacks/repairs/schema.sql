CREATE TABLE repairs (
    id INTEGER PRIMARY KEY,
    barcode TEXT NOT NULL,
    damage TEXT NOT NULL,
    cents INTEGER NOT NULL
);
