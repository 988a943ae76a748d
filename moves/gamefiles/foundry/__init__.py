"""Imports games and characters from Foundry VTT's PbtA system. It repairs what it can, and reports every change."""
