"""An offline voice dealer for the card game Fuck the Dealer."""
