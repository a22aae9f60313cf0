"""The steps that turn the engine and the page into a static site."""
