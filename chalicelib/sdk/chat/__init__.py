"""What a game needs in order to be played in a chat. Only a webhook loads it."""
