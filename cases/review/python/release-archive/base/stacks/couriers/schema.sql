CREATE TABLE couriers (
    id INTEGER PRIMARY KEY,
    name TEXT NOT NULL,
    area TEXT NOT NULL,
    vans INTEGER NOT NULL
);
