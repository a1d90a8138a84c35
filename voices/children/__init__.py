"""Programs that run as child processes, one for each native library that can print, hang or abort.

They import as little as they can, and never NumPy, so that they start quickly and stay small.
"""
