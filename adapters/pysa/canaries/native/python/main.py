import argparse
import os


def main():
    parser = argparse.ArgumentParser()
    parser.add_argument("job")
    os.system(parser.parse_args().job)  # @sink
