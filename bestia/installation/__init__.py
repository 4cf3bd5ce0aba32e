"""What a database knows about itself: whether it is production's, and how its clock runs."""
