//! An order whose price is held in escrow until it is settled.

use State::*;

#[cfg(test)]
mod tests;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum State {
    Placed,
    Confirmed,
    Shipped,
    Returning,
    Disputed,
    Completed,
    Cancelled,
    Refunded,
}

#[derive(Debug, PartialEq)]
pub enum Error {
    Forbidden,
    WrongState,
}

/// Money that leaves escrow.
#[derive(Debug, PartialEq)]
pub struct Payment {
    pub to: u64,
    pub cents: u64,
}

pub type Outcome = Result<Option<Payment>, Error>;

pub struct Order {
    buyer: u64,
    seller: u64,
    arbiter: u64,
    cents: u64,
    state: State,
}

impl Order {
    pub fn new(buyer: u64, seller: u64, arbiter: u64, cents: u64) -> Self {
        Self {
            buyer,
            seller,
            arbiter,
            cents,
            state: Placed,
        }
    }

    pub fn confirm(&mut self, user: u64) -> Outcome {
        if user != self.seller {
            return Err(Error::Forbidden);
        }
        if self.state != Placed {
            return Err(Error::WrongState);
        }
        self.state = Confirmed;
        Ok(None)
    }

    pub fn decline(&mut self, user: u64) -> Outcome {
        if user != self.seller {
            return Err(Error::Forbidden);
        }
        if self.state != Placed {
            return Err(Error::WrongState);
        }
        self.state = Cancelled;
        Ok(Some(Payment {
            to: self.buyer,
            cents: self.cents,
        }))
    }

    pub fn cancel(&mut self, user: u64) -> Outcome {
        if user != self.buyer {
            return Err(Error::Forbidden);
        }
        if self.state != Placed && self.state != Confirmed {
            return Err(Error::WrongState);
        }
        self.state = Cancelled;
        Ok(Some(Payment {
            to: self.buyer,
            cents: self.cents,
        }))
    }

    pub fn ship(&mut self, user: u64) -> Outcome {
        if user != self.seller {
            return Err(Error::Forbidden);
        }
        if self.state != Confirmed {
            return Err(Error::WrongState);
        }
        self.state = Shipped;
        Ok(None)
    }

    pub fn dispute(&mut self, user: u64) -> Outcome {
        if user != self.buyer {
            return Err(Error::Forbidden);
        }
        if self.state != Shipped {
            return Err(Error::WrongState);
        }
        self.state = Disputed;
        Ok(None)
    }

    pub fn concede(&mut self, user: u64) -> Outcome {
        if user != self.seller {
            return Err(Error::Forbidden);
        }
        if self.state != Disputed {
            return Err(Error::WrongState);
        }
        self.state = Refunded;
        Ok(Some(Payment {
            to: self.buyer,
            cents: self.cents,
        }))
    }

    pub fn accept_delivery(&mut self, user: u64) -> Outcome {
        if user != self.buyer {
            return Err(Error::Forbidden);
        }
        if self.state != Shipped && self.state != Disputed {
            return Err(Error::WrongState);
        }
        self.state = Completed;
        Ok(Some(Payment {
            to: self.seller,
            cents: self.cents,
        }))
    }

    pub fn request_return(&mut self, user: u64) -> Outcome {
        if user != self.buyer {
            return Err(Error::Forbidden);
        }
        if self.state != Shipped {
            return Err(Error::WrongState);
        }
        self.state = Returning;
        Ok(None)
    }

    pub fn receive_return(&mut self, user: u64) -> Outcome {
        if user != self.seller {
            return Err(Error::Forbidden);
        }
        if self.state != Returning {
            return Err(Error::WrongState);
        }
        self.state = Refunded;
        Ok(Some(Payment {
            to: self.buyer,
            cents: self.cents,
        }))
    }

    pub fn contest_return(&mut self, user: u64) -> Outcome {
        if user != self.seller {
            return Err(Error::Forbidden);
        }
        if self.state != Returning {
            return Err(Error::WrongState);
        }
        self.state = Disputed;
        Ok(None)
    }

    pub fn rule_for_buyer(&mut self, user: u64) -> Outcome {
        if user != self.arbiter {
            return Err(Error::Forbidden);
        }
        if self.state != Disputed {
            return Err(Error::WrongState);
        }
        self.state = Refunded;
        Ok(Some(Payment {
            to: self.buyer,
            cents: self.cents,
        }))
    }

    pub fn rule_for_seller(&mut self, user: u64) -> Outcome {
        if user != self.arbiter {
            return Err(Error::Forbidden);
        }
        if self.state != Disputed {
            return Err(Error::WrongState);
        }
        self.state = Completed;
        Ok(Some(Payment {
            to: self.seller,
            cents: self.cents,
        }))
    }
}
