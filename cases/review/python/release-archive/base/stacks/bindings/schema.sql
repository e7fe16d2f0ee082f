CREATE TABLE bindings (
    id INTEGER PRIMARY KEY,
    material TEXT NOT NULL,
    colour TEXT NOT NULL,
    spine_mm INTEGER NOT NULL
);
