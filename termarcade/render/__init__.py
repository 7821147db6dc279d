"""A display list to character cells. Only this package knows pixels and cells, or sheds detail."""
