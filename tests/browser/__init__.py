"""The web app in the system's Chromium, against a real server."""
