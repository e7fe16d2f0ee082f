import sqlite3
import sys


def main():
    year = int(sys.argv[1])  # @source
    database = sqlite3.connect("films.db")
    statement = "SELECT title FROM films WHERE released AND year = %s" % year  # @sink
    rows = database.execute(statement)  # @sink
    for (title,) in rows:
        print(title)


if __name__ == "__main__":
    main()
