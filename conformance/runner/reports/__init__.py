"""A run, shown to people and to other programs. Whatever an adapter wrote stays text in each."""
