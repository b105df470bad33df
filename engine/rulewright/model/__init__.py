"""The checked definitions, what each reads, writes and rolls, and the closures that both back ends share."""
