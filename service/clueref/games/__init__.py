"""The three games as pure engines: no I/O, no clock and no chance but what they are handed."""
