CREATE TABLE classes (
    id INTEGER PRIMARY KEY,
    subject TEXT NOT NULL,
    tutor TEXT NOT NULL,
    seats INTEGER NOT NULL
);
