"""The table screen: a page with the board and thirteen buttons, for this computer, a TV or phones."""
