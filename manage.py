#!/usr/bin/env python
from tablekit.cli import main

if __name__ == "__main__":
    main()
