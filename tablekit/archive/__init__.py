"""Campaigns and characters as versioned JSON."""
