def source():
    return input()


def sink(value):
    print(value)


class Order:
    def __init__(self):
        self.coupon = ""
        self.voucher = ""


def main():
    order = Order()
    order.coupon = source()  # @source
    order.voucher = "spring"
    sink(order.coupon)  # @sink


main()
