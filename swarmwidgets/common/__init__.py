"""What every algorithm shares: input checks, threads and progress."""
