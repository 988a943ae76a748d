"""Games and characters from the PbtA system of Foundry VTT. Lenient, and never silent about what it changed."""
