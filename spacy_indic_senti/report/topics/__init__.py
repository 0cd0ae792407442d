"""The things and problems that a set of texts dwells on."""
