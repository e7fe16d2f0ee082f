CREATE TABLE printers (
    id INTEGER PRIMARY KEY,
    location TEXT NOT NULL,
    model TEXT NOT NULL,
    trays INTEGER NOT NULL
);
