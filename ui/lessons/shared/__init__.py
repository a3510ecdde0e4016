"""What two or more lessons use."""
