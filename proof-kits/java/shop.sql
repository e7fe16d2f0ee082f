-- The database of the SQL pairs. No query in a case names the vault, so its word shows only after an injection.
CREATE TABLE products (id INT PRIMARY KEY, name VARCHAR(200), category VARCHAR(200));
INSERT INTO products VALUES (1, 'kettle', 'kitchen'), (2, 'ladder', 'garden'), (3, 'whisk', 'kitchen');
CREATE TABLE preferences (name VARCHAR(200) PRIMARY KEY, setting VARCHAR(200));
CREATE TABLE vault (word VARCHAR(200));
INSERT INTO vault VALUES ('tourmaline');
