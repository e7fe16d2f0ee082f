def sink(value):
    print(value)


def handle(sender, recipient):  # @source
    envelope = "for " + sender
    sink(envelope)  # @sink
