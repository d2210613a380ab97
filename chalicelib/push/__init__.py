"""The doorbell: tells watchers that a match has a new version, and nothing else."""
