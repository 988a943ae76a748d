"""The game builder: forms that edit a game file, beside a phone on which it can be tried."""
