"""Takes the players' word for what the dealer would have known."""
