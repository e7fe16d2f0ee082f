import string
import sys


def main():
    margin = sys.argv[1]  # @source
    padding = "8"
    outline = string.Template("width = 640 - 2 * $inset")
    script = outline.substitute(inset=padding)
    scope = {}
    exec(script, scope)  # @sink
    print(scope["width"])


if __name__ == "__main__":
    main()
