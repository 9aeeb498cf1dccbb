"""The engine. It finds components and policies by entry point, like anyone's plugins."""
