"""The nouns that every game and every interface share."""
