"""Full games, retold to a host that has only the players' word for the cards."""
