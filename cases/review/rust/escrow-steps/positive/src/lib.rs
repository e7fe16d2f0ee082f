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

fn require(user: u64, party: u64) -> Result<(), Error> {
    if user != party {
        return Err(Error::Forbidden);
    }
    Ok(())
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

    fn advance(&mut self, from: &[State], to: State) -> Result<(), Error> {
        if !from.contains(&self.state) {
            return Err(Error::WrongState);
        }
        self.state = to;
        Ok(())
    }

    fn pay(&self, to: u64) -> Option<Payment> {
        Some(Payment {
            to,
            cents: self.cents,
        })
    }

    pub fn confirm(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?;
        self.advance(&[Placed], Confirmed)?;
        Ok(None)
    }

    pub fn decline(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?;
        self.advance(&[Placed], Cancelled)?;
        Ok(self.pay(self.buyer))
    }

    pub fn cancel(&mut self, user: u64) -> Outcome {
        require(user, self.buyer)?;
        self.advance(&[Placed, Confirmed], Cancelled)?;
        Ok(self.pay(self.buyer))
    }

    pub fn ship(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?;
        self.advance(&[Confirmed], Shipped)?;
        Ok(None)
    }

    pub fn dispute(&mut self, user: u64) -> Outcome {
        require(user, self.buyer)?;
        self.advance(&[Shipped], Disputed)?;
        Ok(None)
    }

    pub fn concede(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?;
        self.advance(&[Disputed], Refunded)?;
        Ok(self.pay(self.buyer))
    }

    pub fn accept_delivery(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?; // @sink
        self.advance(&[Shipped, Disputed], Completed)?;
        Ok(self.pay(self.seller))
    }

    pub fn request_return(&mut self, user: u64) -> Outcome {
        require(user, self.buyer)?;
        self.advance(&[Shipped], Returning)?;
        Ok(None)
    }

    pub fn receive_return(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?;
        self.advance(&[Returning], Refunded)?;
        Ok(self.pay(self.buyer))
    }

    pub fn contest_return(&mut self, user: u64) -> Outcome {
        require(user, self.seller)?;
        self.advance(&[Returning], Disputed)?;
        Ok(None)
    }

    pub fn rule_for_buyer(&mut self, user: u64) -> Outcome {
        require(user, self.arbiter)?;
        self.advance(&[Disputed], Refunded)?;
        Ok(self.pay(self.buyer))
    }

    pub fn rule_for_seller(&mut self, user: u64) -> Outcome {
        require(user, self.arbiter)?;
        self.advance(&[Disputed], Completed)?;
        Ok(self.pay(self.seller))
    }
}
