"""What each dashboard computes: settings in, a snapshot out. Nothing here is a widget."""
