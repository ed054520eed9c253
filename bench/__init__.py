"""Times staylake beside its peers. Run it with `python -m bench`."""
