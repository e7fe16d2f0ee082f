CREATE TABLE budgets (
    id INTEGER PRIMARY KEY,
    department TEXT NOT NULL,
    year TEXT NOT NULL,
    cents INTEGER NOT NULL
);
