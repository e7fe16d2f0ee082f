CREATE TABLE deliveries (
    id INTEGER PRIMARY KEY,
    origin TEXT NOT NULL,
    destination TEXT NOT NULL,
    crates INTEGER NOT NULL
);
