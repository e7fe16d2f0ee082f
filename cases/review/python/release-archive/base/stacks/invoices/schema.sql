CREATE TABLE invoices (
    id INTEGER PRIMARY KEY,
    supplier TEXT NOT NULL,
    reference TEXT NOT NULL,
    cents INTEGER NOT NULL
);
