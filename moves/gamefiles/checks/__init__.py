"""What is checked in a game file once its values have the right types."""
