"""Live classes. The server only relays: the lecturer's browser and the phones hold a class."""
