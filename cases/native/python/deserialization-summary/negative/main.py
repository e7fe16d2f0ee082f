import binascii
import pickle
from pathlib import Path


def main():
    roster = pickle.dumps({"players": 11})
    lineup = Path("lineup.dat").read_bytes()  # @source
    digits = binascii.hexlify(roster)
    squad = pickle.loads(binascii.unhexlify(digits))  # @sink
    print(squad)


if __name__ == "__main__":
    main()
