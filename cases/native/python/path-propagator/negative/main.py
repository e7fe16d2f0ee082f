import sys
from pathlib import Path


def main():
    volume = "one.txt"
    chapter = sys.argv[1]  # @source
    library = Path("chapters")
    page = library / volume.strip()  # @sink
    print(page.read_text())  # @sink


if __name__ == "__main__":
    main()
