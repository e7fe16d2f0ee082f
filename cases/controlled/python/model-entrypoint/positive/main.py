def sink(value):
    print(value)


def handle(sender, recipient):  # @source
    envelope = "for " + recipient
    sink(envelope)  # @sink
