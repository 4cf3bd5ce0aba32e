"""What the nox sessions do beyond calling the command line. Not part of the wheel."""
