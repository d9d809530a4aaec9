from hypothesis import settings

# Seeded, and never failed by a slow machine.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")
