"""The programs that staylake is timed against. Each runs as a process of its own."""
