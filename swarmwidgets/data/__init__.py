"""Reading, preparing, generating and downloading tables."""
