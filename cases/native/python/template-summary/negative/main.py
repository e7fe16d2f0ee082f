import csv
import io
import os

from mako.template import Template


def main():
    prompt = os.environ["PROMPT"]  # @source
    reminder = "${count} tasks are due"
    sheet = io.StringIO()
    csv.writer(sheet).writerow([reminder])
    row = next(csv.reader(io.StringIO(sheet.getvalue())))
    template = Template(row[0])  # @sink
    print(template.render(count=3))  # @sink


if __name__ == "__main__":
    main()
