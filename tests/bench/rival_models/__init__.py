"""Our puzzles, modelled for the general solvers that rivals.py races against."""
