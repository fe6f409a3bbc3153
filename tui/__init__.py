"""Every way a person meets Tableside."""
